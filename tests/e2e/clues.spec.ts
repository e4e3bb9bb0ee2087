import { expect, test } from './support/fixtures'
import {
  button,
  cellAt,
  cluesOf,
  disguise,
  enter,
  expectFinished,
  paste,
  pinAt,
  PLAINTEXT,
  plaintextOf,
  readClipboard,
  solveStandard,
  statusOf
} from './support/solve'

test('keeps the clue field in step with the pins', async ({ running, page }) => {
  await solveStandard(running)
  await enter(page, 'Clues', 'zit=the')
  await expect(cellAt(page, 2)).toHaveClass(/pinned/)
  await pinAt(page, 1, 'Backspace')
  await expect(cluesOf(page)).toHaveValue('Z=t T=e')
})

test('names both of two clues that contradict, and keeps what was typed', async ({
  running,
  page
}) => {
  await solveStandard(running)
  for (const clues of ['Z=t Z=a', 'Z=t I=t']) {
    await enter(page, 'Clues', clues)
    await expect(page.getByRole('alert')).toContainText(clues.replace(' ', ' and '))
    await expect(cluesOf(page)).toHaveValue(clues)
    await expect(page.locator('#board .pinned')).toHaveCount(0)
  }
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
})

test('places a crib wherever it fits, and says when it fits nowhere', async ({ running, page }) => {
  await paste(running, disguise('dig up my treasure'))
  await expectFinished(page)
  await enter(page, 'Contains', 'my treas ure')
  await expect(plaintextOf(page)).toContainText('my treasure')
  await enter(page, 'Contains', 'aaaaaa')
  await expect(statusOf(page)).toContainText('fits nowhere')
  await button(page, 'Clear Contains').click()
  await expectFinished(page)
})

test('lets no letter stand for itself', async ({ running, page }) => {
  await paste(
    running,
    disguise(PLAINTEXT).replace(/[ZT]/g, (symbol) => (symbol === 'Z' ? 'T' : 'Z'))
  )
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await page.getByRole('switch', { name: 'No letter is itself' }).click()
  await expect(cellAt(page, 0).locator('.letter')).not.toHaveText('t')
})

test('comes back to the same answer when a clue is cleared', async ({ running, page }) => {
  await paste(running, 'LYGTU LTHEZ GPTLY WGULT BYZZP TDEKT GFJN')
  await expectFinished(page)
  const shown = () =>
    Promise.all([statusOf(page), plaintextOf(page)].map((each) => each.innerText()))
  const before = await shown()
  await enter(page, 'Clues', 'L=7')
  await expect.poll(shown).not.toEqual(before)
  await enter(page, 'Clues', '')
  await expect.poll(shown).toEqual(before)
})

test('divides the words anew once every letter is pinned', async ({ running, app, page }) => {
  const meant = 'thefoxhidawiginmybigredvan'
  await paste(running, disguise(meant))
  await expectFinished(page)
  await enter(page, 'Clues', `${disguise(meant)}=${meant}`)
  await expect(plaintextOf(page)).toHaveText('the fox hid a wig in my big red van')
  await expect(statusOf(page)).toContainText('Solved')
  await button(page, 'Copy text').click()
  await expect.poll(() => readClipboard(app)).toBe('THE FOX HID A WIG IN MY BIG RED VAN')
})

test('keeps the reading that a right pin bears out', async ({ running, page }) => {
  await paste(running, 'Gxg gyg weu dywg ult geh yw ult gxkn.')
  await expectFinished(page)
  await pinAt(page, 0, 'd')
  await expect(plaintextOf(page)).toHaveText('dad did not find the dog in the dark.')
  await expectFinished(page)
  await expect(cellAt(page, 0)).toHaveClass(/pinned/)
})

test('pins a symbol to a word or to nothing, and makes room for it', async ({ running, page }) => {
  await solveStandard(running)
  await enter(page, 'Clues', 'Z=king I=""')
  await expect(cellAt(page, 0).locator('.letter')).toHaveText('king')
  await expect(cellAt(page, 1).locator('.letter')).toHaveText('∅')
  await expectFinished(page)
  await expect(plaintextOf(page)).toContainText(/^king/i)
  await expect(cluesOf(page)).toHaveValue('Z=king I=""')
  const overflow = await cellAt(page, 0).evaluate((cell) => cell.scrollWidth - cell.clientWidth)
  expect(overflow).toBe(0)
})
