import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from './support/fixtures'
import { chooseToOpen } from './support/launch'
import {
  button,
  cellAt,
  chainProcesses,
  chainsOf,
  chooseSetting,
  CIPHERTEXT,
  cluesOf,
  dropFile,
  enter,
  expectFinished,
  MESSAGE,
  MESSAGE_OPENING,
  paste,
  pinAt,
  PLAINTEXT,
  plaintextOf,
  readClipboard,
  searchForEver,
  solveStandard,
  statusOf,
  watchSlowly
} from './support/solve'

const chainTexts = (page: Page) => chainsOf(page).locator('.text').allTextContents()

test('solves the message, and obeys a pin', async ({ running }) => {
  const { page } = running
  await paste(running, MESSAGE)
  await expect(plaintextOf(page)).toContainText(MESSAGE_OPENING)
  await expect(statusOf(page)).toContainText('Solved')
  await expect(chainsOf(page)).toHaveCount(8)
  const solved = await plaintextOf(page).innerText()

  await pinAt(page, 0, 'z')
  await expect
    .poll(async () => (await chainTexts(page)).map((text) => text[0]).join(''))
    .toBe('z'.repeat(8))
  await page.keyboard.press('ControlOrMeta+z')
  await expect(plaintextOf(page)).toHaveText(solved)
  await expect(cluesOf(page)).toHaveValue('')

  await watchSlowly(page)
  await expect(plaintextOf(page)).not.toContainText(MESSAGE_OPENING)
  await page.getByRole('slider', { name: 'Speed' }).press('End')
  await expect(statusOf(page)).toContainText('Solved')
  await expect(plaintextOf(page)).toHaveText(solved)
})

test('spreads a long search over processes, replaces one that is killed, and then keeps only one', async ({
  running,
  app,
  page
}) => {
  await chooseSetting(page, () => enter(page, 'Processes', '3'))
  await solveStandard(running)
  const [{ pid }, ...idle] = await chainProcesses(app)
  expect(idle).toEqual([])
  await searchForEver(running)
  const countOthers = async () =>
    (await chainProcesses(app)).filter((each) => each.pid !== pid).length
  await expect.poll(countOthers).toBe(2)
  process.kill(pid, 'SIGKILL')
  await expect.poll(countOthers).toBe(3)
  await expect(statusOf(page)).toContainText('Solving')

  await button(page, 'Undo').click()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await expect.poll(countOthers, { timeout: 30_000 }).toBe(1)
})

test('highlights every occurrence of the selected symbol', async ({ running, page }) => {
  await solveStandard(running)
  await cellAt(page, 0).click()
  await expect(page.locator('#board .selected')).toHaveCount(PLAINTEXT.split('t').length - 1)
})

test('moves a pinned letter, unpins, undoes, redoes and copies', async ({ running, app, page }) => {
  await solveStandard(running)
  await pinAt(page, 0, 't')
  await pinAt(page, 1, 't')
  await expect(cluesOf(page)).toHaveValue('I=t')
  await expect(page.getByText('Moved t from Z to I')).toBeVisible()
  await page.keyboard.press('Backspace')
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(cluesOf(page)).toHaveValue('I=t')
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(cluesOf(page)).toHaveValue('')
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await button(page, 'Copy text').click()
  await expect.poll(() => readClipboard(app)).toBe(PLAINTEXT.toUpperCase())
  await page.keyboard.press('h')
  await expect(cluesOf(page)).toHaveValue('I=h')
})

test('pins an enciphered space from the key', async ({ running, page }) => {
  await paste(running, MESSAGE)
  await expect(statusOf(page)).toContainText('Solved')
  await page.getByRole('option', { name: /^d is ␣/ }).click()
  await page.keyboard.press('Space')
  await expect(cluesOf(page)).toHaveValue(/^d=" "$/i)
})

test('starts the classic method slowed, and pauses, steps, pins and stops it', async ({
  running,
  page
}) => {
  await chooseSetting(page, async () => {
    await page.getByLabel('Method').selectOption('classic')
    await enter(page, 'Steps', '1000000')
    await enter(page, 'Chains', '4')
  })
  await paste(running, MESSAGE)
  await expect(page.getByRole('slider', { name: 'Speed' })).toHaveAttribute(
    'aria-valuetext',
    '1,000 steps/s'
  )
  await expect(chainsOf(page)).toHaveCount(4)
  await button(page, 'Pause').click()
  await expect(statusOf(page)).toContainText('Paused')

  const before = await chainsOf(page).allTextContents()
  await expect(async () => {
    await button(page, 'Single Step').click()
    expect(await chainsOf(page).allTextContents()).not.toEqual(before)
  }).toPass()

  await pinAt(page, 0, 'q')
  await expect
    .poll(async () => (await chainTexts(page)).map((text) => text[0]).join(''))
    .toBe('qqqq')
  await expect(statusOf(page)).toContainText('Paused')
  await button(page, 'Stop').click()
  await expect(statusOf(page)).toContainText('Stopped')
  await button(page, 'Go on').click()
  await expect(statusOf(page)).toContainText('Solving')
})

test('mends the classic method’s near miss with one pin', async ({ running, page }) => {
  await chooseSetting(page, () => page.getByLabel('Method').selectOption('classic'))
  await paste(running, MESSAGE)
  await page.getByRole('slider', { name: 'Speed' }).press('End')
  await expectFinished(page)
  await expect(plaintextOf(page)).toContainText('pig prother')
  await page.getByRole('option', { name: '. is p,' }).click()
  await page.keyboard.press('b')
  await expect(plaintextOf(page)).toContainText('big brother')
})

test('adopts the key of a chain that is clicked', async ({ running, page }) => {
  await chooseSetting(page, async () => {
    await page.getByLabel('Method').selectOption('classic')
    await enter(page, 'Steps', '100')
  })
  await paste(running, MESSAGE)
  await expectFinished(page)
  const chain = chainsOf(page)
    .filter({ has: page.locator('mark') })
    .first()
  const differing = await chain.locator('mark').first().textContent()
  const start = (
    await chain.locator('.text > *').evaluateAll((runs) =>
      runs
        .slice(
          0,
          runs.findIndex((run) => run.tagName === 'MARK')
        )
        .map((run) => run.textContent)
        .join('')
    )
  ).length
  await chain.click()
  await expect(cellAt(page, start)).toHaveClass(/pinned|suspect/)
  expect(await cellAt(page, start).locator('.letter').textContent()).toBe(differing?.[0])
})

test('solves a file that is opened or dropped', async ({ app, page, folder }) => {
  const [opened, dropped] = ['opened.txt', 'dropped.txt'].map((name) => join(folder, name))
  await writeFile(opened, `\ufeff${CIPHERTEXT}\r\n`, 'utf16le')
  await writeFile(dropped, MESSAGE)
  await chooseToOpen(app, opened)
  await button(page, 'Open').click()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
  await dropFile(page, dropped)
  await expect(plaintextOf(page)).toContainText(MESSAGE_OPENING)
  await expect(page).toHaveTitle('dropped.txt – Uncipher')
})

test('keeps the puzzle when a paste holds nothing to solve', async ({ running, page }) => {
  await solveStandard(running)
  await paste(running, '  \n ')
  await expect(page.getByRole('alert')).toBeVisible()
  await expect(plaintextOf(page)).toHaveText(PLAINTEXT)
})
