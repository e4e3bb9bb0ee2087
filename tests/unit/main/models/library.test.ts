import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { encodeModel } from '@shared/model/model-file'
import { ModelLibrary } from '../../../../src/main/models/library'
import { DNA, trainContents } from '../../shared/model/train-model'
import { temporaryFolder } from '../../temporary-folder'

const contents = trainContents(DNA, { name: 'DNA' })
const newLibrary = () => new ModelLibrary(join(temporaryFolder(), 'models'))
const namesIn = (library: ModelLibrary) => library.list().map(({ name }) => name)

test('adds, renames and deletes, and keeps names apart', async () => {
  const library = newLibrary()
  expect(library.list()).toEqual([])
  const first = await library.add(contents)
  const second = await library.add(contents)
  expect(namesIn(library)).toEqual(['DNA', 'DNA 2'])

  await library.rename(second, '../<b>Cod</b>')
  await library.rename(first, 'DNA')
  expect(namesIn(library)).toEqual(['../<b>Cod</b>', 'DNA'])
  expect(library.read(second).tree).toEqual(contents.tree)

  library.delete(second)
  expect(namesIn(library)).toEqual(['DNA'])
  expect(() => library.read(second)).toThrow('no longer in the library')
})

test('lists a damaged file with the cause, and never writes over it', async () => {
  const library = newLibrary()
  const id = await library.add(contents)
  const path = join(library.folder, `${id}.model`)
  truncateSync(path, 100)
  expect(library.list()[0].problem).toContain('cut short')
  await expect(library.rename(id, 'Other')).rejects.toThrow('cut short')
  expect(readFileSync(path)).toHaveLength(100)
})

test('an id cannot name a file outside the folder', () => {
  const library = newLibrary()
  const outside = join(library.folder, '..', 'outside.model')
  writeFileSync(outside, encodeModel(contents))
  expect(() => library.read('../outside')).toThrow('no longer in the library')
  expect(() => library.delete('../outside')).toThrow('no longer in the library')
})
