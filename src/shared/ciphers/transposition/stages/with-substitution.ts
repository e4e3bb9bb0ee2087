import type { Language } from '../../../model/language/language'
import type { ChainState, Task } from '../../../sampling/chain-state'
import { coincidence, type Key, type Problem } from '../../../scoring/problem'
import { affine, atbash, caesar } from '../../shift/affine'
import { unspaced } from '../../substitution/substitution'
import { effortOf } from '../pace'
import { RepeatJudge } from './repeat-judge'
import { mirrored, unpack, type Plan } from './staged-space'
import { TwoStageSpace, type Lettering } from './two-stage-space'
import { twoStages } from './two-stages'

/** One alphabet gives the same text before a transposition as after it. */
const LETTERINGS = Object.entries({ unspaced, caesar, atbash, affine }).map(
  ([kind, family]): Lettering => ({ kind, family, period: 1, isLast: false })
)
const GENERAL = 0
const SHIFT = 1

/** A shift that saves this much a letter by frequencies is taken to be the cipher. */
const SHIFTED_BITS = 0.2
/** Blind, the least text that can show its order, and how uneven one alphabet leaves its letters. */
const MIN_LENGTH = 50
const MIN_COINCIDENCE = 1.4

class SubstitutedSpace extends TwoStageSpace {
  private repeatJudge?: RepeatJudge

  constructor(problem: Problem, language: Language) {
    super(problem, language, LETTERINGS)
  }

  protected *plans(chain: ChainState): Task<Plan[]> {
    const effort = effortOf(chain)
    const shift = this.shifts.grouping(1, 1)
    if (chain.restarts < 2 && shift.savedBits > SHIFTED_BITS * this.repeats.sources.length) {
      const judge = this.judgeOf(this.shifts.lettersUnder(shift))
      return [{ ...(yield* this.orderUnder(chain, judge, effort)), lettering: SHIFT }]
    }
    const plan = { ...(yield* this.orderUnder(chain, this.repeats, effort)), lettering: GENERAL }
    return [plan, mirrored(plan)]
  }

  /** A general alphabet may turn out to be a simpler one, and a simple one to be not quite right. */
  protected *relatives(chain: ChainState, key: Key): Task<Key> {
    const stages = unpack(key)
    let best = key
    for (const lettering of LETTERINGS.keys()) {
      if (lettering === stages.lettering) continue
      const other = yield* this.findLetters(chain, { ...stages, lettering })
      if (chain.score(other) < chain.score(best)) best = other
    }
    return best
  }

  private get repeats(): RepeatJudge {
    const { sequence } = this
    return (this.repeatJudge ??= new RepeatJudge({
      length: sequence.length,
      size: this.problem.slotCount,
      unit: 1,
      gather(sources, symbols) {
        for (let at = 0; at < symbols.length; at++) symbols[at] = sequence[sources[at]]
      }
    }))
  }
}

export const substitutionTransposition = twoStages({
  name: 'Substitution and transposition',
  made: LETTERINGS[GENERAL],
  isLikely: (problem) =>
    problem.cells.length >= MIN_LENGTH && coincidence(problem) >= MIN_COINCIDENCE,
  keySpace: (problem, language) => new SubstitutedSpace(problem, language)
})
