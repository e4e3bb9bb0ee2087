import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import { readFile, rename } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { writeFile } from '../../../../src/main/files/write-file'
import { temporaryFolder } from '../../temporary-folder'

vi.mock('node:fs/promises', { spy: true })

const onWindows = process.platform === 'win32'

function existingFile(mode = 0o644) {
  const path = join(temporaryFolder(), 'a.txt')
  writeFileSync(path, 'old')
  chmodSync(path, mode)
  return path
}

it('keeps the last of many overlapping writes, and no temporary file', async () => {
  const folder = temporaryFolder()
  const path = join(folder, 'a.txt')
  await Promise.all(['x'.repeat(1e6), 'second', 'last'].map((text) => writeFile(path, text)))
  expect(readFileSync(path, 'utf8')).toBe('last')
  expect(readdirSync(folder)).toEqual(['a.txt'])
})

it('writes only the bytes of a view', async () => {
  const path = existingFile()
  await writeFile(path, Uint8Array.of(1, 2, 3, 4).subarray(1, 3))
  expect([...readFileSync(path)]).toEqual([2, 3])
})

it('names the cause of a failure, and leaves nothing behind', async () => {
  const folder = temporaryFolder()
  const path = join(folder, 'taken')
  mkdirSync(path)
  await expect(writeFile(path, 'text')).rejects.toThrow('it is a folder')
  await expect(writeFile(join(folder, 'gone', 'a'), 'text')).rejects.toThrow('no such file')
  expect(readdirSync(folder)).toEqual(['taken'])
})

it('leaves a read-only file alone', async () => {
  const path = existingFile(0o444)
  await expect(writeFile(path, 'new')).rejects.toThrow(`Cannot write ${path}: it is read-only.`)
  expect(readFileSync(path, 'utf8')).toBe('old')
})

it.skipIf(onWindows)('follows a link to a file that is not there yet', async () => {
  const folder = temporaryFolder()
  symlinkSync('target', join(folder, 'link'))
  await writeFile(join(folder, 'link'), 'new')
  expect(readFileSync(join(folder, 'target'), 'utf8')).toBe('new')
})

it.skipIf(onWindows)('follows a link, and keeps the file’s permissions', async () => {
  const path = existingFile(0o660)
  symlinkSync(path, `${path}.link`)
  await writeFile(`${path}.link`, 'new')
  expect(readFileSync(path, 'utf8')).toBe('new')
  expect(statSync(path).mode & 0o777).toBe(0o660)
})

it.skipIf(onWindows)('writes into a named pipe', async () => {
  const path = join(temporaryFolder(), 'pipe')
  execFileSync('mkfifo', [path])
  const [received] = await Promise.all([readFile(path, 'utf8'), writeFile(path, 'new')])
  expect([received, lstatSync(path).isFIFO()]).toEqual(['new', true])
})

it('waits while another program holds the file', async () => {
  const path = existingFile()
  const held = Object.assign(new Error('held'), { code: 'EPERM' })
  vi.mocked(rename).mockClear().mockRejectedValueOnce(held).mockRejectedValueOnce(held)
  await writeFile(path, 'new')
  expect(rename).toHaveBeenCalledTimes(3)
  expect(readFileSync(path, 'utf8')).toBe('new')
})
