import type { Contender } from '../race/contender'
import type { Rounds } from '../race/heats'
import { WORK_PER_MS } from '../race/stopping'
import { runRound } from './round'
import type { ChainWorker } from './worker'

/** A chain's slice is this share of its work so far, so that a search overshoots little. */
const SLICE_SHARE = 0.25
const MIN_SLICE_WORK = 1 * WORK_PER_MS
/** A whole round takes no longer than this on one core, so that pins and pauses act at once. */
const MAX_ROUND_WORK = 12 * WORK_PER_MS
/** After this much work, rounds are sent before earlier ones are back, so that no core waits. */
const OVERLAP_WORK = 40 * WORK_PER_MS
const OVERLAPPING_ROUNDS = 3
/** Steps are only Metropolis proposals. A stepped round also ends after this much other work. */
const STEPPED_SLICE_WORK = 20 * WORK_PER_MS
const NO_STEP_LIMIT = Number.MAX_SAFE_INTEGER

let pumpCount = 0

/** Has the rounds that a generator asks for run on workers, and hands it what they found. */
export class Pump {
  private next: IteratorResult<readonly Contender[], unknown>
  /** The rounds that have been sent, oldest first. */
  private readonly underway: Promise<() => void>[] = []

  /** @param id Another pump's, if the workers must keep that one's chains meanwhile. */
  constructor(
    private readonly rounds: Rounds<unknown>,
    readonly id = pumpCount++
  ) {
    this.next = rounds.next()
  }

  /** Those that the next round is for. None, at the end. */
  get contenders(): readonly Contender[] {
    return this.next.done ? [] : this.next.value
  }

  get done(): boolean {
    return this.next.done === true
  }

  /** Runs one round: of some milliseconds or, if they are given, of so many steps. */
  async advance(workers: readonly ChainWorker[], steps?: number): Promise<void> {
    const { contenders, underway } = this
    if (this.done) return
    const [{ work, chains }] = contenders
    const overlaps = steps === undefined && chains.length > 1 && work >= OVERLAP_WORK
    while (underway.length < (overlaps ? OVERLAPPING_ROUNDS : 1)) {
      const round = this.startRound(workers, steps)
      // If an earlier round fails or is the last, nobody will wait for this one.
      round.catch(() => undefined)
      underway.push(round)
    }
    const absorb = await underway.shift()
    absorb?.()
    this.next = this.rounds.next()
    if (this.contenders[0] !== contenders[0]) underway.length = 0
  }

  private startRound(workers: readonly ChainWorker[], steps?: number): Promise<() => void> {
    const { contenders } = this
    const chainCount = contenders.reduce((count, { chains }) => count + chains.length, 0)
    const workSoFar = contenders.reduce((total, { work }) => total + work, 0)
    const roundWork = Math.min(MAX_ROUND_WORK, workSoFar * SLICE_SHARE)
    const slice =
      steps === undefined
        ? { steps: NO_STEP_LIMIT, work: Math.max(MIN_SLICE_WORK, roundWork / chainCount) }
        : { steps, work: STEPPED_SLICE_WORK }
    return runRound(workers, this.id, contenders, slice)
  }
}
