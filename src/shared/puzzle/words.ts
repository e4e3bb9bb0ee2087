import { UNKNOWN } from '../ciphers/symbol-table'
import { InputError } from '../input-error'
import { withoutAccents } from '../text/fold'
import { gapBefore } from '../text/render'
import type { Stretch } from '../text/spans'
import { areRivals, type KeyShape } from './key-shape'
import type { Placement } from './pins'
import type { Solution } from './result'

/** A text with no word gaps would otherwise be one word. */
const MAX_REACH = 30
const INSIDE_A_WORD = /^['’]?$/
/** Neither a null nor a symbol that the key lacks ends a word. */
const LETTER = new RegExp(String.raw`\p{L}|^${UNKNOWN}?$`, 'u')

/** The word around a position. `letters` has the letter of each key entry. */
export function wordAt(
  position: number,
  letters: readonly string[],
  { ciphertext, entryAt, wordStarts }: Pick<Solution, 'ciphertext' | 'entryAt' | 'wordStarts'>
): Stretch {
  const isLetter = (at: number): boolean => LETTER.test(letters[entryAt[at]])
  const joinsPrevious = (at: number): boolean =>
    at > 0 &&
    at < entryAt.length &&
    Math.abs(at - position) < MAX_REACH &&
    isLetter(at - 1) &&
    isLetter(at) &&
    (wordStarts ? !wordStarts.includes(at) : INSIDE_A_WORD.test(gapBefore(ciphertext, at)))
  let start = position
  let end = position + 1
  while (joinsPrevious(start)) start--
  while (joinsPrevious(end)) end++
  return { start, end }
}

/** The plain letter that a typed character means, as É means e, if it means one. */
export function toPlainLetter(typed: string, alphabet: readonly string[]): string | undefined {
  return [typed.toLowerCase(), withoutAccents(typed)].find((letter) => alphabet.includes(letter))
}

/** A word's letters over a stretch, whether or not the key can give them. */
export function spellWord(
  word: string,
  { start, end }: Stretch,
  plainAlphabet: readonly string[]
): Placement[] {
  const typed = [...word.normalize('NFC').replace(/['’\s]/g, '')]
  if (typed.length !== end - start) {
    const room = end - start === 1 ? 'one letter' : `${end - start} letters`
    throw new InputError(`“${word}” does not fit: the word here has ${room}.`)
  }
  return typed.map((character, offset) => {
    const letter = toPlainLetter(character, plainAlphabet)
    if (letter === undefined) throw new InputError(`“${character}” is not a letter of this cipher.`)
    return { position: start + offset, letter }
  })
}

/** The pins that make a stretch read as a word. An InputError says why the word cannot fit. */
export function placeWord(
  word: string,
  stretch: Stretch,
  solution: KeyShape & Pick<Solution, 'plainAlphabet'>
): Placement[] {
  const { key, entryAt, plainAlphabet } = solution
  const placements = spellWord(word, stretch, plainAlphabet)
  for (const first of placements) {
    for (const second of placements) {
      const [entry, otherEntry] = [entryAt[first.position], entryAt[second.position]]
      const isSameLetter = first.letter === second.letter
      if (entry === otherEntry && !isSameLetter) {
        const clash = `${key[entry].symbol} cannot be both ${first.letter} and ${second.letter}`
        throw new InputError(`“${word}” does not fit: ${clash}.`)
      }
      if (entry !== otherEntry && isSameLetter && areRivals(entry, otherEntry, solution)) {
        const clash = `${key[entry].symbol} and ${key[otherEntry].symbol} cannot both be ${first.letter}`
        throw new InputError(`“${word}” does not fit: ${clash}.`)
      }
    }
  }
  return placements
}
