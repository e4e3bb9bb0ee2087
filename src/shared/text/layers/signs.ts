import { withoutAccents } from '../fold'
import { layoutOf, plainGap } from '../layout'
import type { Split } from '../split'

/** Enough of a text to show which marks it is written in. */
const OPENING = /^[^]{0,300}/u
/** No code has more marks, so the rest of a text that has need not be read. */
const MAX_MARKS = 12
const DIVIDER = /[\s/|,;]|\ufe0f/
/** A copyist may get one sign in so many wrong. */
const SIGNS_PER_SLIP = 50
const TOKENS: Split = { unit: 'tokens', spaces: 'words', matchCase: false }
const LETTER_OR_DIGIT = /[\p{L}\d]/u

/** The distinct characters of a text's opening, without those that only divide signs. */
export function marksOf(text: string): string[] {
  const marks = new Set<string>()
  for (const character of OPENING.exec(text)?.[0] ?? '') {
    if (!marks.has(character) && !DIVIDER.test(character)) marks.add(character)
    if (marks.size > MAX_MARKS) break
  }
  return [...marks].sort()
}

/**
 * Reads a text that has a sign for each character, whatever divides its signs and its words.
 * @param pattern A global pattern that matches any sign.
 */
export function readSigns(
  text: string,
  pattern: RegExp,
  characterOf: (sign: string) => string | undefined
): string | undefined {
  const characters: string[] = []
  const starts: number[] = []
  const ends: number[] = []
  let slips = 0
  for (const { 0: sign, index } of text.matchAll(pattern)) {
    const character = characterOf(sign)
    if (LETTER_OR_DIGIT.test(text.slice(ends.at(-1) ?? 0, index))) return undefined
    if (character === undefined && slips++ > characters.length / SIGNS_PER_SLIP) return undefined
    characters.push(character ?? '?')
    starts.push(index)
    ends.push(index + sign.length)
  }
  const tail = text.slice(ends.at(-1))
  const isCode = characters.length > 0 && slips <= characters.length / SIGNS_PER_SLIP
  if (!isCode || LETTER_OR_DIGIT.test(tail)) return undefined
  const places = { starts: Uint32Array.from(starts), ends: Uint32Array.from(ends) }
  const layout = layoutOf({ text, split: TOKENS, ...places }, text)
  const body = characters.map((character, at) =>
    at === 0 ? character : plainGap(text.slice(ends[at - 1], starts[at]), layout) + character
  )
  return body.join('').replace(/ {2,}/g, ' ') + tail.replace(/[^.!?\n]/g, '')
}

/** Writes the signs of a text's characters, and leaves out those that have none. */
export function writeSigns(
  text: string,
  signOf: (character: string) => string | undefined,
  separator = ' ',
  wordGap = ' / '
): string {
  return text
    .split(/\s+/)
    .map((word) =>
      [...word]
        .flatMap((character) => [...withoutAccents(character)])
        .flatMap((character) => signOf(character) ?? [])
        .join(separator)
    )
    .filter(Boolean)
    .join(wordGap)
}

/** A text with each character of `from` replaced by the one at its place in `to`. */
export function translate(text: string, from: string, to: string): string {
  const [old, fresh] = [[...from], [...to]]
  return Array.from(text, (character) => fresh[old.indexOf(character)] ?? character)
    .join('')
    .replaceAll('\ufe0f', '')
}

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'

/** A letter's place in an alphabet that may lack the second of some twins. */
export function placeIn(
  letters: string,
  letter: string,
  twins: readonly string[] = []
): number | undefined {
  const place = letters.indexOf(twins.find((pair) => pair[1] === letter)?.[0] ?? letter)
  return place < 0 ? undefined : place
}
