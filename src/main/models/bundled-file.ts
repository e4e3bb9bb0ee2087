// Bundled models stay for the life of a process. In shared memory they do not count towards V8's
// heap, where their size would set off collections that free nothing.
import { closeSync, fstatSync, openSync, read, readSync } from 'node:fs'
import type { LanguageCode } from '@shared/model/language/languages'
import { resourcePath } from '../files/resources'

export function bundledModelPath(code: LanguageCode): string {
  return resourcePath('models', `${code}.model`)
}

function roomFor(file: number): Uint8Array {
  return new Uint8Array(new SharedArrayBuffer(fstatSync(file).size))
}

export function readShared(path: string): Uint8Array {
  const file = openSync(path, 'r')
  try {
    const bytes = roomFor(file)
    let length = 0
    for (let count = -1; count !== 0 && length < bytes.length; length += count)
      count = readSync(file, bytes.subarray(length))
    return bytes.subarray(0, length)
  } finally {
    closeSync(file)
  }
}

/** Starts to read at once, on another thread. On any fault it gives nothing, for `readShared` to report. */
export function readSharedLater(path: string): Promise<Uint8Array | undefined> {
  return new Promise<Uint8Array | undefined>((resolve) => {
    const file = openSync(path, 'r')
    const bytes = roomFor(file)
    read(file, bytes, 0, bytes.length, 0, (_error, length) => {
      closeSync(file)
      resolve(length === bytes.length ? bytes : undefined)
    })
  }).catch(() => undefined)
}
