import { bitsToCost } from '../../../model/language/cost'
import { aside } from '../../../sampling/aside'
import type { ChainState, Finding, Task } from '../../../sampling/chain-state'
import type { KeySpace, Pace, Start } from '../../../sampling/key-space'
import { keyHash, type Key, type Problem } from '../../../scoring/problem'
import { cheapest, cheapestBy } from '../../cheapest'
import type { Family } from '../../family'
import { PositionSpace } from '../../position-space'
import { BLOCKS } from '../blocks'
import { ranksOf } from '../column-order'
import { COLUMNAR } from '../columnar'
import { CLIMBING, type Columns } from '../columns'
import { orderPace } from '../pace'
import { judged, type Judge } from '../transposition'
import { allowedUnder, cluesOn, excerpt } from './letter-problem'

/** The transpositions that can be one of two stages, each with its kind. */
export const ORDERINGS = [
  { kind: 'blocks', columns: BLOCKS },
  { kind: 'columnar', columns: COLUMNAR }
] as const

/** An order of the text, and a way to letter it. */
export interface Plan {
  readonly columns: Columns
  readonly order: Key
  /** It means what its key space says. */
  readonly lettering: number
}

export interface Stages extends Plan {
  /** The plain code for each slot. */
  readonly table: Key
}

/** What is left to solve under a plan, and by whom. */
export interface LetterTask {
  readonly family: Family
  /** A cell is negative where its symbol has no slot. */
  readonly problem: Problem
  /** Between the table and that problem's keys, where they differ. */
  readonly tableOf?: (key: Key) => Key
  readonly keyOf?: (table: Key) => Key
}

const HEAD_LENGTH = 3

export function pack({ columns, order, lettering, table }: Stages): Key {
  const ordering = ORDERINGS.findIndex((each) => each.columns === columns)
  return Uint8Array.from([ordering, lettering, order.length, ...order, ...table])
}

export function unpack(key: Key): Stages {
  const [ordering, lettering, orderLength] = key
  return {
    columns: ORDERINGS[ordering].columns,
    lettering,
    order: key.subarray(HEAD_LENGTH, HEAD_LENGTH + orderLength),
    table: key.subarray(HEAD_LENGTH + orderLength)
  }
}

/** The same columns from right to left, which repeats cannot tell from the true order. */
export function mirrored(plan: Plan): Plan {
  const order = plan.order.slice()
  ranksOf(order).reverse()
  return { ...plan, order }
}

export function stagedPace(length: number, mostMs = Infinity): Pace {
  const pace = orderPace(length)
  return { ...pace, budgetMs: Math.min(pace.budgetMs, mostMs), agreement: 1 }
}

/** The restarts of each search for letters. Only the second explores around its best key. */
const LETTER_RESTARTS = 2
/** So many of that search's keys are offered to the posterior. */
const MAX_OFFERED = 24
/** A clue changes a letter throughout the text, so breaking it must cost more than it does elsewhere. */
const CLUE_WEIGHT = 20
const KIN_COST = bitsToCost(40)
const MAX_TURNS = 4
const REORDERING_EFFORT = 2

/**
 * The keys of a cipher that both moves letters and changes them. A subclass finds an order without
 * knowing the letters. Another family's search then finds those, and each mends the other in turn.
 */
export abstract class StagedSpace extends PositionSpace implements KeySpace {
  override readonly pace = stagedPace(this.sequence.length)
  readonly singleRun = false

  abstract complete(wish?: Key): Key
  abstract writeKey(key: Key): string
  /** The plans that are worth a search for letters, best first. */
  protected abstract plans(chain: ChainState): Task<Plan[]>
  protected abstract letterTask(plan: Plan): LetterTask
  /** Scores other orders of the letters that these stages give. */
  protected abstract judgeUnder(stages: Stages): Judge

  /** The keys that differ from a summit in ways that the search for letters cannot see. */
  protected abstract relatives(chain: ChainState, key: Key): Task<Key>

  override clueCost(key: Key): number {
    return CLUE_WEIGHT * super.clueCost(key)
  }

  *restart(chain: ChainState, from: Start): Task<Key> {
    let best = from.key ?? chain.current
    const plans = from.key && !this.isHopeless(from.key) ? [] : yield* this.plans(chain)
    for (const [rank, plan] of plans.entries()) {
      const key = yield* this.alternate(chain, yield* this.findLetters(chain, plan))
      if (rank === 0 || chain.score(key) < chain.score(best)) chain.current = best = key
      if (!this.isHopeless(best)) break
    }
    if (this.isHopeless(best)) return best
    if (from.visibly) yield* this.findLetters(chain, unpack(best), { visibly: true })
    if (this.hasClues) {
      const mended = yield* this.reletter(chain, unpack(best))
      if (chain.score(mended) < chain.score(best)) best = mended
      best = yield* this.alternate(chain, best)
    }
    return yield* this.relatives(chain, yield* this.mendEnds(chain, best))
  }

  /** Runs the other family's search on the text in a plan's order, and offers the keys that it meets. */
  protected *findLetters(
    chain: ChainState,
    plan: Plan,
    from: Start = { visibly: false }
  ): Task<Key> {
    const task = this.letterTask(plan)
    const { tableOf = (key) => key, keyOf = (table) => table } = task
    const whole = (key: Key): Key => pack({ ...plan, table: tableOf(key) })
    const space = this.letterSpace(chain, task, from.key)
    const start = space.complete(from.key && keyOf(unpack(from.key).table), chain.random)
    if (!start) return chain.current
    const search = function* (hidden: ChainState): Task<Finding[]> {
      hidden.current = start
      const restarts = space.singleRun ? 1 : LETTER_RESTARTS
      for (; hidden.restarts < restarts; hidden.restarts++) {
        const visibly = from.visibly && hidden.restarts === 0
        const key = from.key && hidden.current.slice()
        hidden.current = yield* space.restart(hidden, { key, visibly })
        hidden.score(hidden.current)
      }
      return hidden.findings
    }
    const found = yield* aside(
      chain,
      search,
      space.createScorer(),
      from.visibly ? whole : undefined
    )
    const keys = found.sort((a, b) => a.cost - b.cost).map(({ key }) => key)
    const offered = keys.slice(0, this.isHopeless(whole(keys[0])) ? 1 : MAX_OFFERED).map(whole)
    return cheapestBy(offered, (key) => chain.score(key))
  }

  /** Clues bind the letters only when mending a key, since they would spoil a wrong order's. */
  private letterSpace(chain: ChainState, { family, problem }: LetterTask, mended?: Key): KeySpace {
    const free = { ...problem, cells: excerpt(problem) }
    chain.work += 4 * problem.cells.length
    if (mended && this.hasClues) {
      const allowed = allowedUnder(problem, cluesOn(this.problem, this.plainOf(mended)))
      const space = family.keySpace({ ...free, allowed }, this.language)
      if (space.complete(undefined, chain.random)) return space
    }
    return family.keySpace(free, this.language)
  }

  /** Tries the orders that read as well but for their ends. Each may need its key turned too. */
  private *mendEnds(chain: ChainState, from: Key): Task<Key> {
    const stages = unpack(from)
    const { columns } = stages
    const judge = this.judgeUnder(stages)
    const limit = judged(columns, judge, stages.order) + KIN_COST
    let best = from
    for (const order of columns.kin(stages.order, judge.length)) {
      chain.work += judge.work
      if (judged(columns, judge, order) > limit) continue
      const key = yield* this.reletter(chain, { ...stages, order })
      if (chain.score(key) < chain.score(best)) best = key
    }
    return best
  }

  private reletter(chain: ChainState, stages: Stages): Task<Key> {
    return this.findLetters(chain, stages, { key: pack(stages), visibly: false })
  }

  /** Seeks the order under the letters, and the letters under the order, while that gains anything. */
  private *alternate(chain: ChainState, from: Key): Task<Key> {
    let best = from
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      const stages = unpack(best)
      const { columns } = stages
      const judge = this.judgeUnder(stages)
      const { key: order } = yield* aside(chain, function* (hidden) {
        return cheapest([
          yield* columns.anneal(hidden, judge, stages.order, 1, CLIMBING),
          yield* columns.searchShape(hidden, judge, stages.order, REORDERING_EFFORT)
        ])
      })
      if (keyHash(order) === keyHash(stages.order)) break
      const key = yield* this.reletter(chain, { ...stages, order })
      if (chain.score(key) >= chain.score(best)) break
      best = key
    }
    return best
  }
}
