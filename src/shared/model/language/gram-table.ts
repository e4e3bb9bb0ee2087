export const GRAM_ORDER = 4

/** The rows that were counted. Every other row equals that of its shorter context. */
export interface StoredGrams {
  readonly contexts: Int32Array
  readonly rows: Uint8Array
}

/**
 * The cost of a letter after three others. An index reads the four as digits, oldest first.
 *
 * The top digit is a wildcard, which stands for any letter in the context and costs nothing at the
 * end. So the one table also holds the trigrams and the transition matrix, each in a small block
 * of its own, and can score a text that is only partly decoded.
 */
export class GramTable {
  readonly costs: Uint8Array
  readonly wildcard: number
  /** The context of three wildcards. */
  readonly blank: number
  /** For each digit, its cost with nothing known before it. */
  readonly letterCosts: Uint8Array

  /** @param digitOf For each plain code, its digit. The wildcard for any code that has none. */
  constructor(
    readonly radix: number,
    readonly digitOf: Uint8Array,
    { contexts, rows }: StoredGrams
  ) {
    this.wildcard = radix - 1
    this.blank = radix ** (GRAM_ORDER - 1) - 1
    this.costs = new Uint8Array((this.blank + 1) * radix)
    this.letterCosts = this.costs.subarray(this.blank * radix)
    // A shorter context has a larger index, so going down finds each one ready. The contexts that
    // share their oldest known letter lie in a block, which starts as a copy of the wildcard's.
    const { costs } = this
    let stored = 0
    const overwriteDownTo = (lowest: number): void => {
      for (; stored < contexts.length && contexts[stored] >= lowest; stored++)
        costs.set(rows.subarray(stored * radix, (stored + 1) * radix), contexts[stored] * radix)
    }
    overwriteDownTo(this.blank)
    for (let block = radix; block < costs.length; block *= radix) {
      const shorter = costs.length - block
      for (let start = shorter - block; start >= costs.length - block * radix; start -= block)
        costs.copyWithin(start, shorter)
      overwriteDownTo((costs.length - block * radix) / radix)
    }
  }

  /** The context that follows an index. */
  contextAfter(index: number): number {
    return index % (this.blank + 1)
  }

  /** The cost of a run of plain codes, with nothing known before it. */
  cost(codes: Uint8Array): number {
    const { costs, radix, digitOf } = this
    let total = 0
    let oldest = this.wildcard
    let middle = oldest
    let newest = oldest
    for (let at = 0; at < codes.length; at++) {
      const digit = digitOf[codes[at]]
      total += costs[((oldest * radix + middle) * radix + newest) * radix + digit]
      oldest = middle
      middle = newest
      newest = digit
    }
    return total
  }
}
