import type { Language } from '../../model/language/language'
import type { Key, Problem } from '../../scoring/problem'
import { beginningAs, findWords } from '../keywords/find-words'
import type { StraightAlphabet } from '../keywords/straight-alphabet'
import { modulo } from '../ring'
import { inferKeyword } from './infer-keyword'
import { KeyedAlphabets } from './keyed-alphabets'
import { cipherPlaces, type KeywordKey } from './keyword-key'

/** A key looks keyed if this many of its letters, and this share, follow on from the one before. */
const LEAST_IN_STEP = 6
const LEAST_IN_STEP_SHARE = 0.3
/** Sliding every keyword against itself takes many times as long as solving, so it waits for this many. */
const LEAST_TO_SLIDE = 9
const BLANK = -1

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

/** An alphabet that slides against itself takes a letter back to itself only in steps that divide it. */
function maySlide(row: Int16Array): boolean {
  return row.every((next, start) => {
    let steps = 1
    for (let at = next; at !== start; at = row[at], steps++) if (at === BLANK) return true
    return steps > 1 && row.length % steps === 0
  })
}

interface Word {
  readonly token: number
  readonly keyword: string
}

/** The known words whose distinct letters begin as a pattern's do. A `?` stands for any. */
function wordsLike(pattern: string, language: Language, straight: StraightAlphabet): Word[] {
  const wanted = Array.from(pattern, (letter) => straight.placesOf(letter).at(0))
  return findWords(language, straight, beginningAs(wanted, wanted.length)).map(
    ({ token, places }) => ({ token, keyword: straight.spell(places) })
  )
}

/** The keyword behind a key that was found letter by letter, if one gives every letter of it. */
export function nameKeyword(
  key: Key,
  problem: Problem,
  language: Language,
  straight: StraightAlphabet
): KeywordKey | undefined {
  const { ring, size } = straight
  const { ownCodes } = problem
  if (ownCodes.some((_, slot) => key[slot] >= size)) return undefined
  const pairs = Array.from(ownCodes, (own, slot) => ({
    symbol: ring[own],
    letter: ring[key[slot]]
  }))
  const inferred = inferKeyword(pairs, ring)
  if (!inferred) {
    const row = rowOf(key, ownCodes, problem.slotCount, size)
    if (countInStep(row) < LEAST_TO_SLIDE || !maySlide(row)) return undefined
    return new KeyedAlphabets(problem, language, straight).slidAgainstItself(key)
  }

  const { type, keyword: pattern, shift: start } = inferred
  const startingAt = (place: number, words: Word[]): (Word & KeywordKey)[] =>
    words.map((word) => ({ ...word, type, shift: modulo(type === 'K1' ? place : -place, size) }))
  const lastLetter = ring[size - 1]
  return [
    ...startingAt(start, wordsLike(pattern, language, straight)),
    // The Z of ZEBRA looks like the end of the alphabet that comes round before EBRA.
    ...startingAt(start - 1, wordsLike(lastLetter + pattern, language, straight)),
    ...startingAt(start, pattern.includes('?') ? [] : [{ token: Infinity, keyword: pattern }])
  ]
    .sort((a, b) => a.token - b.token)
    .find((candidate) => {
      const places = cipherPlaces(candidate, straight)
      return ownCodes.every((own, slot) => places[key[slot]] === own)
    })
}
