import { withoutAccents } from '../fold'
import type { Layer } from './layer'
import { ALPHABET, translate } from './signs'

const CHARACTERS = `${ALPHABET},;:.!?'-`
const CELLS = '⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵⠂⠆⠒⠲⠖⠦⠄⠤'
/** After the number sign, the cells of a to j are digits, until a space or the letter sign. */
const DIGITS = '1234567890'
const NUMBER_SIGN = '⠼'
const LETTER_SIGN = '⠰'
const CAPITAL_SIGN = '⠠'
const BLANK = '\u2800'

/** Uncontracted English Braille. */
export const braille: Layer = {
  name: 'Braille',
  priorBits: 5,
  nature: 'table',
  encode(text) {
    const signed = text
      .replace(
        /\p{L}/gu,
        (letter) => (letter === letter.toLowerCase() ? '' : CAPITAL_SIGN) + withoutAccents(letter)
      )
      .replace(
        /(\d+)([a-j]?)/g,
        (_, digits: string, letter: string) =>
          NUMBER_SIGN + translate(digits, DIGITS, ALPHABET) + (letter && LETTER_SIGN + letter)
      )
    return translate(signed, CHARACTERS, CELLS)
  },
  decode(text) {
    if (!/[⠁-⠿]/.test(text) || /[a-z]/i.test(text)) return undefined
    return translate(text, CELLS + BLANK, `${CHARACTERS} `)
      .replace(/⠼([a-j]+(?:[.,][a-j]+)*)/g, (_, letters: string) =>
        translate(letters, ALPHABET, DIGITS)
      )
      .replace(/⠠⠠([a-z]+)|⠠([a-z])/g, (_, word?: string, letter?: string) =>
        (word ?? letter ?? '').toUpperCase()
      )
      .replaceAll(LETTER_SIGN, '')
  }
}
