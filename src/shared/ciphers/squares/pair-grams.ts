import { bitsToCost } from '../../model/language/cost'
import type { GramTable } from '../../model/language/gram-table'
import { LATIN } from '../../model/language/languages'
import { fillerOn } from '../ring'

export const LETTERS = LATIN.length
const PAIRS = LETTERS * LETTERS
export const FILLER = fillerOn(LATIN)

/** The cost of a pair of letters after another: one look-up for two letters. */
export interface PairGrams {
  /** A pair is `first × radix + second`, and its cost is at `earlier × pairCount + pair`. */
  readonly costs: Uint8Array
  readonly radix: number
  readonly pairCount: number
  /** What a text's first pair is taken to follow. */
  readonly opening: number
}

/** Many words end so. */
const OPENING_PAIR = LATIN.indexOf('e') * LETTERS + LATIN.indexOf('s')

/**
 * A key that is half right gives right letters in wrong surroundings. So a letter's cost is capped,
 * and a share of it is by frequency alone.
 */
interface Blur {
  readonly maxLetterCost: number
  readonly frequencyShare: number
  /** Blurring narrows the gaps between keys. This restores them, so that one temperature serves. */
  readonly contrast: number
}

/** A slight blur still tells language from noise in a few pairs. A heavy one guides a walk from further off. */
const BLURS = {
  slight: { maxLetterCost: bitsToCost(10), frequencyShare: 0.3, contrast: 1 },
  heavy: { maxLetterCost: bitsToCost(6.5), frequencyShare: 0.5, contrast: 1.8 }
} satisfies Record<string, Blur>

/** A filler stands for the letter that it doubles, and costs this much more. */
const FILLER_COST = bitsToCost(2)
const MAX_COST = 255

function build({ costs, radix, wildcard, blank }: GramTable, blur: Blur): PairGrams {
  const { maxLetterCost, frequencyShare, contrast } = blur
  const costAfter = (oldest: number, middle: number, newest: number, letter: number): number => {
    const cost = costs[((oldest * radix + middle) * radix + newest) * radix + letter]
    const frequencyCost = costs[blank * radix + letter]
    return (1 - frequencyShare) * Math.min(maxLetterCost, cost) + frequencyShare * frequencyCost
  }
  const table = new Uint8Array(PAIRS * PAIRS)
  for (let triple = 0; triple < PAIRS * LETTERS; triple++) {
    const oldest = Math.floor(triple / PAIRS)
    const middle = Math.floor(triple / LETTERS) % LETTERS
    const first = triple % LETTERS
    const isSplit = middle === FILLER && oldest === first
    const firstCost = isSplit ? 0 : costAfter(wildcard, oldest, middle, first)
    const doubledCost = FILLER_COST + costAfter(oldest, middle, first, first)
    for (let second = 0; second < LETTERS; second++) {
      let secondCost = isSplit
        ? costAfter(wildcard, first, first, second)
        : costAfter(oldest, middle, first, second)
      if (second === FILLER) secondCost = Math.min(secondCost, doubledCost)
      const cost = Math.round(contrast * (firstCost + secondCost))
      table[triple * LETTERS + second] = Math.min(MAX_COST, cost)
    }
  }
  return { costs: table, radix: LETTERS, pairCount: PAIRS, opening: OPENING_PAIR }
}

const caches = {
  slight: new WeakMap<GramTable, PairGrams>(),
  heavy: new WeakMap<GramTable, PairGrams>()
}

export function pairGramsOf(grams: GramTable, blur: keyof typeof BLURS = 'slight'): PairGrams {
  const table = caches[blur].get(grams) ?? build(grams, BLURS[blur])
  caches[blur].set(grams, table)
  return table
}
