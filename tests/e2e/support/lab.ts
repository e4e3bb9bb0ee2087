import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Locator, type Page } from '@playwright/test'
import { chooseToSave, type RunningApp } from './launch'

export const card = (page: Page, name: string) => page.getByRole('group', { name, exact: true })
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true })
export const modelChoice = (page: Page) => page.getByRole('combobox', { name: 'Model' })

export async function openTool(page: Page, name: string, view?: string) {
  await page.getByRole('tab', { name: 'Lab' }).click()
  await page.getByRole('navigation', { name: 'Lab tools' }).getByRole('button', { name }).click()
  if (view) await page.getByRole('radio', { name: view, exact: true }).check()
  await expect(page.getByRole('region', { name: 'Results' })).toHaveAttribute('aria-busy', 'false')
}

/** Trains on pasted text with the page's current settings, and waits for the model. */
export async function trainPasted(page: Page, name: string, text: string) {
  await openTool(page, 'Train')
  await field(page, 'Training text').fill(text)
  await field(page, 'Name').fill(name)
  await page.getByRole('button', { name: 'Train and save' }).click()
  await expect(card(page, name)).toBeVisible()
}

export async function fileWith(folder: string, name: string, contents: string | Uint8Array) {
  const path = join(folder, name)
  await writeFile(path, contents)
  return path
}

let exportCount = 0

/** Presses a card's CSV button, and gives the lines of the file. */
export async function exportedLines({ app }: RunningApp, folder: string, from: Locator) {
  const path = join(folder, `export-${exportCount++}.csv`)
  await chooseToSave(app, path)
  await from.getByRole('button', { name: 'Export as CSV' }).click()
  await expect(() => readFile(path)).toPass()
  return (await readFile(path, 'utf8')).trimEnd().split('\n')
}

/** The share of a chart's pixels that have been drawn on. */
export function inkOf(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const { width, height } = element
    const pixels = element.getContext('2d')?.getImageData(0, 0, width, height).data ?? []
    return pixels.filter((value, index) => index % 4 === 3 && value > 0).length / (width * height)
  })
}

export async function killProcess({ app }: RunningApp, name: string) {
  const find = async () =>
    (await app.evaluate(({ app }) => app.getAppMetrics())).find((each) => each.name === name)
  await expect.poll(find).toBeDefined()
  const running = await find()
  if (running) process.kill(running.pid, 'SIGKILL')
  await expect.poll(find).toBeUndefined()
}
