import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { rowsOf, sum } from '@shared/model/matrix/rows'
import { encodeModel } from '@shared/model/model-file'
import {
  bundledModelPath,
  readShared,
  readSharedLater
} from '../../../../src/main/models/bundled-file'
import { ModelLibrary } from '../../../../src/main/models/library'
import { LANGUAGE_CODES } from '@shared/model/language/languages'
import { readBundledModel, readModelFile } from '../../../../src/main/models/model-files'
import { ModelStore } from '../../../../src/main/models/model-store'
import { DNA, trainContents } from '../../shared/model/train-model'
import { temporaryFolder } from '../../temporary-folder'

test('the classic matrix has 32 rows that sum to 1, and no zeros', () => {
  const { alphabet, probabilities } = new ModelStore().load('classic').matrix()
  expect(alphabet.join('')).toBe('abcdefghijklmnopqrstuvwxyz !,-.:')
  expect(Math.min(...probabilities)).toBeGreaterThan(0)
  const rows = rowsOf(probabilities)
  for (const row of rows) expect(sum(row)).toBeCloseTo(1, 12)
  expect(rows[alphabet.indexOf('q')][alphabet.indexOf('u')]).toBeGreaterThan(0.95)
})

test('takes a path only where there is no library', () => {
  const folder = temporaryFolder()
  const path = join(folder, 'dna.model')
  writeFileSync(path, encodeModel(trainContents(DNA, { name: 'DNA' })))
  expect(new ModelStore().load(path).name).toBe('DNA')
  expect(() => new ModelStore(folder).load(path)).toThrow('no longer in the library')
  expect(() => new ModelStore().load('english')).toThrow('neither a model file nor a bundled model')
  expect(() => new ModelStore().load(folder)).toThrow('it is a folder')
})

test('refuses a huge file without reading it', () => {
  const path = join(temporaryFolder(), 'huge.model')
  writeFileSync(path, encodeModel(trainContents(DNA)))
  truncateSync(path, 5e9)
  expect(() => new ModelStore().load(path)).toThrow('larger than a model can be')
})

test('a model that is in use outlives its file', async () => {
  const library = new ModelLibrary(temporaryFolder())
  const id = await library.add(trainContents(DNA))
  const store = new ModelStore(library.folder)
  const model = store.load(id)
  library.delete(id)
  expect(store.load(id)).toBe(model)
  expect(store.list()).toEqual([])
})

test.each(LANGUAGE_CODES)(
  'ships the %s model with a right checksum, which loading then skips',
  (code) => {
    expect(readModelFile(`resources/models/${code}.model`).language).toBeDefined()
  }
)

test('a bundled model reads alike at once and in the background, and is refused if cut short', async () => {
  const path = bundledModelPath('de')
  const file = readShared(path)
  expect(Buffer.compare(file, readFileSync(path))).toBe(0)
  expect(Buffer.compare(file, (await readSharedLater(path)) ?? Buffer.of())).toBe(0)
  expect(await readSharedLater(`${path}.missing`)).toBeUndefined()
  expect(() => readBundledModel('de', file.subarray(0, -8))).toThrow('German model is cut short')
})
