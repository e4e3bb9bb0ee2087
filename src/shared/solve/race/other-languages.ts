import type { Split } from '../../text/split'
import type { Proposer } from '../hypotheses/proposer'
import { mayBeOneAlphabet } from '../triage/triage'
import type { Contender } from './contender'
import { entrant, FAVOURITE_WORK, heat, type Rounds } from './heats'
import { leaderOf } from './standings'
import { isDecisive, isNative, WORK_PER_MS } from './stopping'

/** A substitution of this length may need all the favourites' work. The need falls with the square. */
const HARD_LENGTHS: Readonly<Record<Split['spaces'], number>> = {
  words: 25,
  ignored: 100,
  enciphered: 100
}
const LEAST_WORK = 1 * WORK_PER_MS
/** An easy text is read within this, in the right language. */
const TASTE_WORK = 0.5 * WORK_PER_MS
const LIKELY_CHANCE = 0.1

/** The work within which about 97% of such texts read, if they are in the contender's language. */
function usualWork({ hypothesis }: Contender): number {
  const { cells, spaces, slotCount, codeCount } = hypothesis.job.problem
  const length = cells.length * Math.min(1, codeCount / slotCount) ** 2
  return Math.max(LEAST_WORK, FAVOURITE_WORK * (HARD_LENGTHS[spaces] / length) ** 2)
}

/**
 * The favourites in the other languages. A text that should be easy and is not is most often in one
 * of those, so they need not wait for the next tier.
 */
export class OtherLanguages {
  private waiting?: Contender[]

  constructor(private readonly proposer: Proposer) {}

  /** Whether one of them reads a text that the favourites should have read by now. */
  *readSooner(favourites: readonly Contender[]): Rounds<boolean> {
    const [first] = favourites
    const work = usualWork(first)
    if (work >= FAVOURITE_WORK) return false
    yield* heat(favourites, work)
    if (isNative(leaderOf(favourites))) return false
    if (!mayBeOneAlphabet(first.hypothesis.specimen.ciphertext, LIKELY_CHANCE)) return false
    const others = this.contenders()
    yield* heat(others, TASTE_WORK)
    return others.some(isDecisive)
  }

  /** Adds them to the field, unless they are in it. */
  enter(field: Contender[]): void {
    field.push(...this.contenders().splice(0))
  }

  private contenders(): Contender[] {
    return (this.waiting ??= this.proposer.inOtherLanguages().map((each) => entrant(each)))
  }
}
