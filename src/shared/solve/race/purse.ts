import type { Effort } from '../question'
import type { Contender } from './contender'
import type { Rounds } from './heats'
import { WORK_PER_MS } from './stopping'

const LIMIT_MS = 10_000
export const EFFORT_SHARES: Readonly<Record<Effort, number>> = {
  quick: 0.08,
  normal: 1,
  thorough: 10
}
/** A text of this length has outgrown the processor's cache, and its work takes twice the time. */
const SLOWING_LENGTH = 14_000
/** For reading one character of a span, in all the ways that a race does. */
const READING_WORK = 30

function dearWork(contenders: readonly Contender[]): number {
  return contenders.reduce(
    (total, { work, hypothesis }) =>
      total + work * (1 + hypothesis.job.problem.cells.length / SLOWING_LENGTH),
    0
  )
}

/**
 * The work that all of a paste's races may do together, however many there are. Once it is gone,
 * each only takes a first look.
 */
export class Purse {
  private left: number

  constructor(effort: Effort) {
    this.left = LIMIT_MS * WORK_PER_MS * Math.max(1, EFFORT_SHARES[effort])
  }

  get isEmpty(): boolean {
    return this.left <= 0
  }

  payForReading(length: number): void {
    this.left -= READING_WORK * length
  }

  /** The same rounds, each paid for. */
  *paying(rounds: Rounds): Rounds {
    for (const contenders of rounds) {
      const before = dearWork(contenders)
      yield contenders
      this.left -= dearWork(contenders) - before
    }
  }
}
