import { scramble } from '../../random'

export const BITS_PER_LETTER = 5
export const LETTER_MASK = (1 << BITS_PER_LETTER) - 1
export const LETTERS_PER_PACK = 6
/** The few words with more distinct letters are left out of the index. */
export const MAX_PATTERN_LETTERS = 2 * LETTERS_PER_PACK

/** The shape of a word: *that* and *else* share one. */
export interface Pattern {
  readonly hash: number
  /** The word's distinct items, in order of first use. */
  readonly distinct: number[]
}

export function patternOf(
  items: ArrayLike<number>,
  start: number,
  end: number,
  clitic: boolean
): Pattern {
  const distinct: number[] = []
  let hash = clitic ? 1 : 2
  for (let at = start; at < end; at++) {
    const item = items[at]
    const seenAt = distinct.indexOf(item)
    hash = scramble((hash + (seenAt < 0 ? distinct.push(item) : seenAt + 1)) | 0)
  }
  return { hash, distinct }
}

/** The words, grouped by pattern, commonest first. An *entry* is a place in the last four arrays. */
export interface PatternTables {
  /** In rising order. */
  readonly patternHashes: Int32Array
  /** Each pattern's first entry, and lastly the number of entries. */
  readonly patternStarts: Int32Array
  readonly entryTokens: Int32Array
  /** The letters that the word uses, a bit each. */
  readonly entryLetterSets: Int32Array
  /** Its first six distinct letters, packed, and then the next six. */
  readonly entryHeads: Int32Array
  readonly entryTails: Int32Array
}

/** The first index from `start` whose value is at least `least`. The values must not fall. */
function lowerBound(values: Int32Array, least: number, start: number, end: number): number {
  while (start < end) {
    const middle = (start + end) >>> 1
    if (values[middle] < least) start = middle + 1
    else end = middle
  }
  return start
}

export interface EntryRange {
  readonly start: number
  readonly end: number
}

export class PatternIndex {
  constructor(readonly tables: PatternTables) {}

  entries({ hash }: Pattern): EntryRange {
    const { patternHashes, patternStarts } = this.tables
    const found = lowerBound(patternHashes, hash, 0, patternHashes.length)
    if (patternHashes[found] !== hash) return { start: 0, end: 0 }
    return { start: patternStarts[found], end: patternStarts[found + 1] }
  }

  /** The `rank`th distinct letter of an entry. */
  letter(entry: number, rank: number): number {
    const { entryHeads, entryTails } = this.tables
    const pack = rank < LETTERS_PER_PACK ? entryHeads[entry] : entryTails[entry]
    return (pack >>> ((rank % LETTERS_PER_PACK) * BITS_PER_LETTER)) & LETTER_MASK
  }
}
