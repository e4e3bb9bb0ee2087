import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  truncateSync,
  writeFileSync
} from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCached } from '../../../../src/main/cli/code-cache'
import { temporaryFolder } from '../../temporary-folder'

/** A bundle that notes each of its runs in a file. */
function bundle() {
  const folder = realpathSync(temporaryFolder())
  const path = join(folder, 'bundle.js')
  writeFileSync(path, `require('node:fs').appendFileSync(__dirname + '/runs', '.')`)
  return {
    path,
    runs: () => readFileSync(join(folder, 'runs'), 'utf8').length,
    caches: () =>
      readdirSync(folder)
        .filter((name) => name.includes('.cache'))
        .map((name) => join(folder, name))
  }
}

test('the first run leaves a cache, which V8 accepts in the next', () => {
  const { path, runs, caches } = bundle()
  runCached(path)
  const inodes = () => caches().map((cache) => statSync(cache).ino)
  const first = inodes()
  runCached(path)
  expect(first).toHaveLength(1)
  expect(inodes()).toEqual(first)
  expect(runs()).toBe(2)
})

test('a chunk that requires the bundle does not run it again', () => {
  const { path, runs } = bundle()
  runCached(path)
  createRequire(path)(path)
  expect(runs()).toBe(1)
})

test('runs where the cache cannot be written', () => {
  const { path, runs, caches } = bundle()
  const cache = `${path}.${process.versions.v8}-${process.arch}.cache`
  mkdirSync(`${cache}.${process.pid}`)
  runCached(path)
  expect(runs()).toBe(1)
  expect(caches()).not.toContain(cache)
})

test('runs despite a cache that is cut short, and drops it', () => {
  const [first, second] = [bundle(), bundle()]
  runCached(first.path)
  const cache = first.caches()[0].replace(first.path, second.path)
  writeFileSync(cache, readFileSync(first.caches()[0]))
  truncateSync(cache, 100)
  runCached(second.path)
  expect(second.runs()).toBe(1)
  expect(second.caches()).toEqual([])
})
