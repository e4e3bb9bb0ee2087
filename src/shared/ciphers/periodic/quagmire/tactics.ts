import type { Random } from '../../../random'
import type { Part, Ranks, Run } from './alphabet-search'
import type { PeriodEvidence } from './periods'

/** One restart's way to search: through known words, or by annealing. */
export type Tactic = { readonly part: Part; readonly ranks: Ranks } | Run

const COMMON_WORDS = 15_000
const WORD_PARTS: readonly Part[] = ['both', 'cipher', 'plain', 'alignment']
/** A run that may make its keyword as long as it likes fits noise, so each has a limit in this range. */
const LONGEST_KEYWORDS = { least: 6, most: 10 }

function words(ranks: Ranks): Tactic[] {
  return WORD_PARTS.map((part) => ({ part, ranks }))
}

function keyword(part: Part, temperature = 0.06): Run {
  return { part, isRandom: false, steps: 20_000, temperature }
}

/** Letter frequencies give a random alphabet so good a start that it needs few steps. */
export const RANDOM_PLAIN: Run = { part: 'plain', isRandom: true, steps: 4000, temperature: 0.02 }
const RANDOM_CIPHER: Run = { part: 'cipher', isRandom: true, steps: 8000, temperature: 0.03 }

const OPENING: readonly Tactic[] = [
  ...words({ last: COMMON_WORDS }),
  RANDOM_PLAIN,
  keyword('both'),
  RANDOM_CIPHER,
  ...words({ first: COMMON_WORDS })
]
/** Type III is the commonest, and its keyword the hardest to approach by steps. */
const LATER: readonly Tactic[] = [
  keyword('alignment', 0.01),
  keyword('plain'),
  keyword('cipher'),
  RANDOM_CIPHER,
  RANDOM_PLAIN
].flatMap((other) => [keyword('both'), other, keyword('both')])

/** Each round of so many tactics that fails makes a period less likely, by this power of the rounds. */
const ROUND = WORD_PARTS.length
const DISAPPOINTMENT_POWER = 4

/** What one chain tries next, and at which period. */
export class Agenda {
  private readonly visits: number[]

  /** @param triesWords False for a chain that joins late, since the first one tries them. */
  constructor(
    private readonly periods: readonly PeriodEvidence[],
    private readonly triesWords: boolean
  ) {
    this.visits = periods.map(() => 0)
  }

  next(random: Random): { period: number; tactic: Tactic } {
    const { periods, visits } = this
    const promises = periods.map(
      ({ bits }, index) =>
        bits - DISAPPOINTMENT_POWER * Math.log2(1 + Math.floor(visits[index] / ROUND))
    )
    const index = promises.indexOf(Math.max(...promises))
    const visit = visits[index]++
    const opening = this.triesWords ? OPENING : []
    const tactic = opening.at(visit) ?? LATER[(visit - opening.length) % LATER.length]
    const { least, most } = LONGEST_KEYWORDS
    const longest = least + random.below(most - least + 1)
    return {
      period: periods[index].period,
      tactic: 'ranks' in tactic ? tactic : { ...tactic, longest }
    }
  }
}
