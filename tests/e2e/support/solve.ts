import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { type ElectronApplication, expect as quickly, type Page } from '@playwright/test'
import type { Reply } from '@shared/bridge'
import type { CommandName } from '@shared/commands'
import { type ExampleId, EXAMPLES } from '@shared/puzzle/examples'
import { MAX_CLASSIC_STEPS } from '@shared/solve/question'
import type { RunningApp } from './launch'

// Scripts use these helpers too, and have no test configuration to set their patience.
const expect = quickly.configure({ timeout: 60_000 })

export const MESSAGE = readFileSync(resolve('resources/examples/message-412.txt'), 'utf8')
export const MESSAGE_OPENING = 'he gazed up at the enormous face'

export const PLAINTEXT =
  'the quick thinking of the young sailor saved the ship, and the captain gave him a silver watch when they reached the harbour.'

/** Enciphers by a fixed key, under which T is Z, H is I and E is T. */
export function disguise(text: string) {
  const key = 'QWERTYUIOPASDFGHJKLZXCVBNM'
  return text.replace(/[a-z]/gi, (letter) => key[letter.toLowerCase().charCodeAt(0) - 97])
}

export const CIPHERTEXT = disguise(PLAINTEXT)

export const plaintextOf = (page: Page) => page.getByRole('region', { name: 'Plaintext' })
export const statusOf = (page: Page) => page.getByRole('status').first()
export const cluesOf = (page: Page) => page.getByRole('textbox', { name: 'Clues' })
export const chainsOf = (page: Page) =>
  page.getByRole('list', { name: 'Chains' }).getByTitle('Adopt this key')
export const cellAt = (page: Page, position: number) =>
  page.locator(`[data-position="${position}"]`)
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** How long X11 usually takes to report a change of the clipboard. */
const CLIPBOARD_MILLISECONDS = 50

/** Pastes as the Edit menu does. */
export async function paste({ app, page }: RunningApp, text: string) {
  await page.evaluate(() => document.getElementById('board')?.focus())
  await app.evaluate(({ clipboard }, pasted) => clipboard.writeText(pasted), text)
  // Chromium empties a paste that crosses with X11's news of the write, so those are held back.
  await page.waitForTimeout(CLIPBOARD_MILLISECONDS)
  await expect(async () => {
    const watcher = await page.evaluateHandle(() => ({
      hadText: new Promise<boolean>((resolve) => {
        addEventListener(
          'paste',
          (event) => {
            const text = event.clipboardData?.getData('text/plain') ?? ''
            // The news may also come between this read and the page's own.
            Object.assign(event.clipboardData ?? {}, {
              getData() {
                return text
              }
            })
            if (!text) {
              event.stopPropagation()
              event.preventDefault()
            }
            resolve(text !== '')
          },
          { capture: true, once: true }
        )
      })
    }))
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
    expect(await watcher.evaluate(({ hadText }) => hadText)).toBe(true)
  }).toPass()
}

export async function expectFinished(page: Page) {
  await expect(statusOf(page)).toContainText(/Solved|Doubtful|Unsolved/)
}

/** Pastes the standard cryptogram, and waits until it is solved. */
export async function solveStandard(running: RunningApp) {
  await paste(running, CIPHERTEXT)
  await expect(plaintextOf(running.page)).toHaveText(PLAINTEXT)
  await expectFinished(running.page)
}

export async function openExample(page: Page, id: ExampleId) {
  const { title } = EXAMPLES[id]
  await button(page, 'Examples').click()
  await page.getByRole('dialog', { name: 'Examples' }).getByText(title, { exact: true }).click()
  await expect(page).toHaveTitle(`${title} – Uncipher`)
}

export async function pinAt(page: Page, position: number, key: string) {
  await cellAt(page, position).click()
  await page.keyboard.press(key)
}

export async function enter(page: Page, field: string, text: string) {
  const input = page.getByLabel(field, { exact: true })
  await input.fill(text)
  await input.press('Enter')
}

export async function clickMenu(app: ElectronApplication, id: CommandName) {
  await app.evaluate(({ Menu }, name) => {
    ;(Menu.getApplicationMenu()?.getMenuItemById(name)?.click as () => void)()
  }, id)
}

export function readClipboard(app: ElectronApplication) {
  return app.evaluate(({ clipboard }) => clipboard.readText())
}

export function chainProcesses(app: ElectronApplication) {
  return app.evaluate(({ app }) =>
    app.getAppMetrics().filter(({ name }) => name === 'Uncipher chains')
  )
}

/** Starts a search that does not end by itself, and gives its processes once there are any. */
export async function searchForEver({ app, page }: RunningApp) {
  const settings = { method: 'classic', steps: MAX_CLASSIC_STEPS }
  await ask(page, 'move', { type: 'settings', settings })
  await ask(page, 'setSpeed', null)
  await expect.poll(() => chainProcesses(app)).not.toEqual([])
  return chainProcesses(app)
}

/** Drops a real file, as a file manager would. */
export async function dropFile(page: Page, path: string) {
  const devtools = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }
}

/** Asks main directly, as the page does, and gives its reply. */
export function ask(page: Page, operation: string, input?: unknown) {
  return page.evaluate<Reply>(`uncipher.operations.${operation}(${JSON.stringify(input) ?? ''})`)
}

/** Waits until a file on the shelf holds this text. */
export async function expectOnDisk(userData: string, text: string) {
  await expect(() => {
    const shelf = resolve(userData, 'shelf')
    const finished = readdirSync(shelf).filter((name) => /\.(uncipher|json)$/.test(name))
    const contents = finished.map((name) => readFileSync(resolve(shelf, name), 'utf8'))
    expect(contents.join('')).toContain(text)
  }).toPass()
}

/** Replays the search at its slowest, so that it outlasts whatever the test does meanwhile. */
export async function watchSlowly(page: Page) {
  await page.getByRole('slider', { name: 'Speed' }).press('Home')
  await button(page, 'Watch').click()
  await expect(statusOf(page)).toContainText('Solving')
}

export async function chooseSetting(page: Page, change: () => Promise<unknown>) {
  await button(page, 'Settings').click()
  await change()
  await page.keyboard.press('Escape')
}
