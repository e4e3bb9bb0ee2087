import type { Layer } from './layer'
import { ALPHABET, marksOf, placeIn, readSigns, translate, writeSigns } from './signs'

const WIDTH = 5
const OLD_ALPHABET = ALPHABET.replace(/[jv]/g, '')
const TWINS = ['ij', 'uv']
/** Writing has few capitals inside its words, and a text that hides Bacon's code has many. */
const INNER_CAPITAL_SHARE = 0.08
/** For each character of a cover text, which need not be language. */
const COVER_BITS = Math.log2(27)
const CASE_SAMPLE_LENGTH = 300

function readKey(key: string): { letters: string; marks: string } {
  const [size, marks = 'AB'] = key.split(' ')
  return { letters: size === '26' ? ALPHABET : OLD_ALPHABET, marks }
}

function marksFor(text: string): string[] {
  const marks = marksOf(text)
  const pair = marks.length > 2 ? marks.filter((mark) => !/[-.]/.test(mark)) : marks
  if (pair.length === 2) return [pair.join(''), pair.reverse().join('')]
  const opening = text.slice(0, CASE_SAMPLE_LENGTH)
  const innerCapitals = opening.match(/[a-z][A-Z]/g)?.length ?? 0
  const isCover = !/[\d+/=_{|}]/.test(opening)
  return isCover && innerCapitals > INNER_CAPITAL_SHARE * opening.length ? ['case', 'CASE'] : []
}

/** A text's letters as A for small and B for capital, or the reverse. A cover text may run on. */
function casesOf(text: string, marks: string): string {
  const letters = text.replace(/[^a-z]/gi, '')
  return letters
    .slice(0, letters.length - (letters.length % WIDTH))
    .replace(/./g, (letter) => (letter < 'a' === (marks === 'case') ? 'B' : 'A'))
    .replace(/(?:A{5}){2,}$/, '')
}

/** Its key is the size of the alphabet, then the two marks, or `case` if capitals stand for B. */
export const bacon: Layer = {
  name: 'Bacon',
  priorBits: 8,
  nature: 'table',
  keys: { pattern: /^2[46](?: (?:(\S)(?!\1)\S|case|CASE))?$/u, example: '26, 24 01 or 24 case' },
  keysFor: (text) =>
    marksFor(text).flatMap((marks) =>
      ['24', '26'].map((size) => (marks === 'AB' ? size : `${size} ${marks}`))
    ),
  twins: (key) => (readKey(key).letters === ALPHABET ? [] : TWINS),
  lostBits: (text, key) => (/case/i.test(key) ? COVER_BITS * text.length : 0),
  encode(text, key) {
    const { letters, marks } = readKey(key)
    const signOf = (letter: string): string | undefined =>
      placeIn(letters, letter, letters === ALPHABET ? [] : TWINS)
        ?.toString(2)
        .padStart(WIDTH, '0')
    return translate(writeSigns(text, signOf), '01', { case: 'xX', CASE: 'Xx' }[marks] ?? marks)
  },
  decode(text, key) {
    const { letters, marks } = readKey(key)
    const written = /^case$/i.test(marks) ? casesOf(text, marks) : translate(text, marks, 'AB')
    return readSigns(written, /[AB](?:\s*[AB]){4}/g, (sign) =>
      letters.at(parseInt(translate(sign.replace(/\s/g, ''), 'AB', '01'), 2))
    )
  }
}
