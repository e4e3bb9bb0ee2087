import { expect, expectAccessible, test } from './support/fixtures'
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
  solveStandard,
  statusOf
} from './support/solve'

/** Several letters could start its last word. */
const AMBIGUOUS = disguise('the cat is in the box')

test('jumps to a doubtful letter, previews an alternative and picks it by its number', async ({
  running,
  page
}) => {
  await paste(running, AMBIGUOUS)
  await expect(statusOf(page)).toContainText('Doubtful')
  await page.keyboard.press('Enter')
  const cursor = page.locator('#board .cursor')
  await expect(cursor).toHaveClass(/doubtful/)
  const second = page.getByRole('group', { name: 'Alternatives' }).getByRole('button').nth(1)
  await expect(second).toContainText('%')
  await expectAccessible(page)

  const [shown, other] = await Promise.all([
    cursor.locator('.letter').innerText(),
    second.locator('.text').innerText()
  ])
  await second.hover()
  await expect(cursor.locator('.letter')).toHaveText(other)
  await statusOf(page).hover()
  await expect(cursor.locator('.letter')).toHaveText(shown)

  await page.keyboard.press('2')
  await expect(cursor.locator('.letter')).toHaveText(other)
  await expect(cluesOf(page)).toHaveValue(`${await cursor.locator('.symbol').innerText()}=${other}`)
})

test('pins a word that is picked or typed, and says when one cannot fit', async ({
  running,
  page
}) => {
  await paste(running, AMBIGUOUS)
  await expectFinished(page)
  await cellAt(page, 13).click()
  const choice = page.getByRole('group', { name: 'Words that fit' }).getByRole('button').nth(1)
  const word = await choice.locator('.text').innerText()
  await choice.click()
  await expect(plaintextOf(page)).toHaveText(new RegExp(` ${word}$`))

  await enter(page, 'Type the word', 'zoo')
  await expect(page.getByRole('alert')).toContainText('cannot both be o')
  await enter(page, 'Type the word', 'FOX')
  await expect(plaintextOf(page)).toHaveText(/ fox$/)
  await expect(cluesOf(page)).toHaveValue('W=f G=o B=x')
})

test('confirms a word, rules a letter out, pins the sure letters and clears them', async ({
  running,
  page
}) => {
  await solveStandard(running)
  await cellAt(page, 1).click()
  await button(page, 'Word is right').click()
  await expect(cluesOf(page)).toHaveValue('Z=t I=h T=e')
  await cellAt(page, 3).click()
  await button(page, 'Not this letter').click()
  await expect(cluesOf(page)).toHaveValue('Z=t I=h T=e J!=q')
  await expect(cellAt(page, 3).locator('.letter')).not.toHaveText('q')

  await button(page, 'Clear pins').click()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await expectFinished(page)
  await button(page, 'Pin sure letters').click()
  await expect(page.locator('#board .sure')).toHaveCount(0)
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
})

test('lists other readings with their differences, and adopts one', async ({ running, page }) => {
  await paste(running, AMBIGUOUS)
  await expectFinished(page)
  const reading = page.getByRole('region', { name: 'Other readings' }).getByRole('button').first()
  await expect(reading.locator('mark').first()).toBeVisible()
  const text = await reading.locator('.text').innerText()
  await reading.click()
  await expectFinished(page)
  await expect(plaintextOf(page)).toHaveText(text)
})

test('marks what a pin changed, and points out a pin that spoils the text', async ({
  running,
  page
}) => {
  await solveStandard(running)
  await cellAt(page, 0).click()
  // The mark is brief, so the page itself watches for it.
  const marked = page.waitForFunction(() => document.querySelector('#board .changed'))
  await page.keyboard.press('z')
  await marked
  await expect(page.locator('#board .changed')).toHaveCount(0)
  await expect(statusOf(page)).toContainText(
    /Doubtful\s*The pin Z=z makes the text much less likely/
  )
  await button(page, 'Unpin it').click()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await pinAt(page, 0, 't')
  await expect(statusOf(page)).toHaveText(/^Solved(?!.*pin)/)
})
