import type { Page } from '@playwright/test'
import { encipher, type EncipherRequest } from '@shared/ciphers/encipher'
import { EXAMPLES } from '@shared/puzzle/examples'
import { expect, expectAccessible, test } from './support/fixtures'
import type { RunningApp } from './support/launch'
import {
  button,
  cellAt,
  cluesOf,
  expectFinished,
  paste,
  pinAt,
  plaintextOf,
  readClipboard,
  statusOf
} from './support/solve'

const ALICE: string = EXAMPLES.vigenere.plaintext

async function solve(running: RunningApp, request: Omit<EncipherRequest, 'seed'>, text = ALICE) {
  await paste(running, encipher(text, { ...request, seed: 2 }).ciphertext)
  await running.page.getByRole('combobox', { name: 'Cipher' }).selectOption(request.kind)
  await expect(statusOf(running.page)).toContainText('Solved')
}

const drawingOf = (page: Page, title: string) =>
  page.getByRole('region', { name: 'Key' }).getByLabel(title, { exact: true })

test('draws the rails, shows where a letter came from, and pins by position', async ({
  running,
  page
}) => {
  await solve(running, { kind: 'rail-fence' })
  const rails = drawingOf(page, 'Rails').getByRole('row')
  await expect(rails).toHaveCount(4)
  await rails.nth(1).locator('.cell').first().click()
  await expect(cellAt(page, 1)).toHaveClass(/cursor/)
  await expect(page.locator('#board .source .symbol')).toHaveText('L')
  await expectAccessible(page)

  await page.keyboard.press('l')
  await expect(page.locator('#board .pinned')).toHaveCount(1)
  await pinAt(page, 8, 'q')
  await expect(statusOf(page)).toContainText('The pin @9=q')
  await button(page, 'Unpin it').click()
  await expect(cluesOf(page)).toHaveValue('@2=l')

  await page.getByRole('radio', { name: 'By hand' }).check()
  await expect(rails).toHaveCount(0)
})

test('moves a column by dragging and by keyboard', async ({ running, page }) => {
  await solve(running, { kind: 'columnar', keyword: 'ZEBRAS' })
  const heads = drawingOf(page, 'Columns').getByRole('columnheader')
  await expect(heads).toHaveText([...'632415'])
  await heads.nth(2).dragTo(heads.nth(3))
  await expect(heads.nth(3)).toHaveText('2')
  await expect(cluesOf(page)).toHaveValue(/^@4=i @10=b /)
  await expectFinished(page)
  await expectAccessible(page)

  await page.keyboard.press('Alt+ArrowLeft')
  await expect(cluesOf(page)).toHaveValue(/^@3=i @9=b /)
  await expect(heads).toHaveText([...'632415'])
  await expect(plaintextOf(page)).toHaveText(/^alice was/)
})

test('moves a column of an AMSCO, whose cells hold one letter or two', async ({
  running,
  page
}) => {
  // Twelve whole rows, so that every column has as many letters.
  const text = ALICE.replace(/\W/g, '').slice(0, 108)
  await solve(running, { kind: 'amsco', keyword: 'ZEBRAS' }, text)
  const heads = drawingOf(page, 'Columns').getByRole('columnheader')
  await expect(heads).toHaveText([...'632415'])
  await heads.nth(2).dragTo(heads.nth(3))
  await expect(heads.nth(3)).toHaveText('2')
  await expectFinished(page)
  await page.keyboard.press('Alt+ArrowLeft')
  await expect(heads).toHaveText([...'632415'])
  await expect(plaintextOf(page)).toHaveText(/^alice was/)
})

test('draws a Playfair square, dims the fillers, and copies without them', async ({
  running,
  app,
  page
}) => {
  await solve(running, { kind: 'playfair', keyword: 'MONARCHY' }, `A jolly major. ${ALICE}`)
  await expect(drawingOf(page, 'Square').getByRole('row').first()).toHaveText('MONAR')
  await expect(page.locator('#board .filler .letter').first()).toHaveText('x')
  await expectAccessible(page)
  await button(page, 'Copy text').click()
  await expect.poll(() => readClipboard(app)).toMatch(/^A IOLX?LY MAIOR.*X/s)
  await page.getByRole('switch', { name: 'Copy without fillers' }).click()
  await button(page, 'Copy text').click()
  await expect.poll(() => readClipboard(app)).toMatch(/^A JOLLY MAJOR[^X]+$/)
})

test('keeps the selection through a pin where the key makes the board’s symbols', async ({
  running,
  page
}) => {
  await solve(running, { kind: 'morbit' })
  await pinAt(page, 3, 'c')
  await expect(cluesOf(page)).toHaveValue('@4=c')
  await expectFinished(page)
  await expect(cellAt(page, 3)).toHaveClass(/pinned.*cursor/)
})

test('draws a tableau when asked, and lists the kinds in groups', async ({ running, page }) => {
  await solve(running, { kind: 'vigenere', keyword: 'LEMON' })
  await button(page, 'Draw the key').click()
  await expect(drawingOf(page, 'Tableau').getByRole('rowheader')).toHaveText([...'LEMON'])
  await expectAccessible(page)
  const transpositions = page.locator('optgroup[label="Transposition"]')
  await expect(transpositions).toContainText('Rail fence')
  await expect(transpositions).not.toContainText('Vigenère')
})
