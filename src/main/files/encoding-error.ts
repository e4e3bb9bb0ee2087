import { isUtf8 } from 'node:buffer'
import { type Encoding, ENCODING_LABELS, ENCODINGS, type EncodingQuestion } from '@shared/encodings'
import { InputError } from '@shared/input-error'
import { decode, UNREADABLE } from './encoding'

const SAMPLE_BYTES = 120
const LINE_FEED = 0x0a

/** The file can be read once the user names its encoding. */
export class EncodingError extends InputError {
  constructor(readonly question: EncodingQuestion) {
    super(question.cause)
  }
}

export function unknownEncoding(bytes: Uint8Array, path: string, guess: Encoding): EncodingError {
  const cause = `${path} is not UTF-8, and its encoding is not certain. It looks ${ENCODINGS[guess]} (${kinOf(guess).join(', ')}).`
  return new EncodingError({ path, cause, readings: readingsOf(bytes, guess) })
}

export function strayByte(bytes: Uint8Array, path: string, linesBefore: number): EncodingError {
  const lines = Buffer.from(bytes).toString('latin1').split('\n')
  const line = linesBefore + lines.findIndex((each) => !isUtf8(Buffer.from(each, 'latin1'))) + 1
  const cause = `${path} is UTF-8, but line ${line} has a byte that is not. Reading it as utf-8 skips such bytes.`
  return new EncodingError({ path, cause, readings: readingsOf(bytes, 'utf-8') })
}

/** The encodings of one script, between which a ciphertext gives the detector little to go on. */
function kinOf(guess: Encoding): Encoding[] {
  return ENCODING_LABELS.filter((encoding) => ENCODINGS[encoding] === ENCODINGS[guess])
}

/** The first line in which the encodings differ, in each that the file could be in. */
function readingsOf(bytes: Uint8Array, likeliest: Encoding): EncodingQuestion['readings'] {
  const first = bytes.findIndex((byte) => byte > 0x7f)
  const start = Math.max(bytes.lastIndexOf(LINE_FEED, first) + 1, first - SAMPLE_BYTES / 4)
  const excerpt = bytes.subarray(start, start + SAMPLE_BYTES)
  const mayBeUtf16 = bytes.includes(0)
  return [...new Set([...kinOf(likeliest), ...ENCODING_LABELS])]
    .filter((encoding) => mayBeUtf16 || !encoding.startsWith('utf-16'))
    .map((encoding) => ({ encoding, sample: decode(excerpt, encoding).replace(/\s+/g, ' ') }))
    .filter(({ encoding, sample }) => encoding === likeliest || !sample.includes(UNREADABLE))
}
