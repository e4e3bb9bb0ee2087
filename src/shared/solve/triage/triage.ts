import { FAMILIES, KINDS, type Kind } from '../../ciphers/kinds'
import type { Ciphertext } from '../../text/split'
import { featuresOf, latinPlaces, MIN_TRIAGED_LENGTH, STATISTICS } from './statistics'
import WEIGHTS from './weights.json'

const MAX_SIGNS = 3
/** A statistic is named if it is at least this high, and multiplies a kind's odds by e to this. */
const LEAST_SIGN = { value: 1, effect: 0.8 }

/** What a text's statistics say of one kind, before any search. */
export interface Suspicion {
  readonly kind: Kind
  readonly probability: number
  /** The statistics that speak for it, in words, the strongest first. */
  readonly signs: readonly string[]
}

const CLASSES = Object.entries<readonly number[]>(WEIGHTS)

/** The probability of each class under a multinomial logistic model. */
export function softmax(
  weights: readonly (readonly number[])[],
  features: readonly number[]
): number[] {
  const scores = weights.map((row) =>
    features.reduce((sum, feature, at) => sum + feature * row[at], 0)
  )
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - best))
  const total = odds.reduce((sum, each) => sum + each, 0)
  return odds.map((each) => each / total)
}

function signsOf(row: readonly number[], features: readonly number[]): string[] {
  const effectOf = (at: number): number => row[at] * features[at]
  return STATISTICS.map(({ sign }, at) => ({
    sign,
    value: features[at],
    effect: effectOf(at) + effectOf(at + STATISTICS.length)
  }))
    .filter(({ value, effect }) => value >= LEAST_SIGN.value && effect >= LEAST_SIGN.effect)
    .sort((a, b) => b.effect - a.effect)
    .slice(0, MAX_SIGNS)
    .map(({ sign }) => sign)
}

function judge({ symbols, sequence }: Ciphertext): Suspicion[] {
  const places = latinPlaces(symbols)
  if (!places || sequence.length < MIN_TRIAGED_LENGTH) return []
  const features = featuresOf(new Uint8Array(sequence).map((symbol) => places[symbol]))
  const chances = softmax(
    CLASSES.map(([, row]) => row),
    features
  )
  return CLASSES.flatMap(([name, row], index) => {
    const kind = KINDS.find((each) => each === name)
    return kind ? { kind, probability: chances[index], signs: signsOf(row, features) } : []
  }).sort((a, b) => b.probability - a.probability)
}

const judged = new WeakMap<Ciphertext, readonly Suspicion[]>()

/**
 * The kinds that write in the letters a–z, likeliest first. None, for a text in other symbols. The
 * weights come from `scripts/fit-triage.ts`.
 */
export function triage(ciphertext: Ciphertext): readonly Suspicion[] {
  const suspicions = judged.get(ciphertext) ?? judge(ciphertext)
  judged.set(ciphertext, suspicions)
  return suspicions
}

/** A kind that the statistics say nothing of is given a fair chance. */
const UNJUDGED_CHANCE = 0.1
/** Below this, a kind is left out of the heats, unless it is a favourite. */
export const LEAST_CHANCE = 0.002

export function chanceOf(kind: Kind, ciphertext: Ciphertext): number {
  return triage(ciphertext).find((each) => each.kind === kind)?.probability ?? UNJUDGED_CHANCE
}

/** A kind's chance once all but some kinds have been tried in vain. The text may still be noise. */
export function chanceAmong(left: readonly Kind[], kind: Kind, ciphertext: Ciphertext): number {
  const spent = triage(ciphertext).reduce(
    (sum, each) => sum + (left.includes(each.kind) ? 0 : each.probability),
    0
  )
  return Math.min(1, chanceOf(kind, ciphertext) / Math.max(LEAST_CHANCE, 1 - spent))
}

/** Whether a text may give each letter one symbol of its own, whatever became of its spaces. */
export function mayBeOneAlphabet(ciphertext: Ciphertext, leastChance = LEAST_CHANCE): boolean {
  const plain = triage(ciphertext).filter(({ kind }) => !FAMILIES[kind].sharesLetters)
  return plain.length === 0 || plain[0].probability >= leastChance
}
