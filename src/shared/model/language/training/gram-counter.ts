import { storedCost } from '../cost'
import { GRAM_ORDER, type StoredGrams } from '../gram-table'

/** Witten–Bell smoothing, made stronger because a cryptogram is seldom from the training text. */
const SMOOTHING = 3
/** A row counted from less would hardly differ from that of its shorter context. */
const MIN_ROW_COUNT = 4

export const SKIPPED = 255

/** The context with its oldest known letter made a wildcard. */
function shorterContext(context: number, radix: number): number {
  const wildcard = radix - 1
  for (let place = radix ** (GRAM_ORDER - 2); place >= 1; place /= radix) {
    const digit = Math.floor(context / place) % radix
    if (digit !== wildcard) return context + (wildcard - digit) * place
  }
  return context
}

/** Counts letter 4-grams, and smooths them into the rows of a `GramTable`. */
export class GramCounter {
  private readonly counts: Float64Array
  private readonly contextCount: number
  /** The last three digits, oldest first. A division a letter would cost more. */
  private history = [0, 0, 0]

  constructor(private readonly radix: number) {
    this.contextCount = radix ** (GRAM_ORDER - 1)
    this.counts = new Float64Array(this.contextCount * radix)
  }

  /** Counts the first `length` codes by their digits, but for those whose digit is `SKIPPED`. */
  add(codes: Uint8Array, length: number, digitOf: Uint8Array, weight: number): void {
    const { radix, counts } = this
    let [oldest, middle, newest] = this.history
    for (let at = 0; at < length; at++) {
      const digit = digitOf[codes[at]]
      if (digit === SKIPPED) continue
      counts[((oldest * radix + middle) * radix + newest) * radix + digit] += weight
      oldest = middle
      middle = newest
      newest = digit
    }
    this.history = [oldest, middle, newest]
  }

  finish(): StoredGrams {
    const { radix, counts, contextCount } = this
    const wildcard = radix - 1
    this.sumWildcards()
    const probabilities = new Float64Array(counts.length).fill(1 / wildcard)
    const contexts: number[] = []
    const rows = new Uint8Array(counts.length)
    for (let context = contextCount - 1; context >= 0; context--) {
      const row = context * radix
      const shorterRow = shorterContext(context, radix) * radix
      let total = 0
      let prior = SMOOTHING
      for (let digit = 0; digit < wildcard; digit++) {
        total += counts[row + digit]
        if (counts[row + digit] > 0) prior += SMOOTHING
      }
      if (total < MIN_ROW_COUNT && row !== shorterRow) {
        probabilities.copyWithin(row, shorterRow, shorterRow + radix)
        continue
      }
      const storedRow = contexts.length * radix
      contexts.push(context)
      for (let digit = 0; digit < wildcard; digit++) {
        const smoothed = counts[row + digit] + prior * probabilities[shorterRow + digit]
        probabilities[row + digit] = smoothed / (total + prior)
        rows[storedRow + digit] = storedCost(probabilities[row + digit])
      }
    }
    return { contexts: Int32Array.from(contexts), rows: rows.slice(0, contexts.length * radix) }
  }

  /** Gives each context with wildcards the counts of all those that it matches. */
  private sumWildcards(): void {
    const { radix, counts } = this
    for (let place = radix; place < counts.length; place *= radix) {
      for (let block = 0; block < counts.length; block += place * radix) {
        const wildcardStart = block + (radix - 1) * place
        for (let start = block; start < wildcardStart; start += place) {
          for (let at = 0; at < place; at++) counts[wildcardStart + at] += counts[start + at]
        }
      }
    }
  }
}
