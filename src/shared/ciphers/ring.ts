import type { Problem } from '../scoring/problem'
import { foldInto, upperCase } from '../text/fold'

/** Whether every symbol is itself a letter of the ring, as arithmetic on letters needs. */
export function isOnRing({ ownCodes }: Problem, size: number): boolean {
  // Two symbols with one code are a letter in both cases, where case is meant to matter.
  const areDistinct = new Set(ownCodes).size === ownCodes.length
  return areDistinct && ownCodes.every((code) => code >= 0 && code < size)
}

export function modulo(value: number, size: number): number {
  return ((value % size) + size) % size
}

/** The number that undoes multiplying by `value`, if there is one. */
export function inverseModulo(value: number, size: number): number | undefined {
  for (let inverse = 1; inverse < size; inverse++) {
    if (modulo(value * inverse, size) === 1) return inverse
  }
  return undefined
}

/** The places on the ring of a text's letters, without their accents. */
export function ringPlaces(text: string, ring: string): number[] {
  return [...text]
    .flatMap((character) => [...foldInto(ring, character)])
    .map((letter) => ring.indexOf(letter))
    .filter((place) => place >= 0)
}

/**
 * Replaces each letter by the one at another place on the ring, keeping case and all else.
 * @param placeFor Is told how many letters came before this one, and how many characters.
 */
export function mapLetters(
  text: string,
  ring: string,
  placeFor: (place: number, position: number, offset: number) => number
): string {
  let position = 0
  return text.replace(/\p{L}/gu, (character, offset: number) => {
    const places = ringPlaces(character, ring)
    if (places.length === 0) return character
    const mapped = places.map((place) => ring[placeFor(place, position++, offset)]).join('')
    return character === character.toLowerCase() ? mapped : upperCase(mapped)
  })
}

/** X is the rule for filling up a pair, a block or a row, and some encipherers take Q or Z. */
export const FILLERS = 'xqz'

/** The place of the letter that a new puzzle is filled up with. */
export function fillerOn(ring: string): number {
  return ring.includes(FILLERS[0]) ? ring.indexOf(FILLERS[0]) : ring.length - 1
}

const GROUP_LENGTH = 5

/** Places on a ring, as capitals. */
export function spell(places: ArrayLike<number>, ring: string): string {
  return Array.from(places, (place) => upperCase(ring[place])).join('')
}

/** Symbols in groups of five, which hide the words. */
export function inGroups(symbols: string): string {
  return symbols.replace(new RegExp(`.{${GROUP_LENGTH}}(?=.)`, 'gu'), '$& ')
}
