import { expect, test } from './support/fixtures'

test('main refuses an input that does not fit the operation', async ({ page }) => {
  const reply = await page.evaluate('uncipher.operations.copyText({ not: "text" })')
  expect(reply).toMatchObject({ ok: false, message: expect.stringContaining('expected string') })
})
