import { isUtf8 } from 'node:buffer'
import { TextDecoder } from '@exodus/bytes/encoding-lite.js'
import type { Encoding } from '@shared/encodings'
import { detectEncoding } from './detect-encoding'
import { evidentEncoding, isPlainAscii, UNREADABLE } from './encoding'
import { strayByte, unknownEncoding } from './encoding-error'
import { refuseBinary } from './refuse-binary'

/**
 * Turns a file's bytes into text, in pieces that never end inside a UTF-8 character. The first
 * piece that is not ASCII settles the encoding. `chosen` is for a file that is not plainly Unicode,
 * so that one choice serves a mixed set of files.
 */
export class PieceDecoder {
  private decoder?: InstanceType<typeof TextDecoder>
  private isFirst = true
  private lineCount = 0

  constructor(
    private readonly name: string,
    private readonly chosen?: Encoding
  ) {}

  async decode(bytes: Uint8Array): Promise<string> {
    let doubted: Encoding | undefined
    if (!this.decoder && !isPlainAscii(bytes)) {
      const known = evidentEncoding(bytes) ?? this.chosen
      const { encoding, isSafe } = known
        ? { encoding: known, isSafe: true }
        : await detectEncoding(bytes)
      this.decoder = new TextDecoder(encoding)
      if (!isSafe) doubted = encoding
    }
    const decoder = this.decoder ?? new TextDecoder()
    const text = decoder.decode(bytes, { stream: true })
    if (this.isFirst) await refuseBinary(bytes, text, this.name)
    this.isFirst = false
    if (doubted) throw unknownEncoding(bytes, this.name, doubted)

    const hasStrayByte = decoder.encoding === 'utf-8' && !isUtf8(bytes)
    if (hasStrayByte && !this.chosen) throw strayByte(bytes, this.name, this.lineCount)
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineCount++
    return hasStrayByte ? text.replaceAll(UNREADABLE, '') : text
  }
}
