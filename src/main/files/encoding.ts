import { isAscii, isUtf8 } from 'node:buffer'
import { TextDecoder, getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js'
import { type Encoding, ENCODING_LABELS } from '@shared/encodings'

/** What a decoder gives for a byte that means nothing. */
export const UNREADABLE = '\ufffd'

/** The encoding that a label such as `cp1251` or `Latin1` stands for. */
export function encodingNamed(label: string): Encoding | undefined {
  const standard = normalizeEncoding(label)
  return ENCODING_LABELS.find((encoding) => encoding === standard)
}

/** UTF-16 without a byte order mark can be valid UTF-8 too, but it is full of zeros. */
export const isPlainAscii = (bytes: Uint8Array): boolean => isAscii(bytes) && !bytes.includes(0)

/** The encoding of bytes that leave no doubt. */
export function evidentEncoding(bytes: Uint8Array): Encoding | undefined {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : undefined)
}

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  return new TextDecoder(encoding).decode(bytes)
}
