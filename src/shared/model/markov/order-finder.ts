import { type CountedGrams, GramCounter, type GramCounterOptions } from './gram-counter'
import { cheapestOrder } from './order-cost'
import { MAX_ORDER } from './settings'

const LIMITS = {
  /** The sample that is tried first, at every order whose n-grams fit a small table. */
  trialLength: 2 ** 19,
  trialGrams: 2 ** 18,
  heldLength: 2 ** 25
}
/** A language's best order rises by one for about ten times the text. */
const HEADROOM = 2
/** About what a language has, at the order above its best. */
const SYMBOLS_PER_GRAM = 12

interface Piece {
  readonly sequence: Uint16Array
  readonly weight: number
  endsText: boolean
}

/**
 * Counts like a `GramCounter`, but only until the code length has turned upwards, since the orders
 * beyond hold nearly all the n-grams. It keeps the text, to count again if it stopped too low. A
 * text too long to keep is counted to `HEADROOM` above what suits the part that was kept.
 */
export class OrderFinder {
  private pieces: Piece[] = []
  private heldLength = 0
  private streaming?: GramCounter

  /** @param alphabet The symbols, which may grow as the text is read. */
  constructor(
    private readonly alphabet: readonly string[],
    private readonly limits = LIMITS
  ) {}

  count(sequence: Uint16Array, weight: number): void {
    if (this.streaming) {
      this.streaming.count(sequence, weight)
      return
    }
    this.pieces.push({ sequence: sequence.slice(), weight, endsText: false })
    this.heldLength += sequence.length
    if (this.heldLength <= this.limits.heldLength) return
    const order = Math.min(MAX_ORDER, cheapestOrder(this.search().costs) + HEADROOM)
    this.streaming = this.replay({ order })
    this.pieces = []
  }

  endText(): void {
    this.streaming?.endText()
    const last = this.pieces.at(-1)
    if (last) last.endsText = true
  }

  finish(alphabetSize: number): CountedGrams {
    return this.streaming?.finish(alphabetSize) ?? this.search()
  }

  private search(): CountedGrams {
    const { trialLength, trialGrams } = this.limits
    const { length: alphabetSize } = this.alphabet
    const share = Math.min(1, trialLength / this.heldLength)
    const trial = this.replay({ order: MAX_ORDER, maxGrams: trialGrams }, share)
    let grams = trial.finish(alphabetSize)
    if (share === 1 && isHighEnough(grams)) return grams
    for (;;) {
      const order = Math.min(MAX_ORDER, grams.order + 1)
      grams = this.replay({ order }).finish(alphabetSize)
      const isOutOfRoom = grams.order < order
      if (isOutOfRoom || isHighEnough(grams)) return grams
    }
  }

  /** Counts the text that is kept, or the same share of each of its pieces. */
  private replay(options: GramCounterOptions, share = 1): GramCounter {
    const expectedGrams = this.heldLength / SYMBOLS_PER_GRAM
    const counter = new GramCounter({ ...options, expectedGrams, mayLowerOrder: true })
    for (const { sequence, weight, endsText } of this.pieces) {
      counter.count(sequence.subarray(0, Math.ceil(share * sequence.length)), weight)
      if (endsText) counter.endText()
    }
    return counter
  }
}

function isHighEnough({ order, costs }: CountedGrams): boolean {
  return order === MAX_ORDER || cheapestOrder(costs) < order
}
