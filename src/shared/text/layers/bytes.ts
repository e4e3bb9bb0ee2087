import { fromBase32, toBase32 } from '@exodus/bytes/base32.js'
import { fromBase64any, toBase64, toBase64url } from '@exodus/bytes/base64.js'
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js'
import type { Layer } from './layer'

/** Control characters, other than those that lay a text out, and what bytes become that are no UTF-8. */
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|\ufffd/u
const SAMPLED_GROUPS = 20

/** What a library decodes, unless it refuses or the result is no text. */
function printable(decode: () => string): string | undefined {
  try {
    const text = decode()
    return UNPRINTABLE.test(text) ? undefined : text
  } catch {
    return undefined
  }
}

/** Words have spaces at any place, and a code only between its groups. */
function isEvenlyGrouped(text: string): boolean {
  const groups = text.trim().split(/\s+/, SAMPLED_GROUPS).slice(0, -1)
  const [{ length: first } = ''] = groups
  return groups.every(({ length }) => length === first || length % 4 === 0)
}

function withoutPadding(text: string): string {
  return text.replace(/[\s=]+/g, '')
}

export const base64: Layer = {
  name: 'Base64',
  priorBits: 5,
  nature: 'bytes',
  keys: { pattern: /^url$/i, example: 'url' },
  keysFor: (text) => [/[-_]/.test(text) ? 'url' : ''],
  encode: (text, key) => (key ? toBase64url : toBase64)(utf8fromStringLoose(text)),
  decode: (text) =>
    /^[\w+/\s=-]+$/.test(text) && isEvenlyGrouped(text)
      ? printable(() => utf8toStringLoose(fromBase64any(withoutPadding(text))))
      : undefined
}

export const base32: Layer = {
  name: 'Base32',
  priorBits: 7,
  nature: 'bytes',
  encode: (text) => toBase32(utf8fromStringLoose(text), { padding: true }),
  decode: (text) =>
    /^[a-z2-7\s=]+$/i.test(text) && isEvenlyGrouped(text)
      ? printable(() => utf8toStringLoose(fromBase32(withoutPadding(text))))
      : undefined
}

export const percent: Layer = {
  name: 'Percent escapes',
  priorBits: 7,
  nature: 'bytes',
  keysFor: (text) => (/%[\da-f]{2}/i.test(text) ? [''] : []),
  encode: (text) => encodeURIComponent(utf8toStringLoose(utf8fromStringLoose(text))),
  decode: (text) => printable(() => decodeURIComponent(text))
}

/** What programs and web pages put around and between character codes. */
const CODE_PUNCTUATION = String.raw`\\x|&#x?|[\s,;:.'"/|\\[\](){}-]{1,100}`
const MAX_BYTE = 255

/** How the codes of one base are written. */
interface Base {
  readonly name: string
  readonly radix: number
  /** What marks a number as being in this base. */
  readonly prefix: string
  /** The digits of a byte, where all are written alike. */
  readonly width: number
  /** A character that no such text has. */
  readonly foreign: RegExp
  /** Other ways to cut a run of digits into codes. */
  readonly cuts?: readonly RegExp[]
}

function characterCodes({ name, radix, prefix, width, foreign, cuts = [] }: Base): Layer {
  const between = new RegExp(`${prefix && `\\b${prefix}|`}${CODE_PUNCTUATION}`, 'i')
  const read = (codes: readonly string[]): string | undefined => {
    const values = codes.map((code) => Number(prefix + code))
    return values.every((value) => value <= MAX_BYTE)
      ? printable(() => utf8toStringLoose(Uint8Array.from(values)))
      : undefined
  }
  return {
    name,
    priorBits: 6,
    nature: 'bytes',
    encode: (text) =>
      Array.from(utf8fromStringLoose(text), (byte) =>
        byte.toString(radix).padStart(prefix ? width : 0, '0')
      ).join(' '),
    decode(text) {
      if (foreign.test(text)) return undefined
      const runs = text.split(between).filter(Boolean)
      const digits = runs.join('')
      let decoded = runs.every(({ length }) => length <= width) ? read(runs) : undefined
      for (const cut of [new RegExp(`.{${width}}`, 'g'), ...cuts]) {
        if (decoded !== undefined) break
        const codes = digits.match(cut) ?? []
        if (codes.join('').length === digits.length) decoded = read(codes)
      }
      return decoded
    }
  }
}

export const hex = characterCodes({
  name: 'Hex codes',
  radix: 16,
  prefix: '0x',
  width: 2,
  foreign: /[g-wyz]/i
})

export const decimal = characterCodes({
  name: 'Decimal codes',
  radix: 10,
  prefix: '',
  width: 3,
  foreign: /[a-z]/i,
  // Printable ASCII needs no separator, since only its three-digit codes start with 1.
  cuts: [/1[0-2]\d|[3-9]\d/g]
})

export const octal = characterCodes({
  name: 'Octal codes',
  radix: 8,
  prefix: '0o',
  width: 3,
  foreign: /[89a-np-z]/i
})

export const binary = characterCodes({
  name: 'Binary codes',
  radix: 2,
  prefix: '0b',
  width: 8,
  foreign: /[2-9ac-z]/i,
  cuts: [/.{7}/g]
})
