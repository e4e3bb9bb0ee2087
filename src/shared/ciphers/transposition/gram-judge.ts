import type { GramTable } from '../../model/language/gram-table'
import { clueCost } from '../../scoring/clue-cost'
import type { Problem } from '../../scoring/problem'
import type { Judge } from './transposition'

/** Enough rows to tell any column's neighbour, in the widest grid that is searched. */
const JUDGED_LENGTH = 320
const WORK_PER_LETTER = 0.55
const WORK_PER_KEY = 12

/** Scores an order by the 4-grams of the text that it gives, and by the clues that it breaks. */
export class GramJudge implements Judge {
  readonly heat = 0.9
  readonly telling = 1
  readonly length: number
  readonly sources: Int32Array
  readonly work: number
  /** The ciphertext in the table's digits. */
  readonly digits: Uint8Array
  /** At each position, the cost of the letters before it, each without context. */
  readonly bareCosts: Int32Array
  private readonly opening: Uint8Array

  /**
   * @param letters The plain code at each position of the ciphertext.
   * @param filler A code that may be padding, and so says nothing about its neighbours.
   * @param clues The problem, if it has any.
   */
  constructor(
    private readonly letters: Uint8Array,
    readonly grams: GramTable,
    filler: number,
    private readonly clues?: Problem
  ) {
    this.length = letters.length
    this.sources = new Int32Array(Math.min(this.length, JUDGED_LENGTH))
    this.opening = new Uint8Array(this.sources.length)
    this.work = WORK_PER_KEY + Math.ceil(this.sources.length * WORK_PER_LETTER * (clues ? 2 : 1))
    this.digits = letters.map((code) => (code === filler ? grams.wildcard : grams.digitOf[code]))
    this.bareCosts = new Int32Array(this.length + 1)
    this.digits.forEach((digit, at) => {
      this.bareCosts[at + 1] = this.bareCosts[at] + grams.letterCosts[digit]
    })
  }

  /** As `GramTable.cost`, but through the sources. Gathering the text first slows a search by a twelfth. */
  cost(): number {
    const { sources, digits, clues } = this
    const { costs, radix, wildcard } = this.grams
    let total = clues ? this.clueCost(clues) : 0
    let oldest = wildcard
    let middle = wildcard
    let newest = wildcard
    for (let at = 0; at < sources.length; at++) {
      const digit = digits[sources[at]]
      total += costs[((oldest * radix + middle) * radix + newest) * radix + digit]
      oldest = middle
      middle = newest
      newest = digit
    }
    return total
  }

  private clueCost(clues: Problem): number {
    const { sources, letters, opening } = this
    for (let at = 0; at < sources.length; at++) opening[at] = letters[sources[at]]
    return clueCost(clues, opening)
  }
}
