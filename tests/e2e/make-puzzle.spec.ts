import { KINDS } from '@shared/ciphers/kinds'
import { expect, expectAccessible, test } from './support/fixtures'
import { button, PLAINTEXT, plaintextOf, readClipboard, statusOf } from './support/solve'

test.beforeEach(async ({ page }) => {
  await button(page, 'Make a puzzle').click()
  await page.getByRole('textbox', { name: 'Plaintext' }).fill(PLAINTEXT)
})

test('enciphers in every kind, and copies the result', async ({ app, page }) => {
  const preview = page.getByRole('region', { name: 'Ciphertext' })
  const made = new Set<string>()
  await expect(preview).not.toBeEmpty()
  for (const kind of KINDS) {
    await page.getByLabel('Kind').selectOption(kind)
    made.add(await preview.innerText())
  }
  expect(made.size).toBe(KINDS.length)
  await expectAccessible(page)

  await page.getByLabel('Kind').selectOption('vigenere')
  await page.getByLabel('Keyword').fill('abc')
  await button(page, 'Copy ciphertext').click()
  await expect.poll(() => readClipboard(app)).toMatch(/^tig qvkcl/i)
})

test('hands a keyword puzzle to the solver', async ({ page }) => {
  await page.getByLabel('Keyword').fill('marble')
  await page.getByLabel('Keyed row').selectOption('K1')
  await button(page, 'Try the solver on it').click()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await expect(page.getByRole('region', { name: 'Key' })).toContainText('Keyword MARBLE (K1)')
})

test('hands a puzzle to the player', async ({ page }) => {
  await button(page, 'Solve it by hand').click()
  await expect(statusOf(page)).toContainText('By hand')
  await expect(plaintextOf(page)).toContainText('___ _____')
})
