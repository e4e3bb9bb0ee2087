import { COST_PER_BIT } from '../../../model/language/cost'
import type { Judge } from '../transposition'

/** How many symbols are judged. Repeats grow as the square of this. */
const JUDGED_LENGTH = 500
/** The sightings that a shorter context is worth: before any symbol, after one, and after two. */
const SINGLE_PRIOR = 1
const PAIR_PRIOR = 20
const TRIPLE_PRIOR = 8
const WORK_PER_SYMBOL = 1.3
/** The product of so many chances is still a number. */
const CHANCES_PER_LOG = 32

/** A ciphertext whose symbols are known only to be alike or unlike. */
export interface Unlettered {
  readonly length: number
  /** How many kinds of symbol there are, and how many of the text's characters make one. */
  readonly size: number
  readonly unit: number
  /** Puts the characters in the order of `sources`, and writes the symbols that they then give. */
  gather(sources: Int32Array, symbols: Uint8Array): void
}

/**
 * Scores an order with no key for the letters: by the length of a code that learns the text's
 * symbols, pairs and triples as it goes. Language repeats those under any substitution.
 */
export class RepeatJudge implements Judge {
  readonly heat = 0.1
  readonly telling = 0.12
  readonly length: number
  readonly sources: Int32Array
  readonly work: number
  private readonly symbols: Uint8Array
  private readonly singles: Uint16Array
  private readonly pairs: Uint16Array
  private readonly triples: Uint16Array

  constructor(private readonly text: Unlettered) {
    const { length, size, unit } = text
    this.length = length
    this.symbols = new Uint8Array(Math.min(length / unit, JUDGED_LENGTH))
    this.sources = new Int32Array(this.symbols.length * unit)
    this.work = Math.ceil(this.symbols.length * WORK_PER_SYMBOL)
    this.singles = new Uint16Array(size)
    this.pairs = new Uint16Array(size ** 2)
    this.triples = new Uint16Array(size ** 3)
  }

  cost(): number {
    const { symbols, singles, pairs, triples } = this
    const { size } = this.text
    this.text.gather(this.sources, symbols)
    let bits = 0
    let chances = 1
    let totals = 1
    let last = symbols[1]
    let lastPair = symbols[0] * size + last
    // How often the last symbol and the last pair had been seen before.
    let lastCount = 0
    let lastPairCount = 0
    for (let at = 2; at < symbols.length; at++) {
      const symbol = symbols[at]
      const pair = last * size + symbol
      const count = singles[symbol]++
      const pairCount = pairs[pair]++
      const tripleCount = triples[lastPair * size + symbol]++
      // Each chance is (count + prior × shorter chance) / (context's count + prior), kept as a fraction.
      let total = at + SINGLE_PRIOR * size
      let chance = pairCount * total + PAIR_PRIOR * (count + SINGLE_PRIOR)
      total *= lastCount + PAIR_PRIOR
      chance = tripleCount * total + TRIPLE_PRIOR * chance
      chances *= chance
      totals *= total * (lastPairCount + TRIPLE_PRIOR)
      if (at % CHANCES_PER_LOG === 0) {
        bits += Math.log2(totals / chances)
        chances = totals = 1
      }
      last = symbol
      lastPair = pair
      lastCount = count
      lastPairCount = pairCount
    }
    singles.fill(0)
    pairs.fill(0)
    for (let at = 2; at < symbols.length; at++) {
      triples[(symbols[at - 2] * size + symbols[at - 1]) * size + symbols[at]] = 0
    }
    return Math.round((bits + Math.log2(totals / chances)) * COST_PER_BIT)
  }
}
