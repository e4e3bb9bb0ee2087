import type { Layer } from './layer'
import { withPlainMarks } from './morse'
import { ALPHABET, marksOf, placeIn, readSigns, translate, writeSigns } from './signs'

/** With the key `0`, A is 0 and not 1. */
export const a1z26: Layer = {
  name: 'A1Z26',
  priorBits: 5,
  nature: 'table',
  keys: { pattern: /^0$/, example: '0, if A is 0' },
  keysFor: (text) => (/\b00?\b/.test(text) ? ['', '0'] : ['']),
  encode: (text, key) =>
    writeSigns(
      text,
      (letter) => placeIn(key ? ALPHABET : ` ${ALPHABET}`, letter)?.toString(),
      '-',
      ' '
    ),
  decode: (text, key) =>
    readSigns(text, /\d\d?/g, (number) =>
      (key ? `${ALPHABET} ` : ` ${ALPHABET} `).at(Number(number))
    )
}

const SIDE = 5
const DIGITS = '12345'

/** A square's rows and columns may be written as digits, as the letters A to E, or as taps. */
function square(name: string, twins: string, isTapped: boolean): Layer {
  const letters = ALPHABET.replace(twins[1], '')
  const letterAt = (row: number, column: number): string => letters[(row - 1) * SIDE + column - 1]
  return {
    name,
    priorBits: 7,
    nature: 'table',
    twins: () => [twins],
    encode(text) {
      const signOf = (letter: string): string | undefined => {
        const place = placeIn(letters, letter, [twins])
        if (place === undefined) return undefined
        const numbers = [Math.floor(place / SIDE) + 1, (place % SIDE) + 1]
        return isTapped ? numbers.map((count) => '.'.repeat(count)).join(' ') : numbers.join('')
      }
      return writeSigns(text, signOf, isTapped ? '  ' : ' ')
    },
    decode(text) {
      const marks = marksOf(text)
      if (marks.length === 1 && !DIGITS.includes(marks[0])) {
        return readSigns(
          translate(withPlainMarks(text), marks[0], '.'),
          /\.+[^.]+\.+|\.+/g,
          (sign) => {
            const [row, column = 0] = sign.split(/[^.]+/).map(({ length }) => length)
            return column > 0 && Math.max(row, column) <= SIDE ? letterAt(row, column) : undefined
          }
        )
      }
      const isLettered = marks.length > 2 && marks.every((mark) => /[a-e-]/i.test(mark))
      const written = isLettered ? translate(text.toUpperCase(), 'ABCDE', DIGITS) : text
      return readSigns(written, /[1-5]\W{0,2}[1-5]/g, (sign) =>
        letterAt(Number(sign[0]), Number(sign.at(-1)))
      )
    }
  }
}

export const polybius = square('Polybius square', 'ij', false)
export const tapCode = square('Tap code', 'ck', true)

const PHONE_KEYS = [' ', '', 'abc', 'def', 'ghi', 'jkl', 'mno', 'pqrs', 'tuv', 'wxyz']

/** A key is pressed once for its first letter. With `counted`, a digit says how often instead. */
export const keypad: Layer = {
  name: 'Phone keypad',
  priorBits: 8,
  nature: 'table',
  keys: { pattern: /^counted$/i, example: 'counted' },
  keysFor: () => ['', 'counted'],
  encode(text, key) {
    const signOf = (letter: string): string | undefined => {
      const digit = PHONE_KEYS.findIndex((letters) => letters.includes(letter))
      if (digit < 0) return undefined
      const presses = PHONE_KEYS[digit].indexOf(letter) + 1
      return key ? `${digit}${presses}` : String(digit).repeat(presses)
    }
    return writeSigns(text, signOf, ' ', ' 0 ')
  },
  decode: (text, key) =>
    readSigns(text, key ? /0|[2-9]\W?[1-4]/g : /([02-9])\1*/g, (sign) =>
      PHONE_KEYS[Number(sign[0])].at((key ? Number(sign.at(-1)) : sign.length) - 1)
    )
}
