import type { Language } from '../../../model/language/language'
import { aside } from '../../../sampling/aside'
import type { ChainState, Task } from '../../../sampling/chain-state'
import { coincidence, type Key, type Problem } from '../../../scoring/problem'
import { cheapestBy } from '../../cheapest'
import { perChain } from '../../per-chain'
import { MAX_PERIOD, vigenere } from '../../periodic/periodic'
import { straightKey } from '../column-order'
import { COLUMNAR } from '../columnar'
import { sourcesOf } from '../transposition'
import { ShiftClasses, type Grouping } from './shift-classes'
import { stagedPace, unpack, type Plan } from './staged-space'
import { TwoStageSpace, type Lettering } from './two-stage-space'
import { twoStages } from './two-stages'

const PERIODS = Array.from({ length: MAX_PERIOD }, (_, index) => index + 1)
const LETTERINGS = [false, true].flatMap((isLast) =>
  PERIODS.map((period): Lettering => ({ kind: 'vigenere', family: vigenere, period, isLast }))
)

function letteringOf(period: number, isLast: boolean): number {
  return LETTERINGS.findIndex((each) => each.period === period && each.isLast === isLast)
}

/** The restarts take so many of the best groupings in turn, each round with more effort. */
const MAX_GROUPINGS = 12
/** A grouping that is this far behind the best is no rival. */
const GROUPING_MARGIN_BITS = 40
const FIRST_EFFORT = 2
/** A short text shows its shifts at once or never. */
const BUDGET_MS_PER_LETTER = 6
/** Blind, the least text that can show its shifts, and how even several alphabets leave its letters. */
const MIN_LENGTH = 100
const MAX_COINCIDENCE = 1.6

class VigenereStagedSpace extends TwoStageSpace {
  override readonly pace = stagedPace(
    this.sequence.length,
    BUDGET_MS_PER_LETTER * this.sequence.length
  )
  private readonly groupingsOf = perChain((): Grouping[] => [])

  constructor(problem: Problem, language: Language) {
    super(problem, language, LETTERINGS)
  }

  protected *plans(chain: ChainState): Task<Plan[]> {
    const groupings = this.groupingsOf(chain)
    if (groupings.length === 0) groupings.push(...(yield* this.likelyGroupings(chain)))
    const grouping = groupings[chain.restarts % groupings.length]
    const effort = FIRST_EFFORT * Math.ceil((chain.restarts + 1) / groupings.length)
    const { stretches, cycle } = grouping
    const judge = this.judgeOf(this.shifts.lettersUnder(grouping))
    if (stretches > 1) {
      const { key: order } = yield* aside(chain, (hidden) =>
        COLUMNAR.searchShape(hidden, judge, straightKey(stretches), effort)
      )
      return [this.withPeriod(chain, { columns: COLUMNAR, order })]
    }
    const ordered = yield* this.orderUnder(chain, judge, effort)
    const first = this.withPeriod(chain, ordered)
    return cycle > MAX_PERIOD
      ? [first]
      : [{ ...ordered, lettering: letteringOf(cycle, true) }, first]
  }

  /** A key that runs along the ciphertext may be a shorter one that ran along the plaintext. */
  protected *relatives(chain: ChainState, key: Key): Task<Key> {
    const first = yield* this.findLetters(chain, this.withPeriod(chain, unpack(key)))
    return chain.score(first) <= chain.score(key) ? first : key
  }

  /** The plan in which the Vigenère came first, with the period that the text shows in that order. */
  private withPeriod(chain: ChainState, { columns, order }: Omit<Plan, 'lettering'>): Plan {
    const { sequence, problem, language } = this
    const sources = sourcesOf(columns, order, sequence.length)
    const cells = Int16Array.from(sources, (source) => sequence[source])
    const shifts = new ShiftClasses({ ...problem, cells }, language)
    const period = cheapestBy(PERIODS, (each) => -shifts.grouping(1, each).savedBits)
    chain.work += PERIODS.length * shifts.work
    return { columns, order, lettering: letteringOf(period, false) }
  }

  private *likelyGroupings(chain: ChainState): Task<Grouping[]> {
    const all = [this.shifts.grouping(1, 1)]
    for (const grouping of this.shifts.groupings()) {
      all.push(grouping)
      chain.work += this.shifts.work
      yield
    }
    return all
      .sort((a, b) => b.savedBits - a.savedBits)
      .filter(({ savedBits }, _, [best]) => savedBits >= best.savedBits - GROUPING_MARGIN_BITS)
      .slice(0, MAX_GROUPINGS)
  }
}

export const vigenereTransposition = twoStages({
  name: 'Vigenère and transposition',
  made: LETTERINGS[0],
  isLikely: (problem) =>
    problem.cells.length >= MIN_LENGTH && coincidence(problem) <= MAX_COINCIDENCE,
  keySpace: (problem, language) => new VigenereStagedSpace(problem, language)
})
