import {
  copyFile,
  type FileHandle,
  mkdir,
  readdir,
  readFile,
  rm,
  writeFile
} from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { ElectronApplication } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { chooseToOpen, chooseToSave, isAlive, killApp } from './support/launch'
import {
  ask,
  button,
  cellAt,
  CIPHERTEXT,
  cluesOf,
  expectFinished,
  expectOnDisk,
  MESSAGE,
  pinAt,
  PLAINTEXT,
  plaintextOf,
  searchForEver,
  solveStandard,
  watchSlowly
} from './support/solve'

const SAVED = await readFile('tests/fixtures/puzzle-v1.uncipher', 'utf8')
const UNREADABLE = {
  'cut short': SAVED.slice(0, SAVED.length / 2),
  damaged: SAVED.replace(/"clues": ?\[/, '"clues":[7,'),
  'newer version': SAVED.replace(/"version": ?1/, '"version":999')
}

/** Makes the app's own writes fail half-way with this code, or hang there, or work again. */
async function breakDisk(app: ElectronApplication, fault: 'ENOSPC' | 'EROFS' | 'hang' | 'mended') {
  await app.evaluate(async (_electron, code) => {
    const fs = (process as unknown as { getBuiltinModule(name: string): unknown }).getBuiltinModule(
      'fs/promises'
    ) as { open(path: string): Promise<FileHandle> }
    const anyFile = await fs.open(process.execPath)
    await anyFile.close()
    type Write = (this: FileHandle) => Promise<void>
    const handles = Object.getPrototypeOf(anyFile) as { writeFile: Write; realWriteFile?: Write }
    handles.realWriteFile ??= handles.writeFile
    handles.writeFile =
      code === 'mended'
        ? handles.realWriteFile
        : async function () {
            await this.write('{"format":')
            if (code === 'hang') await new Promise(() => undefined)
            throw Object.assign(new Error(code), { code })
          }
  }, fault)
}

test('carries on in a new window when the renderer is killed in mid-solve', async ({
  running,
  app,
  page
}) => {
  await solveStandard(running)
  await pinAt(page, 0, 't')
  await watchSlowly(page)
  const revived = app.waitForEvent('window')
  process.kill(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getOSProcessId()
    ),
    'SIGKILL'
  )

  const next = await revived
  await expect(cluesOf(next)).toHaveValue('Z=t')
  await next.getByRole('slider', { name: 'Speed' }).press('End')
  await expect(plaintextOf(next)).toHaveText(PLAINTEXT)
  await button(next, 'Undo').click()
  await expect(cluesOf(next)).toHaveValue('')
})

test('leaves the last good files, and no process, when killed in mid-save', async ({
  launch,
  folder,
  userData
}) => {
  const path = join(folder, 'sailor.uncipher')
  await writeFile(path, SAVED)
  const { app, page } = await launch([path])
  await expectFinished(page)
  await expectOnDisk(userData, 'sailor.uncipher')
  const pids = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))

  await breakDisk(app, 'hang')
  await pinAt(page, 1, 'h')
  await page.keyboard.press('ControlOrMeta+s')
  await expect
    .poll(async () => (await readdir(folder)).filter((name) => name.endsWith('.tmp')).length)
    .toBe(1)
  await killApp(app)
  await expect.poll(() => pids.filter(isAlive)).toEqual([])

  expect(await readFile(path, 'utf8')).toBe(SAVED)
  await expect(plaintextOf((await launch()).page)).toHaveText(PLAINTEXT)
})

test('leaves no process behind when it quits in mid-solve', async ({ running, app }) => {
  await solveStandard(running)
  const pids = (await searchForEver(running)).map(({ pid }) => pid)
  await app.close()
  await expect.poll(() => pids.filter(isAlive)).toEqual([])
})

for (const [code, cause] of [
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only']
] as const) {
  test(`says so when ${cause}, and saves once it can`, async ({
    running,
    app,
    page,
    folder,
    userData
  }) => {
    await solveStandard(running)
    await breakDisk(app, code)
    await pinAt(page, 0, 't')
    await expect(page.getByRole('alert').filter({ hasText: 'shelf' }).first()).toContainText(cause)
    await chooseToSave(app, join(folder, 'sailor.uncipher'))
    await page.keyboard.press('ControlOrMeta+s')
    await expect(page.getByRole('alert').filter({ hasText: 'sailor' })).toContainText(cause)

    const warning = await app.evaluate(
      ({ app, dialog }) =>
        new Promise((resolve) => {
          dialog.showMessageBox = (options: unknown) => {
            resolve(options)
            return Promise.resolve({ response: 0, checkboxChecked: false })
          }
          app.quit()
        })
    )
    expect(warning).toMatchObject({ message: 'Your latest work could not be saved.' })
    await expect(cluesOf(page)).toHaveValue('Z=t')

    await breakDisk(app, 'mended')
    await expectOnDisk(userData, '"symbol":"Z","letter":"t"}')
  })
}

test('refuses a puzzle that it cannot read, and never saves over one', async ({
  app,
  page,
  folder
}) => {
  const path = join(folder, 'sailor.uncipher')
  await writeFile(path, SAVED)
  await chooseToOpen(app, path)
  await button(page, 'Open').click()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)

  for (const [cause, contents] of Object.entries(UNREADABLE)) {
    await writeFile(path, contents)
    for (const shortcut of ['ControlOrMeta+o', 'ControlOrMeta+s']) {
      await page.keyboard.press(shortcut)
      await expect(page.getByRole('alert')).toContainText(cause)
      await button(page, 'Dismiss').click()
    }
    await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
    expect(await readFile(path, 'utf8')).toBe(contents)
  }
})

for (const [cause, contents] of Object.entries(UNREADABLE)) {
  test(`sets aside its own files when they are unreadable: ${cause}`, async ({
    launch,
    userData
  }) => {
    const settings = contents.replace('uncipher-puzzle', 'uncipher-settings')
    await mkdir(userData)
    await writeFile(join(userData, 'autosave.uncipher'), contents)
    await writeFile(join(userData, 'settings.json'), settings)
    const running = await launch()
    await expect(running.page.getByRole('alert').filter({ hasText: cause })).toHaveCount(2)
    await solveStandard(running)
    await running.app.close()

    const kept = (await readdir(userData)).filter((name) => name.includes('unreadable')).sort()
    expect(await Promise.all(kept.map((name) => readFile(join(userData, name), 'utf8')))).toEqual([
      contents,
      settings
    ])
  })
}

test('solves with a user’s model, and keeps the pins when that model is deleted', async ({
  running,
  page,
  userData
}) => {
  const path = join(userData, 'models', 'user-1.model')
  await mkdir(join(userData, 'models'), { recursive: true })
  await copyFile(resolve('resources/models/la.model'), path)
  await solveStandard(running)
  // Under the wrong language nothing reads, and every other kind would be searched at length.
  await page.getByRole('combobox', { name: 'Cipher' }).selectOption('spaced')
  await page.getByLabel('Language').selectOption('user-1')
  await expect(plaintextOf(page)).not.toHaveText(PLAINTEXT)
  await pinAt(page, 0, 't')
  await expectFinished(page)

  await rm(path)
  await pinAt(page, 1, 'h')
  await expect(page.getByRole('alert')).toContainText('no longer in the library')
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await expect(cluesOf(page)).toHaveValue('Z=t I=h')
})

test('takes five hundred quick pins, pastes and undos while chains run', async ({ page }) => {
  const pin = (letter: string) =>
    ask(page, 'move', { type: 'pin', placements: [{ position: 0, letter }] })
  for (let round = 0; round < 20; round++) {
    await ask(page, 'loadText', { text: round % 2 ? CIPHERTEXT : MESSAGE, name: `Burst ${round}` })
    await expect(page).toHaveTitle(`Burst ${round} – Uncipher`)
    await expect(cellAt(page, 0)).toBeVisible()
    // Each underscore is an undo.
    const replies = [...'abc_def_ghi_jkl_mno_pqt_'].map((key) =>
      key === '_' ? ask(page, 'undo') : pin(key)
    )
    expect((await Promise.all(replies)).filter(({ ok }) => !ok)).toEqual([])
    await expect(cluesOf(page)).toHaveValue(/=q$/)
  }
  await button(page, 'Redo').click()
  await expect(cluesOf(page)).toHaveValue('Z=t')
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await expect(page.getByRole('alert')).toHaveCount(0)
})
