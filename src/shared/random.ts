/** Spreads every input bit over the whole word, so that near seeds give unrelated streams. */
export function scramble(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
  return mixed ^ (mixed >>> 15)
}

const GOLDEN_RATIO = 0x9e3779b9
const WARM_UP_DRAWS = 8

/** A seeded generator (sfc32). One seed gives an independent sequence for each stream. */
export class Random {
  // A typed array, because V8 would box fields that hold all 32 bits.
  private readonly state = new Int32Array(4)

  constructor(seed: number, stream = 0) {
    this.state[0] = scramble(seed + GOLDEN_RATIO)
    this.state[1] = scramble(stream - GOLDEN_RATIO)
    this.state[2] = scramble(seed / 2 ** 32) ^ GOLDEN_RATIO
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.bits()
  }

  /** Thirty random bits. */
  bits(): number {
    const { state } = this
    const result = (state[0] + state[1] + state[3]++) | 0
    state[0] = state[1] ^ (state[1] >>> 9)
    state[1] = state[2] + (state[2] << 3)
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result
    return result >>> 2
  }

  /** Uniform on the open interval (0, 1). */
  fraction(): number {
    return (this.bits() + 0.5) / 2 ** 30
  }

  /** Uniform on 0 … bound − 1. */
  below(bound: number): number {
    return (this.fraction() * bound) | 0
  }

  /** An index, drawn in proportion to its weight. At least one weight must be positive. */
  weighted(weights: ArrayLike<number>): number {
    let total = 0
    for (let index = 0; index < weights.length; index++) total += weights[index]
    let remaining = this.fraction() * total
    let index = 0
    while (index < weights.length - 1 && (remaining -= weights[index]) > 0) index++
    return index
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1)
      ;[items[last], items[other]] = [items[other], items[last]]
    }
    return items
  }
}
