import { expect, expectAccessible, test } from './support/fixtures'
import {
  card,
  exportedLines,
  field,
  fileWith,
  inkOf,
  killProcess,
  openTool,
  trainPasted
} from './support/lab'
import { chooseToOpen, resize, setTheme } from './support/launch'
import { ask, button, PLAINTEXT } from './support/solve'

const VIEWS = [
  ['Train'],
  ['Matrices'],
  ['Generate'],
  ['Word odds'],
  ['Code lengths', 'Surprise'],
  ['Code lengths', 'Arithmetic coding'],
  ['Code lengths', 'Two-part codes'],
  ['Who wrote this?', 'Language or author'],
  ['Who wrote this?', 'Typist']
]

for (const [theme, width, height] of [
  ['light', 1440, 900],
  ['dark', 900, 600]
] as const) {
  test(`every page opens on an example, accessibly, in the ${theme} theme`, async ({
    running,
    page
  }) => {
    test.slow()
    await resize(running, width, height)
    await setTheme(running, theme)
    await trainPasted(page, 'Sailor', PLAINTEXT)
    const results = page.getByRole('region', { name: 'Results' })
    for (const [tool, view] of VIEWS) {
      await openTool(page, tool, view)
      await expect(results.getByRole('button', { name: 'Export as CSV' }).first()).toBeVisible()
      await expect(results.getByRole('alert')).toBeHidden()
      for (const chart of await results.locator('canvas').all()) {
        await expect.poll(() => inkOf(chart)).toBeGreaterThan(0.02)
      }
      expect(await results.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0)
      await expectAccessible(page)
    }
  })
}

test('every page fits the smallest window at twice the size', async ({ running, page }) => {
  await resize(running, 900, 600)
  await ask(page, 'setPreferences', { zoom: 2 })
  await page.waitForFunction(() => innerWidth === 450)
  const results = page.getByRole('region', { name: 'Results' })
  for (const [tool, view] of VIEWS) {
    await openTool(page, tool, view)
    const width = await results.evaluate((element) => element.clientWidth)
    expect(width).toBeGreaterThan(380)
    await expect.poll(() => results.evaluate((element) => element.scrollWidth)).toBe(width)
  }
  await expectAccessible(page)
})

test('generating repeats with its seed, and carries on after its process dies', async ({
  running,
  page
}) => {
  await openTool(page, 'Generate')
  const text = page.getByRole('region', { name: 'The text' })
  const first = (await text.textContent()) ?? ''
  expect(first).toHaveLength(600)
  await killProcess(running, 'Uncipher lab')
  await button(page, 'Draw again').click()
  await expect(text).toHaveText(/\w/)
  await expect(text).not.toHaveText(first)
  await field(page, 'Seed').fill('1')
  await expect(text).toHaveText(first)
  await field(page, 'Length').fill('')
  await expect(page.getByRole('alert')).toHaveText(
    'The length must be a whole number from 1 to 1,000,000.'
  )
})

test('word odds count the monkeys', async ({ running, page, folder }) => {
  await openTool(page, 'Word odds')
  await expect(page.getByRole('row', { name: 'banana' })).toContainText('308,915,776')
  await field(page, 'Words').fill("don't banana")
  await expect(card(page, 'Monkeys needed')).toContainText("don't is left out")
  await field(page, 'Uniform keys').fill('50')
  await expect(page.getByRole('row', { name: 'banana' })).toContainText('15,625,000,000')
  const [, row] = await exportedLines(running, folder, card(page, 'Monkeys needed'))
  expect(row).toMatch(/^banana,15625000000,\d{7},/)
})

test('code lengths mark the text, code and decode, and sum by Kraft', async ({
  app,
  page,
  folder
}) => {
  await openTool(page, 'Code lengths')
  const ranking = page.getByRole('region', { name: 'Code lengths' }).getByRole('row')
  await expect(ranking.nth(1)).toContainText('English')
  await field(page, 'Text').fill('que qz')
  await expect(page.getByTitle(/^u: 0\.\d\d bits$/)).toBeVisible()
  await expect(page.getByTitle(/^z: \d\d\.\d\d bits$/)).toBeVisible()

  await chooseToOpen(
    app,
    await fileWith(folder, 'long.txt', 'Das ist nicht so schwer. '.repeat(20_000))
  )
  await button(page, 'Open a file for Text').click()
  await expect(page.getByText('500,000 characters')).toBeVisible()
  await expect(ranking.nth(1)).toContainText('German')

  await page.getByRole('radio', { name: 'Surprise' }).press('ArrowRight')
  await expect(page.getByRole('radio', { name: 'Arithmetic coding' })).toBeFocused()
  const codewords = card(page, 'Codewords').locator('td:last-child')
  await expect(codewords).toHaveText(['0.67', '0.670', '0.6708'])
  await field(page, 'Probabilities').fill('a=3/8,b=2/8,c=2/8,!=1/8')
  await page.getByRole('radio', { name: 'Base 2' }).check()
  await expect(codewords).toHaveText(['0.101011101', '0.101011101', '0.1010111010'])
  await expect(card(page, 'Nested intervals')).toContainText('697/1024')
  await expect(field(page, 'Decoded message')).toHaveText('cab!')
  await field(page, 'Codeword').fill('0.0')
  await expect(field(page, 'Decoded message')).toHaveText('aaaa')

  await openTool(page, 'Code lengths', 'Two-part codes')
  await expect(card(page, 'Kraft sums').getByRole('row').nth(2)).toHaveText(/^20\.999\d+1\.000000$/)
  await page.getByRole('radio', { name: 'Surprise' }).check()
  await page.getByRole('radio', { name: 'Arithmetic coding' }).check()
  await expect(page.getByRole('radio', { name: 'Arithmetic coding' })).toBeChecked()
})

test('a text’s language and author are named', async ({ page }) => {
  await trainPasted(page, 'Sailor', `${PLAINTEXT}\n`.repeat(5))
  await openTool(page, 'Who wrote this?')
  const verdict = card(page, 'Likeliest source').getByRole('status')
  await expect(verdict).toContainText('Portuguese')
  await field(page, 'Text').fill('the captain saved the young sailor')
  await expect(verdict).toContainText('English')
  await page.getByRole('checkbox', { name: 'Sailor' }).check()
  await expect(verdict).toContainText('Sailor')
  await field(page, 'Text').fill('Wkh eulgjh lv pdgh ri vwrqh.')
  await expect(verdict).toContainText('None of these models fits')
})

test('typists are ranked, simulated and edited', async ({ running, app, page, folder }) => {
  await openTool(page, 'Who wrote this?', 'Typist')
  const verdict = page.getByRole('region', { name: 'Results' }).getByRole('status')
  await expect(verdict).toContainText('Manny')

  await field(page, 'Reference').fill(`${PLAINTEXT} `.repeat(8))
  await button(page, 'Simulate Cathy').click()
  await expect(verdict).toContainText('Cathy')
  await button(page, 'Remove this copy').click()

  await field(page, 'Reference').fill('his')
  await field(page, 'Hit of Winnie').fill('0.6')
  await field(page, 'Repeat of Winnie').fill('0.2')
  await chooseToOpen(
    app,
    await fileWith(folder, '=one.txt', 'His\r\n'),
    await fileWith(folder, 'two.txt', 'wonderful his')
  )
  await button(page, 'Add files…').click()
  // ln 0.02570774, whether or not a word was put in.
  await expect(page.getByRole('row', { name: 'Winnie -3.6610' })).toHaveCount(2)
  const lines = await exportedLines(running, folder, card(page, 'All copies'))
  expect(lines).toHaveLength(9)
  expect(lines[1]).toMatch(/^"'=one\.txt",Johnny,-\d/)
})

test('the surprise of a long text is exported whole', async ({ running, page, folder }) => {
  await openTool(page, 'Code lengths')
  await field(page, 'Text').fill(`${'ab'.repeat(1000)}z`)
  const lines = await exportedLines(running, folder, card(page, 'Surprise of each letter'))
  expect(lines).toHaveLength(2002)
  expect(lines.at(-1)).toMatch(/^z,\d+\.\d+$/)
})

test('a copy of another text is refused, and the others are still ranked', async ({ page }) => {
  await openTool(page, 'Who wrote this?', 'Typist')
  await field(page, 'The copy’s text').fill('My dog likes to run in the park')
  await expect(page.getByRole('alert')).toContainText('First copy is not a copy of the reference')
  await expect(page.getByRole('row', { name: 'Second copy' })).toHaveCount(4)
})

test('a typist stays still while it is retyped, and is kept', async ({ launch }) => {
  const first = await launch()
  await openTool(first.page, 'Who wrote this?', 'Typist')
  const hit = field(first.page, 'Hit of Manny')
  await expect(card(first.page, 'All copies')).toBeVisible()
  await hit.fill('')
  await expect(hit).toHaveAttribute('aria-invalid', 'true')
  await expect(card(first.page, 'All copies')).toBeVisible()
  const place = await hit.boundingBox()
  await hit.pressSequentially('0.05')
  await expect(card(first.page, 'Who typed First copy').getByRole('status')).not.toContainText(
    'Manny'
  )
  expect(await hit.boundingBox()).toEqual(place)
  await button(first.page, 'Remove Cathy').click()
  await first.app.close()

  const { page } = await launch()
  await openTool(page, 'Who wrote this?', 'Typist')
  await expect(field(page, 'Hit of Manny')).toHaveValue('0.05')
  await expect(field(page, 'Hit of Cathy')).toBeHidden()
})
