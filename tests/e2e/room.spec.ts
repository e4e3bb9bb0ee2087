import type { Page } from '@playwright/test'
import { expect, expectAccessible, test } from './support/fixtures'
import { resize } from './support/launch'
import {
  ask,
  button,
  cellAt,
  chainsOf,
  cluesOf,
  disguise,
  expectFinished,
  MESSAGE,
  openExample,
  paste,
  plaintextOf,
  solveStandard,
  watchSlowly
} from './support/solve'

const boardBox = async (page: Page) => {
  const { width = 0, height = 0 } = (await page.locator('#board').boundingBox()) ?? {}
  return { width, height }
}

test('fits the whole message on the board at the default size', async ({ running, page }) => {
  await resize(running, 1200, 780)
  await paste(running, MESSAGE)
  await expectFinished(page)
  await expect(cellAt(page, 411)).toBeInViewport({ ratio: 1 })
})

test('resizes and folds the panels, and remembers that', async ({ launch }) => {
  const first = await launch()
  await resize(first, 1200, 780)
  await solveStandard(first)
  const before = await boardBox(first.page)
  const side = await first.page.getByRole('separator', { name: /side panel/ }).boundingBox()
  const x = (side?.x ?? 0) + 4
  await first.page.mouse.move(x, 300)
  await first.page.mouse.down()
  await first.page.mouse.move(x - 100, 300)
  await first.page.mouse.up()
  await expect.poll(async () => (await boardBox(first.page)).width).toBeLessThan(before.width - 90)

  await first.page.getByRole('separator', { name: /key/ }).press('End')
  await expect(first.page.getByRole('listbox')).toHaveCount(2)
  await button(first.page, 'Key').click()
  await expect(first.page.getByRole('listbox')).toHaveCount(0)
  await expectAccessible(first.page)
  const arranged = await boardBox(first.page)
  expect(arranged.height).toBeGreaterThan(before.height)
  await first.app.close()

  const { page } = await launch()
  await expect.poll(() => boardBox(page)).toEqual(arranged)
  await page.keyboard.press('ControlOrMeta+4')
  await expect.poll(async () => (await boardBox(page)).width).toBe(1200)
})

test('shows the plaintext alone, with its doubts, ready to be corrected', async ({
  running,
  page
}) => {
  await paste(running, disguise('the cat is in the box'))
  await expectFinished(page)
  await page.getByRole('radio', { name: 'Reading' }).check()
  await expect(page.locator('#board .symbol:visible')).toHaveCount(0)
  await expect(page.locator('#board .doubtful').first()).toBeVisible()
  await cellAt(page, 13).click()
  await page.keyboard.press('f')
  await expect(cluesOf(page)).toHaveValue('W=f')
  await expectAccessible(page)
})

test('opens a chain, or all of them, to the whole text as it changes', async ({
  running,
  page
}) => {
  await paste(running, MESSAGE)
  await expectFinished(page)
  const whole = (await plaintextOf(page).innerText()).length
  const lengths = async () =>
    (await chainsOf(page).locator('.text').allTextContents()).map(({ length }) => length >= whole)
  await button(page, 'Whole text of chain 2').click()
  await expect.poll(lengths).toEqual([false, true, ...Array<boolean>(6).fill(false)])
  await button(page, 'Whole text of chain 2').click()
  await button(page, 'Whole text of every chain').click()
  await expect.poll(lengths).toEqual(Array(8).fill(true))
  await expectAccessible(page)
  await watchSlowly(page)
  await expect(chainsOf(page).first()).not.toContainText('big brother')
})

test('charts the climb after a solve at full speed', async ({ page }) => {
  await openExample(page, 'message')
  await expectFinished(page)
  const chart = page.getByRole('img', { name: /score as it went/ })
  // The axes are grey, so a column of pixels with colour in it is part of a line.
  const colouredShare = () =>
    chart.evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, width, height).data ?? []
      const columns = new Set<number>()
      for (let at = 0; at < pixels.length; at += 4) {
        const isColoured = pixels[at + 3] > 100 && Math.abs(pixels[at] - pixels[at + 2]) > 50
        if (isColoured) columns.add((at / 4) % width)
      }
      return columns.size / width
    })
  await expect.poll(colouredShare).toBeGreaterThan(0.4)
})

test('keeps the cursor and every control in reach at twice the size', async ({ running, page }) => {
  await resize(running, 900, 600)
  await solveStandard(running)
  await ask(page, 'setPreferences', { zoom: 2 })
  await page.waitForFunction(() => innerWidth === 450)
  await page.getByRole('radio', { name: 'By hand' }).check()
  await cellAt(page, 0).click()
  for (const letter of 'thequickthinkingoftheyoungsailorsavedtheshipandthecaptain') {
    await page.keyboard.press(letter)
    await expect(page.locator('#board .cursor')).toBeInViewport({ ratio: 0.9 })
  }

  const sticksOut = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all.some(
          (each) =>
            each.getBoundingClientRect().left < 0 || each.getBoundingClientRect().right > innerWidth
        )
      )
  expect(await sticksOut('[aria-label="Help"] button')).toBe(false)
  await button(page, 'Examples').click()
  await expect(page.getByRole('dialog', { name: 'Examples' })).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('Escape')
  await button(page, 'Make a puzzle').click()
  await expect(page.getByRole('dialog', { name: 'Make a Puzzle' })).toBeVisible()
  expect(await sticksOut('dialog :is(button, select, input)')).toBe(false)
})

test('keeps the rows of a typed key in line when they scroll', async ({ page }) => {
  await openExample(page, 'homophonic')
  await expectFinished(page)
  await button(page, 'Type the key').click()
  const [cipher, plain] = ['Cipher', 'Plain'].map((name) => page.getByRole('textbox', { name }))
  await plain.press('Home')
  for (let step = 0; step < 60; step++) await page.keyboard.press('ArrowRight')
  const scrolled = await plain.evaluate(({ scrollLeft }) => scrollLeft)
  expect(scrolled).toBeGreaterThan(0)
  await expect.poll(() => cipher.evaluate(({ scrollLeft }) => scrollLeft)).toBe(scrolled)
})
