import { execFileSync } from 'node:child_process'
import { decodeText } from '../src/main/files/read-text'

/** The text of a corpus file, which is packed with xz. */
export function readPacked(path: string): string {
  return decodeText(execFileSync('xz', ['-dc', path], { maxBuffer: Infinity }), path)
}
