import type { Kind } from '../../ciphers/kinds'
import type { PlainModel } from '../hypotheses/plain-model'
import { chanceAmong, LEAST_CHANCE } from '../triage/triage'
import type { SolveSettings } from '../question'
import type { Contender } from './contender'
import type { Rounds } from './heats'
import { EFFORT_SHARES, type Purse } from './purse'
import { ranked } from './standings'
import { isDecisive, WORK_PER_MS } from './stopping'

/** All that the dear families get together, and the most that a likely one gets beyond that. */
const BUDGET_MS = { shared: 3200, most: 9000 }
const LIKELY_CHANCE = 0.55
/** The budget halves with every so many bits of evidence for a reading that has been found already. */
const EVIDENCE_HALVING = 4
/** A shorter text can prove only a keyword, and those are soon tried, so its budget shrinks with it. */
const ROOMY_LENGTH = 55
/** Those who are this near to their turn run in the same round, which can use several cores. */
const TURN_SLACK = 1.15

/** So many of the early contenders go on into the long search, if their families can use it. */
const MAX_LASTING = 4
/** Among the hypotheses of one kind, a share halves with every so many bits that are against it. */
const PRIOR_HALVING = 2
/** Another split of the same letters mostly repeats the search, so each one before it counts so much against it. */
const SPLIT_BITS = 8

/**
 * The early contenders that go on. Standings in noise say little, so a kind that the user chose
 * always goes on in the likeliest language.
 */
export function lastingOf(
  field: readonly Contender[],
  { kind }: SolveSettings,
  likeliest: PlainModel
): Contender[] {
  const able = field.filter((each) => each.hypothesis.space.pace.isLasting && !each.isExhausted)
  const best = ranked(able).slice(0, MAX_LASTING)
  return able.filter(
    (each) => best.includes(each) || (kind !== 'auto' && each.hypothesis.model === likeliest)
  )
}

/** A runner's part in the chance of its kind. @param kin All of that kind, the likeliest split first. */
function shareOf(runner: Contender, kin: readonly Contender[]): number {
  const bits = kin.map(({ hypothesis: { model, priorBits } }, at) => {
    const earlier = kin.slice(0, at).filter(({ hypothesis }) => hypothesis.model === model)
    return priorBits + SPLIT_BITS * earlier.length
  })
  const own = bits[kin.indexOf(runner)]
  return 1 / bits.reduce((sum, each) => sum + 2 ** ((own - each) / PRIOR_HALVING), 0)
}

/** What a long search is doing. */
export interface Activity {
  readonly kind: Kind
  /** Of its budget, from 0 to 1. */
  readonly share: number
}

/** Shares the work among the dear families by their chances, until one of them finds language. */
export class LongSearch {
  activity?: Activity
  private readonly chances: Map<Contender, number>
  private readonly scale: number

  /** @param favourite The best of the cheap hypotheses. */
  constructor(
    private readonly runners: readonly Contender[],
    favourite: Contender,
    private readonly settings: SolveSettings
  ) {
    const kinds = runners.map(({ hypothesis }) => hypothesis.job.kind)
    this.chances = new Map(
      runners.map((runner) => {
        const { job, specimen } = runner.hypothesis
        const chance =
          settings.kind === 'auto' ? chanceAmong(kinds, job.kind, specimen.ciphertext) : 1
        const kin = runners.filter(({ hypothesis }) => hypothesis.job.kind === job.kind)
        return [runner, Math.max(LEAST_CHANCE, chance) * shareOf(runner, kin)]
      })
    )
    const doubt = 2 ** (-Math.max(0, favourite.evidence) / EVIDENCE_HALVING)
    const room = Math.min(1, favourite.length / ROOMY_LENGTH)
    this.scale = EFFORT_SHARES[settings.effort] * doubt * room * WORK_PER_MS
  }

  *rounds(purse?: Purse): Rounds {
    const { runners, scale } = this
    const before = this.work()
    while (!purse?.isEmpty) {
      const spentMs = (this.work() - before) / scale
      const open = runners.filter((each) => this.wantsMore(each, spentMs))
      if (open.length === 0 || runners.some((each) => each.hasRestarted && isDecisive(each))) break
      const turn = Math.min(...open.map((each) => this.turnOf(each)))
      const due = open.filter((each) => this.turnOf(each) <= TURN_SLACK * turn)
      const [busiest] = open.toSorted((a, b) => b.work - a.work)
      const budgetMs = open.some((each) => this.isLikely(each)) ? BUDGET_MS.most : BUDGET_MS.shared
      this.activity = { kind: busiest.hypothesis.job.kind, share: spentMs / budgetMs }
      for (const runner of due) runner.grow(this.settings.chains)
      yield due
    }
    this.activity = undefined
  }

  private work(): number {
    return this.runners.reduce((sum, { work }) => sum + work, 0)
  }

  private isLikely(runner: Contender): boolean {
    return (this.chances.get(runner) ?? 0) >= LIKELY_CHANCE
  }

  private wantsMore(runner: Contender, spentMs: number): boolean {
    if (runner.isExhausted || runner.work / this.scale > runner.hypothesis.space.pace.budgetMs)
      return false
    return spentMs < (this.isLikely(runner) ? BUDGET_MS.most : BUDGET_MS.shared)
  }

  /** The square root evens the shares out, since an unlikely kind may be very quick to prove. */
  private turnOf(runner: Contender): number {
    return (runner.work + WORK_PER_MS) / Math.sqrt(this.chances.get(runner) ?? 0)
  }
}
