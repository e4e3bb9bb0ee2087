import { encipher } from '@shared/ciphers/encipher'
import { KIND_NAMES } from '@shared/ciphers/kinds'
import { type Example, EXAMPLE_IDS, EXAMPLES } from '@shared/puzzle/examples'
import { Random } from '@shared/random'
import { expect, test } from './support/fixtures'
import {
  button,
  cellAt,
  CIPHERTEXT,
  cluesOf,
  disguise,
  enter,
  openExample,
  paste,
  pinAt,
  PLAINTEXT,
  plaintextOf,
  readClipboard,
  solveStandard,
  statusOf
} from './support/solve'

const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '')

test('reads every example, with no setting touched', async ({ page }) => {
  for (const id of EXAMPLE_IDS.filter((each) => each !== 'short')) {
    const example: Example = EXAMPLES[id]
    if ('file' in example) continue
    await openExample(page, id)
    await expect(statusOf(page), id).toContainText('Solved')
    await expect(page.getByRole('combobox', { name: 'Cipher' }).locator(':checked'), id).toHaveText(
      `${KIND_NAMES[example.kind]} (auto)`
    )
    const [read, meant] = [await plaintextOf(page).innerText(), example.plaintext].map(lettersOf)
    const right = [...meant].filter((letter, at) => read[at] === letter).length
    expect(right / meant.length, id).toBeGreaterThan(0.97)
  }
})

test('shows and copies unspaced text with word spaces, or as it came', async ({
  running,
  app,
  page
}) => {
  const groups = (text: string) => lettersOf(text).replace(/.{5}(?=.)/g, '$& ')
  await paste(running, disguise(groups(PLAINTEXT)))
  await expect(plaintextOf(page)).toContainText('the young sailor saved the ship')
  await button(page, 'Copy text').click()
  await expect.poll(() => readClipboard(app)).toContain('THE YOUNG SAILOR SAVED THE SHIP')
  await page.getByRole('radio', { name: 'Original' }).check()
  await expect(plaintextOf(page)).toHaveText(groups(PLAINTEXT))
  await button(page, 'Copy text').click()
  await expect.poll(() => readClipboard(app)).toBe(groups(PLAINTEXT).toUpperCase())
})

test('says why it cannot solve something', async ({ running, page }) => {
  const random = new Random(1)
  const noise = Array.from({ length: 300 }, () => String.fromCharCode(65 + random.below(26)))
  await paste(running, noise.join(''))
  await page.getByRole('combobox', { name: 'Cipher' }).selectOption('caesar')
  await expect(statusOf(page)).toContainText(/Unsolved.*spread too evenly/)
})

test('lets each choice be overruled, and handed back', async ({ running, page }) => {
  await solveStandard(running)
  await page.getByRole('combobox', { name: 'Cipher' }).selectOption('caesar')
  await expect(statusOf(page)).toContainText('Unsolved')
  await page.getByRole('combobox', { name: 'Cipher' }).selectOption('auto')
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)

  await page.getByLabel('Language').selectOption('de')
  await expect(plaintextOf(page)).not.toHaveText(PLAINTEXT)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByLabel('Language').locator(':checked')).toHaveText('English (auto)')

  await page.getByRole('button', { name: /^Symbols/ }).click()
  await page.getByRole('combobox', { name: 'Spaces' }).selectOption('ignored')
  await expect(page.getByRole('button', { name: /^Symbols/ })).toContainText('gaps ignored')
  await page.getByRole('switch', { name: 'Work it out automatically' }).click()
  await expect(page.getByRole('button', { name: /^Symbols/ })).toContainText('gaps divide words')
})

test('takes numbers as symbols, and lays them out in a grid', async ({ running, page }) => {
  const numbered = CIPHERTEXT.replace(/[^A-Z ]/g, '')
    .split(' ')
    .map((word) => [...word].map((letter) => letter.charCodeAt(0) - 64).join('-'))
  await paste(running, numbered.join(' / '))
  await expect(plaintextOf(page)).toContainText('the young sailor')
  await pinAt(page, 0, 't')
  await expect(cluesOf(page)).toHaveValue('26=t')
  await expect(page.getByRole('option', { name: '26 is t, pinned' })).toBeVisible()

  await page.getByRole('radio', { name: 'Grid' }).check()
  await enter(page, 'Grid width', '7')
  await expect(page.locator('#board .line').first()).toHaveText(/^(\w\d\d?){7}\s*$/)
  await cellAt(page, 2).click()
  await page.keyboard.press('ArrowDown')
  await expect(cellAt(page, 9)).toHaveClass(/cursor/)
})

test('pins a position, and so its column, in a periodic cipher', async ({ page }) => {
  await openExample(page, 'vigenere')
  await expect(statusOf(page)).toContainText('LEMON')
  await pinAt(page, 2, 'i')
  await expect(cluesOf(page)).toHaveValue('@3=i')
  await expect(page.getByText('Column 3 of 5')).toBeVisible()
  await pinAt(page, 7, 'Backspace')
  await expect(cluesOf(page)).toHaveValue('')

  await pinAt(page, 2, 'j')
  await expect(plaintextOf(page)).toContainText('aljce wa')
  await button(page, 'Unpin it').click()
  await expect(plaintextOf(page)).toContainText('alice was')
})

test('reads a Playfair unasked, and takes a pin at a position', async ({ running, page }) => {
  const request = { kind: 'playfair', keyword: 'lantern', seed: 1 } as const
  await paste(
    running,
    encipher('Meet me at the old mill after dark and bring the money', request).ciphertext
  )
  await expect(statusOf(page)).toContainText('Playfair, keyword LANTERN', { timeout: 60_000 })
  await expect(plaintextOf(page)).toContainText('after dark and bring the money')
  await pinAt(page, 0, 'm')
  await expect(cluesOf(page)).toHaveValue('@1=m')
  await expect(statusOf(page)).toContainText(/Solved.*LANTERN/)
})
