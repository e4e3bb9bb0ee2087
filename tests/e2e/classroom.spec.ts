import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './support/fixtures'
import { chooseToOpen, chooseToSave } from './support/launch'
import { button, cellAt, clickMenu, expectOnDisk, plaintextOf, statusOf } from './support/solve'

/** The solver reads it as "The next glue…". */
const CLUE = 'The next clue is hidden in the gym, behind the pile of mats.'

test.beforeEach(async ({ page }) => {
  await button(page, 'Make a puzzle').click()
  await page.getByRole('textbox', { name: 'Plaintext' }).fill(CLUE)
})

test('marks a made puzzle by its own answer', async ({ page }) => {
  await button(page, 'Solve it by hand').click()
  await cellAt(page, 7).click()
  await button(page, 'Hint').click()
  await expect(plaintextOf(page)).toContainText('___ ____ c___')
  await cellAt(page, 0).click()
  await page.keyboard.type(CLUE)
  await expect(statusOf(page)).toContainText(/You solved it\s*With 1 hint/)
})

test('gives pupils a file that shows no answer', async ({ app, page, folder, userData }) => {
  const path = join(folder, 'hunt.uncipher')
  await page.getByLabel('Keyword').fill('marble')
  await page.getByRole('switch', { name: 'Pupils may ask for hints' }).click()
  await chooseToSave(app, path)
  await button(page, 'Save for pupils…').click()
  await expect(page.getByText('Saved hunt.uncipher')).toBeAttached()
  await page.keyboard.press('Escape')

  await chooseToOpen(app, path)
  await button(page, 'Open').click()
  await expect(statusOf(page)).toContainText('By hand')
  await expect(page.getByRole('radio', { name: 'Solver' })).toHaveCount(0)
  await expect(page.getByRole('button', { name: /Hint|Reveal/ })).toHaveCount(0)
  for (const command of ['togglePlay', 'reveal', 'hint'] as const) await clickMenu(app, command)
  await expectAccessible(page)
  await expect(plaintextOf(page)).not.toHaveText(/[a-z]/)

  await cellAt(page, 0).click()
  await page.keyboard.type(CLUE)
  await expect(statusOf(page)).toContainText(/You solved it\s*Without a single hint/)
  await expectOnDisk(userData, '"won"')
  const shelf = join(userData, 'shelf')
  const kept = (await readdir(shelf)).filter((name) => /\.(uncipher|json)$/.test(name))
  for (const file of [path, ...kept.map((name) => join(shelf, name))]) {
    expect(await readFile(file, 'utf8')).not.toMatch(/hidden|marble|"result"/i)
  }
})

test('refuses to drop digits', async ({ page }) => {
  await page.getByRole('textbox', { name: 'Plaintext' }).fill('Meet in room 12')
  await expect(page.getByRole('region', { name: 'Ciphertext' })).toContainText('12')
  await page.getByLabel('Kind').selectOption('unspaced')
  await expect(page.getByRole('alert')).toContainText('no place for 1 2')
  await expect(button(page, 'Copy ciphertext')).toBeDisabled()
})

test('prints a worksheet of several puzzles, and its answers', async ({ app, page, folder }) => {
  await page.getByRole('textbox', { name: 'Plaintext' }).fill(`${CLUE}\nLook up!`)
  await button(page, 'Add to worksheet').click()
  await button(page, 'Split lines').click()
  await page.getByLabel('Letters given in each puzzle').fill('1')
  await page.keyboard.press('Tab')
  await expectAccessible(page)

  const onPaper = async () => {
    await page.emulateMedia({ media: 'print' })
    const text = await page.locator('body').innerText()
    await page.emulateMedia({ media: null })
    return text
  }
  const boxes = page.locator('.printed .box')
  await expect(boxes).toHaveCount(`${CLUE}Lookup`.replace(/\W/g, '').length)
  expect((await boxes.allTextContents()).join('')).toMatch(/^e+oo$/)
  expect(await onPaper()).toMatch(/^Secret messages\s+Name\s+1\.\s+Substitution/)
  expect(await onPaper()).not.toContain('gym')
  await page.getByRole('radio', { name: 'Answer sheet' }).check()
  expect(await onPaper()).toContain(CLUE)

  const path = join(folder, 'answers.pdf')
  await chooseToSave(app, path)
  await button(page, 'Save as PDF…').click()
  await expect.poll(() => readFile(path, 'latin1').catch(String)).toMatch(/^%PDF.*\/Count 1\b/s)
})

test('keeps the worksheet for the next run', async ({ app, page, launch }) => {
  await button(page, 'Add to worksheet').click()
  await page.getByLabel('Title').fill('Class 4b')
  const previewOf = (shown: Page) => shown.getByRole('region', { name: 'Preview' })
  await expect(previewOf(page)).toContainText(/^Class 4b.*Substitution/)
  const sheet = (await previewOf(page).textContent()) ?? ''
  await app.close()

  const next = await launch()
  await clickMenu(next.app, 'worksheet')
  await expect(previewOf(next.page)).toHaveText(sheet)
})
