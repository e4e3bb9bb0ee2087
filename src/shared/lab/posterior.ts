import { sum } from '../model/matrix/rows'

/** How many of the words that decided a ranking are worth showing. */
const DECIDING_WORDS = 8

export interface Rank {
  readonly name: string
  /** The natural log of the evidence's probability under this candidate. */
  readonly logLikelihood: number
  readonly posterior: number
}

/** Bayes' rule, likeliest first. If no candidate can explain the evidence, every posterior is 0. */
export function rank<Candidate extends { logLikelihood: number; prior?: number }>(
  candidates: readonly Candidate[]
): (Candidate & { posterior: number })[] {
  const logJoint = ({ logLikelihood, prior = 1 }: Candidate): number =>
    logLikelihood + Math.log(prior)
  const ranked = candidates.toSorted((a, b) => logJoint(b) - logJoint(a) || 0)
  const best = logJoint(ranked[0])
  const weights = ranked.map((candidate) => Math.exp(logJoint(candidate) - best))
  const total = sum(weights)
  return ranked.map((candidate, place) => ({
    ...candidate,
    posterior: best === -Infinity ? 0 : weights[place] / total
  }))
}

/** The words that most favour the winner over the runner-up, by their log-likelihood ratio. */
export function mostDeciding<Word extends { lead: number }>(words: Iterable<Word>): Word[] {
  return [...words]
    .filter(({ lead }) => lead > 0)
    .sort((a, b) => b.lead - a.lead || 0)
    .slice(0, DECIDING_WORDS)
}
