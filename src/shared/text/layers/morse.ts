import type { Layer } from './layer'
import { FROM_MORSE, MORSE } from './morse-code'
import { marksOf, readSigns, translate, writeSigns } from './signs'

/** What typesetters and autocorrection make of dots and dashes. */
const DOTS = /[·•∙⋅●]/g
const DASHES = /[_−–—‒―‐▬]/g

export function withPlainMarks(text: string): string {
  return text.replace(DOTS, '.').replace(DASHES, '-').replaceAll('…', '...')
}

/** Its key is the two marks that stand for the dot and the dash, if they are others. */
export const morse: Layer = {
  name: 'Morse',
  priorBits: 5,
  nature: 'table',
  keys: { pattern: /^(\S)(?!\1)\S$/u, example: '01, for the dot and the dash' },
  keysFor(text) {
    const marks = marksOf(text)
    if (/^[.-]+$/.test(withPlainMarks(marks.join('')))) return ['', '-.']
    return marks.length === 2 ? [marks.join(''), marks.reverse().join('')] : []
  },
  encode: (text, key) =>
    translate(
      writeSigns(text, (character) => MORSE.get(character)),
      '.-',
      key
    ),
  decode(text, key) {
    const written = key === '' || key === '-.' ? withPlainMarks(text) : text
    return readSigns(translate(written, key, '.-'), /[.-]+/g, (marks) => FROM_MORSE.get(marks))
  }
}
