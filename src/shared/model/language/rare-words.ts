import { scramble } from '../../random'
import { BACKOFF, CostHash, MISSING } from './cost-hash'
import { GRAM_ORDER, type GramTable } from './gram-table'

/** The longest context of a letter. The shortest that is hashed has one more than a 4-gram's. */
export const MAX_CONTEXT_LENGTH = 5
const PROBES = 4

export interface RareWordTables {
  /** By a context's length, its digits and the next letter. */
  readonly longSpellingCosts: Int32Array
  /** A Bloom filter of the real words and names that the lexicon lacks. */
  readonly listedWords: Uint8Array
}

/** The bits of a Bloom filter that stand for a word. */
export function bitsOfWord(letters: Uint8Array, bitCount: number): number[] {
  const hash = letters.reduce((sum, letter) => scramble((sum + letter + 1) | 0), 0)
  return Array.from({ length: PROBES }, (_, probe) => (scramble(hash + probe) >>> 1) % bitCount)
}

/** Calls back with each digit of a word, its closing boundary too, and the digits before it. */
export function eachSpellingStep(
  letters: Uint8Array,
  radix: number,
  step: (history: number, digit: number) => void
): void {
  const boundary = radix - 2
  const historyCount = radix ** MAX_CONTEXT_LENGTH
  let history = (boundary * (historyCount - 1)) / (radix - 1)
  for (let at = 0; at <= letters.length; at++) {
    const digit = at < letters.length ? letters[at] : boundary
    step(history, digit)
    history = (history * radix + digit) % historyCount
  }
}

/** Judges the words that the lexicon lacks more closely than a search has time to. */
export class RareWords {
  private readonly hash: CostHash

  constructor(
    private readonly tables: RareWordTables,
    private readonly spelling: GramTable
  ) {
    this.hash = new CostHash(tables.longSpellingCosts)
  }

  /** About one word in forty that is not listed seems to be. */
  isListed(letters: Uint8Array): boolean {
    const { listedWords } = this.tables
    return bitsOfWord(letters, 8 * listedWords.length).every(
      (bit) => listedWords[bit >> 3] & (1 << (bit & 7))
    )
  }

  /** Under letter 6-grams. */
  spellingCost(letters: Uint8Array): number {
    let total = 0
    eachSpellingStep(letters, this.spelling.radix, (history, digit) => {
      total += this.letterCost(history, digit, MAX_CONTEXT_LENGTH)
    })
    return total
  }

  /** The cost of a digit after the last `length` digits of a history. */
  letterCost(history: number, digit: number, length: number): number {
    const { radix, costs } = this.spelling
    const context = history % radix ** length
    if (length < GRAM_ORDER) return costs[context * radix + digit]
    const cost = this.hash.get(length, context, digit)
    if (cost !== MISSING) return cost
    const backoff = this.hash.get(length, context, BACKOFF)
    return (backoff === MISSING ? 0 : backoff) + this.letterCost(history, digit, length - 1)
  }
}
