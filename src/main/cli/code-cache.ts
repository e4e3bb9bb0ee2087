// module.enableCompileCache() does much the same, but only from Node 22 on.
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  unlinkSync,
  writeFileSync
} from 'node:fs'
import { createRequire, Module, wrap } from 'node:module'
import { dirname } from 'node:path'
import { Script } from 'node:vm'
import { isMainThread } from 'node:worker_threads'

type ModuleBody = (
  exports: object,
  require: NodeJS.Require,
  module: object,
  filename: string,
  folder: string
) => void

/** The cache only saves time, so a read-only folder or a full disk is no fault. */
function ifPossible<Result>(task: () => Result): Result | undefined {
  try {
    return task()
  } catch {
    return undefined
  }
}

function compile(path: string, cachedData?: Buffer): Script {
  return new Script(wrap(readFileSync(path, 'utf8')), { filename: path, cachedData })
}

/** The bytecode of every function, where V8 would wait for its first call. */
function bytecodeOf(path: string): Buffer {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8')
  setFlagsFromString('--no-lazy')
  const script = compile(path)
  setFlagsFromString('--lazy')
  return script.createCachedData()
}

/** V8 does not check a cache's contents, so it is whole on the disk before it has its name. */
function saveCache(path: string, cachePath: string): void {
  const temporary = `${cachePath}.${process.pid}`
  const file = openSync(temporary, 'w')
  try {
    writeFileSync(file, bytecodeOf(path))
    fsyncSync(file)
    renameSync(temporary, cachePath)
  } finally {
    closeSync(file)
    if (existsSync(temporary)) unlinkSync(temporary)
  }
}

/**
 * Runs a CommonJS bundle from its bytecode, which the first run leaves beside it. The bundle's name
 * must change with its contents.
 */
export function runCached(path: string): void {
  const cachePath = `${path}.${process.versions.v8}-${process.arch}.cache`
  if (isMainThread && !existsSync(cachePath)) ifPossible(() => saveCache(path, cachePath))
  const cache = ifPossible(() => readFileSync(cachePath))
  const script = compile(path, cache)
  // It was made under other V8 flags. The next run makes a new one.
  if (isMainThread && script.cachedDataRejected) ifPossible(() => unlinkSync(cachePath))
  const body = script.runInThisContext() as ModuleBody
  const require = createRequire(path)
  // The bundle's lazy chunks require it in turn, which must not run it again.
  const module = (require.cache[path] = Object.assign(new Module(path), { loaded: true }))
  body(module.exports as object, require, module, path, dirname(path))
}
