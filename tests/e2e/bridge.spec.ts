import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from './support/fixtures'
import { ask, CIPHERTEXT } from './support/solve'

test('main refuses an input that does not fit the operation', async ({ page }) => {
  const reply = await ask(page, 'copyText', { not: 'text' })
  expect(reply).toMatchObject({ ok: false, message: expect.stringContaining('expected string') })
})

test('main opens no path that the user did not choose or drop', async ({ page, folder }) => {
  const path = join(folder, 'unchosen.txt')
  await writeFile(path, CIPHERTEXT)
  expect(await ask(page, 'openFile', path)).toMatchObject({ ok: false })
  await expect(page).toHaveTitle('Uncipher')
})
