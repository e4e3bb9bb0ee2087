import writeFileAtomic from 'write-file-atomic'
import { throwFileError } from './file-error'

type Contents = string | Uint8Array

// The library's types ask for a Buffer. This one shares the array's memory.
function writable(contents: Contents): string | Buffer {
  return typeof contents === 'string'
    ? contents
    : Buffer.from(contents.buffer, contents.byteOffset, contents.byteLength)
}

/** Replaces a file whole or not at all. Writes to one path land in the order of their calls. */
export async function writeFile(path: string, contents: Contents): Promise<void> {
  try {
    await writeFileAtomic(path, writable(contents))
  } catch (error) {
    throwFileError(error, 'write', path)
  }
}

/** The same, for the moment of quitting, when nothing can be awaited. */
export function writeFileSync(path: string, contents: Contents): void {
  try {
    writeFileAtomic.sync(path, writable(contents))
  } catch (error) {
    throwFileError(error, 'write', path)
  }
}
