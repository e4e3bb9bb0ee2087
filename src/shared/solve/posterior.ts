import { COST_PER_BIT } from '../model/language/cost'
import type { Key } from '../search/problem'
import type { Finding } from '../search/run'
import type { Contender } from './contender'

/** The model is surer than it should be. This much flattening calibrates it on held-out text. */
const TEMPERATURE = 1.3
/** The readings that no chain found weigh as much as one with this much evidence. */
const UNFOUND_EVIDENCE = -8
const UNFOUND_TEMPERATURE = 4

export interface WeightedKey {
  readonly key: Key
  readonly probability: number
}

/** Probabilities in proportion to the flattened posterior, and summing to `total`. */
export function weigh(findings: readonly Finding[], total = 1): WeightedKey[] {
  const least = findings.reduce((lowest, { cost }) => Math.min(lowest, cost), Infinity)
  const weights = findings.map(({ cost }) => 2 ** ((least - cost) / COST_PER_BIT / TEMPERATURE))
  const sum = weights.reduce((all, weight) => all + weight, 0)
  return findings.map(({ key }, index) => ({ key, probability: (total * weights[index]) / sum }))
}

/** The distinct keys that all chains found, best first. What is left of 1 is for unfound ones. */
export function posterior(contender: Contender): WeightedKey[] {
  const { guess, evidence, keyBits } = contender
  const pinnedBits = (keyBits * guess.pins.size) / guess.job.problem.slotCount
  const unfoundOdds = 2 ** ((UNFOUND_EVIDENCE - evidence - pinnedBits) / UNFOUND_TEMPERATURE)
  return weigh(contender.findings(), 1 / (1 + unfoundOdds))
}
