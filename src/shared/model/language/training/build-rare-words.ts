import { probabilityOf, storedCost } from '../cost'
import { BACKOFF, CostHash } from '../cost-hash'
import { GRAM_ORDER, type GramTable } from '../gram-table'
import {
  bitsOfWord,
  eachSpellingStep,
  MAX_CONTEXT_LENGTH,
  RareWords,
  type RareWordTables
} from '../rare-words'

/** What each kept gram gives up to shorter ones. A rarer gram gives up all. */
const DISCOUNT = 2
const MIN_COUNT = 4

interface Row {
  readonly length: number
  readonly context: number
  readonly total: number
  /** Pairs of a digit and its count. */
  readonly kept: readonly (readonly [number, number])[]
}

function countRows(words: readonly Uint8Array[], radix: number, length: number): Row[] {
  const rows = new Map<number, Map<number, number>>()
  for (const word of words) {
    eachSpellingStep(word, radix, (history, digit) => {
      const context = history % radix ** length
      const counts = rows.get(context) ?? new Map<number, number>()
      rows.set(context, counts.set(digit, (counts.get(digit) ?? 0) + 1))
    })
  }
  return Array.from(rows, ([context, counts]) => ({
    length,
    context,
    total: [...counts.values()].reduce((sum, count) => sum + count),
    kept: [...counts].filter(([, count]) => count >= MIN_COUNT)
  })).filter(({ kept }) => kept.length > 0)
}

/**
 * Absolute discounting, interpolated with the spelling 4-grams.
 * @param words Every distinct word.
 * @param rare Those of them that the lexicon lacks.
 */
export function buildRareWords(
  words: readonly Uint8Array[],
  rare: readonly Uint8Array[],
  spelling: GramTable
): RareWordTables {
  const listedWords = new Uint8Array(rare.length + 1)
  for (const word of rare) {
    for (const bit of bitsOfWord(word, 8 * listedWords.length)) {
      listedWords[bit >> 3] |= 1 << (bit & 7)
    }
  }

  let rows: Row[] = []
  for (let length = GRAM_ORDER; length <= MAX_CONTEXT_LENGTH; length++) {
    rows = rows.concat(countRows(words, spelling.radix, length))
  }
  const hash = CostHash.sizedFor(rows.reduce((count, { kept }) => count + kept.length + 1, 0))
  const tables = { longSpellingCosts: hash.slots, listedWords }
  // Shorter contexts come first, so the model so far already has what a longer one backs off to.
  const soFar = new RareWords(tables, spelling)
  for (const { length, context, total, kept } of rows) {
    const backoff = 1 - kept.reduce((sum, [, count]) => sum + count - DISCOUNT, 0) / total
    hash.set(length, context, BACKOFF, storedCost(backoff))
    for (const [digit, count] of kept) {
      const shorter = probabilityOf(soFar.letterCost(context, digit, length - 1))
      hash.set(length, context, digit, storedCost((count - DISCOUNT) / total + backoff * shorter))
    }
  }
  return tables
}
