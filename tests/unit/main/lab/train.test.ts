import { existsSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { train } from '../../../../src/main/lab/train'
import { readModelFile } from '../../../../src/main/models/model-files'
import { trainContents } from '../../shared/model/train-model'
import { temporaryFolder } from '../../temporary-folder'

const settings = { name: 'Test', order: 2, smoothing: 'none', words: false } as const

function jobFor(contents: string | Buffer) {
  const folder = temporaryFolder()
  const file = join(folder, 'text.txt')
  writeFileSync(file, contents)
  return { settings, files: [file], out: join(folder, 'out.model') }
}

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeffun café\nnoir\n')],
  ['UTF-16 with CRLF', Buffer.from('\ufeffun café\r\nnoir\r\n', 'utf16le')],
  ['Windows-1252', Buffer.from('un café\nnoir', 'latin1')],
  ['decomposed accents', Buffer.from('un cafe\u0301\rnoir')]
])('counts %s as the plain text', async (_, bytes) => {
  const job = jobFor(bytes)
  await train(job)
  const { info, tree } = trainContents('un café\nnoir', { order: 2 })
  expect(readModelFile(job.out)).toEqual({ info, tree })
})

test('reports progress that rises to 1', async () => {
  const shares: number[] = []
  await train(jobFor('one line of text\n'.repeat(60_000)), (share) => shares.push(share))
  expect(shares.length).toBeGreaterThan(2)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBe(1)
})

test('saves nothing from a file that is not text, or is too large', async () => {
  const job = jobFor('%PDF-1.7\n')
  await expect(train(job)).rejects.toThrow('a PDF')
  truncateSync(job.files[0], 3e9)
  await expect(train(job)).rejects.toThrow('the limit of 2 GB')
  expect(existsSync(job.out)).toBe(false)
})
