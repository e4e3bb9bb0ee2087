import { T } from '../search/tuning'
import type { Contender } from './contender'
import type { Effort } from './question'

/** Work units in a millisecond, about. */
export const MS = 100_000

interface StoppingRule {
  /** The restarts that must end on the best key. */
  readonly agreement: number
  /** A share of the work that a text with no evidence for its best reading gets. */
  readonly patience: number
  /** A share of the most work that any text gets. */
  readonly budget: number
}

const RULES: Readonly<Record<Effort, StoppingRule>> = {
  quick: { agreement: T('qa', 2), patience: 0.05, budget: 0.1 },
  normal: { agreement: T('na', 2), patience: 1, budget: 1 },
  thorough: { agreement: 6, patience: 10, budget: 10 }
}

/** Spaces rule out so much that a spaced text needs far less search. */
const PATIENCE = {
  words: T('pw', 40) * MS,
  ignored: T('pi', 400) * MS,
  enciphered: T('pe', 200) * MS
}
const BUDGET = {
  words: T('bw', 200) * MS,
  ignored: T('bi', 800) * MS,
  enciphered: T('be', 600) * MS
}
/** The more a reading saves, the less likely is a better one elsewhere: patience halves every so many bits. */
const EVIDENCE_HALVING = T('eh', 20)
/** A reading this fluent, with this much evidence, is readable without a second opinion. */
const READABLE_FLUENCY = T('rf', 1.5)
const CLOSE_FLUENCY = 1.1
const AMPLE_EVIDENCE = T('amp', 130)
const READABLE_EVIDENCE = T('re', 30)

/** Whether the best reading is surely language, and no other guess need be tried. */
export function isConvincing({ fluency, evidence }: Contender): boolean {
  return fluency >= READABLE_FLUENCY
    ? evidence >= READABLE_EVIDENCE
    : fluency >= CLOSE_FLUENCY && evidence >= AMPLE_EVIDENCE
}

/** Whether the best reading is at least close to language, so that a far-fetched guess will not beat it. */
export function isFluent({ fluency }: Contender): boolean {
  return fluency >= CLOSE_FLUENCY
}

/** Whether a contender has had the search that an effort asks for. */
export function isSettled(contender: Contender, effort: Effort): boolean {
  const { guess, chains, work, restarts, agreement, evidence } = contender
  if (contender.isExhausted) return true
  if (guess.space.singleRun || !contender.hasRestarted) return false
  if (effort === 'quick' && agreement > 0 && isConvincing(contender)) return true

  const rule = RULES[effort]
  const { spaces } = guess.job.problem
  // Many narrow searches are worth less than one wide one, so more chains get more work in all.
  const share = work / Math.sqrt(chains.length)
  if (share >= rule.budget * BUDGET[spaces]) return true
  const patience =
    rule.patience * PATIENCE[spaces] * 2 ** (-Math.max(0, evidence) / EVIDENCE_HALVING)
  // Only a chain's later restarts score all the neighbours of their best key.
  return agreement >= rule.agreement && share >= patience && restarts > chains.length
}
