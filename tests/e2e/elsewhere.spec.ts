import { mkdir, writeFile } from 'node:fs/promises'
import { getPriority } from 'node:os'
import { join } from 'node:path'
import type { ElectronApplication, Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { chooseToOpen, chooseToSave } from './support/launch'
import {
  button,
  cellAt,
  CIPHERTEXT,
  clickMenu,
  cluesOf,
  disguise,
  expectFinished,
  paste,
  PLAINTEXT,
  plaintextOf,
  searchForEver,
  solveStandard
} from './support/solve'

/** Presses a key of another keyboard than Playwright's, which is American. */
async function pressKey(page: Page, key: string, code: string, { alt = false } = {}) {
  const devtools = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp'] as const)
    await devtools.send('Input.dispatchKeyEvent', { type, key, code, modifiers: Number(alt) })
}

/** Where the dialog of this command starts. It is cancelled. */
async function startOf(app: ElectronApplication, command: 'open' | 'saveAs') {
  const shown = await app.evaluateHandle(({ dialog }) => ({
    path: new Promise((resolve) => {
      const cancel = (_window: unknown, options?: { defaultPath?: string }) => {
        resolve(options?.defaultPath)
        return Promise.resolve({ canceled: true, filePath: '', filePaths: [] })
      }
      dialog.showOpenDialog = dialog.showSaveDialog = cancel
    })
  }))
  await clickMenu(app, command)
  return shown.evaluate(({ path }) => path)
}

test('solves under nice, and leaves its chains as nice as it is', async ({ launch, folder }) => {
  test.skip(process.platform === 'win32', 'Windows has no nice.')
  const nicely = join(folder, 'nicely')
  // Root may raise a priority, which would hide the fault.
  const asUser = process.getuid?.() === 0 ? 'setpriv --bounding-set -sys_nice' : ''
  const script = `#!/bin/sh\nexec nice -n 15 ${asUser} "$ELECTRON_EXEC_PATH" "$@"`
  await writeFile(nicely, script, { mode: 0o755 })
  const running = await launch([], nicely)
  await solveStandard(running)
  const [{ pid }] = await searchForEver(running)
  // One that failed to start would have been replaced by now.
  await running.page.waitForTimeout(2000)
  expect(getPriority(pid)).toBeGreaterThanOrEqual(15)
})

test('starts each dialog in the folder that was used last, in the next run too', async ({
  launch,
  folder
}) => {
  const [texts, puzzles] = ['texts', 'puzzles'].map((name) => join(folder, name))
  await Promise.all([mkdir(texts), mkdir(puzzles)])
  await writeFile(join(texts, 'sailor.txt'), CIPHERTEXT)
  const { app, page } = await launch()
  expect(await startOf(app, 'open')).toBe(await app.evaluate(({ app }) => app.getPath('documents')))

  await chooseToOpen(app, join(texts, 'sailor.txt'))
  await clickMenu(app, 'open')
  await expectFinished(page)
  expect(await startOf(app, 'saveAs')).toBe(join(texts, 'sailor.uncipher'))
  await chooseToSave(app, join(puzzles, 'sailor.uncipher'))
  await clickMenu(app, 'save')
  await expect(page).toHaveTitle('sailor.uncipher – Uncipher')
  await app.close()
  expect(await startOf((await launch()).app, 'open')).toBe(puzzles)
})

test('picks a choice with the unshifted digit keys of AZERTY', async ({ running, page }) => {
  await paste(running, disguise('the cat is in the box'))
  await expectFinished(page)
  await cellAt(page, 3).click()
  const choices = page.getByRole('group', { name: 'Alternatives' }).locator('.text')
  const second = await choices.nth(1).innerText()
  expect(second).not.toBe('e')
  await pressKey(page, 'é', 'Digit2')
  await expect(cluesOf(page)).toHaveValue(`E=${second}`)

  // There is no seventh or ninth choice, so these do nothing.
  await cellAt(page, 2).click()
  await pressKey(page, 'è', 'Digit7')
  await pressKey(page, 'ç', 'Digit9')
  await cellAt(page, 0).click()
  await page.keyboard.press('t')
  await expect(cluesOf(page)).toHaveValue(`E=${second} Z=t`)
})

test('takes the characters that Option types on a Mac', async ({ running, page }) => {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setUserAgentOverride', { userAgent: 'Mozilla/5.0 (Macintosh)' })
  await page.reload()
  await button(page, 'Examples').waitFor()
  await solveStandard(running)
  await cellAt(page, 0).click()
  await pressKey(page, 'ł', 'KeyL', { alt: true })
  await expect(cluesOf(page)).toHaveValue('Z=l')
})

test('leaves the Enter that ends IME input to the input method', async ({ page }) => {
  const devtools = await page.context().newCDPSession(page)
  const field = page.getByRole('textbox', { name: 'Ciphertext' })
  await field.fill(CIPHERTEXT.slice(0, -3))
  await devtools.send('Input.imeSetComposition', { text: 'か', selectionStart: 1, selectionEnd: 1 })
  await pressKey(page, 'Enter', 'Enter')
  await devtools.send('Input.insertText', { text: CIPHERTEXT.slice(-3) })
  await field.press('Enter')
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  // Only the finished text was submitted, so one undo empties the board.
  await button(page, 'Undo').click()
  await expect(button(page, 'Undo')).toBeDisabled()
})
