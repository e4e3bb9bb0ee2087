import type { Language } from '../../model/language/language'
import type { Key, Problem } from '../../scoring/problem'
import { beginningAs, findWords, LEAST_HEAD_LENGTH, wordsGiving } from '../keywords/find-words'
import { headLength, type StraightAlphabet } from '../keywords/straight-alphabet'
import { modulo } from '../ring'
import { inferKeyword } from './infer-keyword'
import { cipherPlaces, type KeywordKey } from './keyword-key'
import { BLANK, unslide } from './unslide'

/** A key looks keyed if this many of its letters, and this share, follow on from the one before. */
const LEAST_IN_STEP = 6
const LEAST_IN_STEP_SHARE = 0.3
/** Fewer letters than this fit too many alphabets that slide against themselves. */
const LEAST_TO_UNSLIDE = 15
/** Such a key has shorter runs in order. Few random keys have this many letters in them. */
const LEAST_IN_SLID_STEP = 4
/** A keyword that is no word is believed if the key has this many letters more than it has. */
const SPARE_LETTERS = 11

/** Under each letter of `from`, that of `to` in the same slot. */
function rowOf(
  from: ArrayLike<number>,
  to: ArrayLike<number>,
  slotCount: number,
  size: number
): Int16Array {
  const row = new Int16Array(size).fill(BLANK)
  for (let slot = 0; slot < slotCount; slot++) row[from[slot]] = to[slot]
  return row
}

/** How many letters of a row rise from the one before as the alphabet does, give or take one. */
function countInStep(row: Int16Array): number {
  let count = 0
  for (let at = 0, earlier = BLANK; at < row.length; at++) {
    if (row[at] === BLANK) continue
    const rise = earlier === BLANK ? 0 : row[at] - row[earlier]
    if (rise > 0 && Math.abs(rise - (at - earlier)) <= 1) count++
    earlier = at
  }
  return count
}

/** Whether much of a key runs in the order of the alphabet. One random key in some hundreds does. */
export function looksKeyed(key: Key, { ownCodes, slotCount }: Problem, size: number): boolean {
  const rows = [rowOf(key, ownCodes, slotCount, size), rowOf(ownCodes, key, slotCount, size)]
  const least = Math.max(LEAST_IN_STEP, LEAST_IN_STEP_SHARE * slotCount)
  return rows.some((row) => countInStep(row) >= least)
}

interface Candidate extends KeywordKey {
  /** Infinity, for a keyword that is no word. */
  readonly token: number
}

/** The K1 or K2 keywords that the ordered runs of a key point to. */
function againstStraight(
  row: Int16Array,
  language: Language,
  straight: StraightAlphabet
): Candidate[] {
  const { ring, size } = straight
  const pairs = Array.from(row).flatMap((symbol, letter) =>
    symbol === BLANK ? [] : { symbol: ring[symbol], letter: ring[letter] }
  )
  const inferred = inferKeyword(pairs, ring)
  if (!inferred) return []
  const { type, keyword: pattern, shift: start } = inferred
  const shiftFor = (place: number): number => modulo(type === 'K1' ? place : -place, size)
  const wordsLike = (head: string, place: number): Candidate[] => {
    const wanted = Array.from(head, (letter) => straight.placesOf(letter).at(0))
    return findWords(language, straight, beginningAs(wanted, wanted.length)).map(
      ({ token, places }) => ({
        token,
        type,
        keyword: straight.spell(places),
        shift: shiftFor(place)
      })
    )
  }
  return [
    ...wordsLike(pattern, start),
    // The Z of ZEBRA looks like the end of the alphabet that comes round before EBRA.
    ...wordsLike(ring[size - 1] + pattern, start - 1),
    ...(pattern.includes('?')
      ? []
      : [{ token: Infinity, type, keyword: pattern, shift: shiftFor(start) }])
  ]
}

/** The K3 keywords that a key's chains of letters point to. */
function againstItself(
  row: Int16Array,
  language: Language,
  straight: StraightAlphabet
): Candidate[] {
  const { length: knownCount } = row.filter((symbol) => symbol !== BLANK)
  if (knownCount < LEAST_TO_UNSLIDE || countInStep(row) < LEAST_IN_SLID_STEP) return []
  return unslide(row).flatMap(({ shift, cells }) => {
    const wanted = Array.from(cells, (letter) => (letter === BLANK ? undefined : letter))
    const words = wordsGiving(language, straight, wanted)
    const length = cells.includes(BLANK) ? Infinity : headLength(Uint8Array.from(cells))
    const isShown = length >= LEAST_HEAD_LENGTH && length + SPARE_LETTERS <= knownCount
    return [
      ...words,
      ...(isShown ? [{ token: Infinity, places: cells.subarray(0, length) }] : [])
    ].map(({ token, places }): Candidate => ({
      token,
      type: 'K3',
      keyword: straight.spell(places),
      shift
    }))
  })
}

/** The keyword behind a key that was found letter by letter, if one gives every letter of it. */
export function nameKeyword(
  key: Key,
  problem: Problem,
  language: Language,
  straight: StraightAlphabet
): KeywordKey | undefined {
  const { size } = straight
  const { ownCodes, slotCount } = problem
  if (ownCodes.some((_, slot) => key[slot] >= size)) return undefined
  const row = rowOf(key, ownCodes, slotCount, size)
  return [
    ...(looksKeyed(key, problem, size) ? againstStraight(row, language, straight) : []),
    ...againstItself(row, language, straight)
  ]
    .sort((a, b) => a.token - b.token)
    .find((candidate) => {
      const places = cipherPlaces(candidate, straight)
      return ownCodes.every((own, slot) => places[key[slot]] === own)
    })
}
