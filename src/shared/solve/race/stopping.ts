import { FAMILIES } from '../../ciphers/kinds'
import type { Pace } from '../../sampling/key-space'
import { tunable } from '../../tunable'
import type { Contender } from './contender'
import type { Effort } from '../question'

/** Work units in a millisecond, about. */
export const WORK_PER_MS = 100_000

interface StoppingRule {
  /** The restarts that must end on the best key, for each that a family's pace asks for. */
  readonly agreement: number
  /** The share of its patience that it has. */
  readonly patience: number
  /** The most work that any text gets. */
  readonly budgetMs: (pace: Pace) => number
}

const RULES: Readonly<Record<Effort, StoppingRule>> = {
  quick: { agreement: 1, patience: 0.02, budgetMs: (pace) => pace.quickBudgetMs },
  normal: { agreement: 1, patience: 1, budgetMs: (pace) => pace.budgetMs },
  thorough: { agreement: 6, patience: 10, budgetMs: (pace) => 10 * pace.budgetMs }
}

/** The more a reading saves, the less likely is a better one elsewhere: patience halves every so many bits. */
const EVIDENCE_HALVING = tunable('stopping: evidence halving', 22)

const NOISE_EVIDENCE = -80
const NOISE_SHARE = 0.4

/** Two ways for a reading to be surely language: it is fluent, or nearly so at length. */
const FLUENT = {
  fluency: tunable('stopping: fluent fluency', 1.5),
  evidence: tunable('stopping: fluent evidence', 30)
}

/** A wrong hypothesis all but never saves this much. */
const DECISIVE_EVIDENCE = 18

const LEAST_RIVAL_BITS = { key: 36, perLetter: 2 }

const NEARLY_FLUENT = { fluency: 1.1, evidence: 130 }

/** Whether the best reading is readable without a second opinion, and no other hypothesis need be tried. */
export function isConvincing({ fluency, evidence }: Contender): boolean {
  return [FLUENT, NEARLY_FLUENT].some(
    (least) => fluency >= least.fluency && evidence >= least.evidence
  )
}

/** Whether no other hypothesis is worth trying, though this one's best reading may not be the last word. */
export function isDecisive(contender: Contender): boolean {
  // A family with so few keys that it tries them all cannot bend one to fit.
  const readsWell = contender.hypothesis.space.singleRun ? isFluent : isNative
  return (
    isConvincing(contender) || (readsWell(contender) && contender.evidence >= DECISIVE_EVIDENCE)
  )
}

/** Whether the best reading is more fluent than one in a related language would be. */
export function isNative({ fluency }: Contender): boolean {
  return fluency >= FLUENT.fluency
}

/** Whether a reading is so cheap that no key as dear as a keyword could give a cheaper one. */
export function leavesNoRoom({ bits, length }: Contender): boolean {
  return bits <= LEAST_RIVAL_BITS.key + LEAST_RIVAL_BITS.perLetter * length
}

/** Whether the best reading is close enough to language that a far-fetched hypothesis will not beat it. */
export function isFluent({ fluency }: Contender): boolean {
  return fluency >= NEARLY_FLUENT.fluency
}

/** Whether a contender has had the search that an effort asks for. */
export function isSettled(contender: Contender, effort: Effort): boolean {
  const { hypothesis, chains, work, agreement, evidence } = contender
  if (contender.isExhausted) return true
  if (hypothesis.space.singleRun || !contender.hasRestarted) return false
  if (effort === 'quick' && agreement > 0 && isConvincing(contender)) return true

  const rule = RULES[effort]
  const { pace } = hypothesis.space
  // Many narrow searches are worth less than one wide one, so more chains get more work in all.
  const spentMs = work / WORK_PER_MS / Math.sqrt(chains.length)
  // A long text that shows no sign of language by now is not going to.
  const isNoise = evidence < NOISE_EVIDENCE && !FAMILIES[hypothesis.job.kind].sharesLetters
  if (spentMs >= rule.budgetMs(pace) * (isNoise ? NOISE_SHARE : 1)) return true
  const isLoneProof = pace.agreement * rule.agreement === 1 && isConvincing(contender)
  if (isLoneProof) return agreement > 0
  const patienceMs =
    rule.patience * pace.patienceMs * 2 ** (-Math.max(0, evidence) / EVIDENCE_HALVING)
  const wanted = Math.max(2, pace.agreement * rule.agreement)
  // Only a chain's later restarts score all the neighbours of their best key.
  return (
    agreement >= wanted &&
    spentMs >= patienceMs &&
    chains.some(({ latest, order }) => order.skipped + (latest?.restarts ?? 0) > 1)
  )
}
