import { mkdirSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { InputError } from '@shared/input-error'
import { writeFile, writeFileSync } from '../../../../src/main/files/write-file'
import { temporaryFolder } from '../../temporary-folder'

it('keeps the last of many overlapping writes, and no temporary file', async () => {
  const folder = temporaryFolder()
  const path = join(folder, 'a.txt')
  await Promise.all(['x'.repeat(1e6), 'second', 'last'].map((text) => writeFile(path, text)))
  expect(readFileSync(path, 'utf8')).toBe('last')
  expect(readdirSync(folder)).toEqual(['a.txt'])
})

it('writes only the bytes of a view', () => {
  const path = join(temporaryFolder(), 'a.bin')
  writeFileSync(path, Uint8Array.of(1, 2, 3, 4).subarray(1, 3))
  expect([...readFileSync(path)]).toEqual([2, 3])
})

it('names the cause of a failure, and leaves nothing behind', async () => {
  const folder = temporaryFolder()
  const path = join(folder, 'taken')
  mkdirSync(path)
  await expect(writeFile(path, 'text')).rejects.toThrow(InputError)
  expect(() => writeFileSync(join(folder, 'gone', 'a'), 'text')).toThrow('no such file or folder')
  expect(readdirSync(folder)).toEqual(['taken'])
})
