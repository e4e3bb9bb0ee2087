import { InputError } from '../input-error'
import { sum } from '../model/matrix/rows'
import type { Model } from '../model/model'
import { ScoredText } from './coding/surprise'
import { mostDeciding, rank, type Rank } from './posterior'

export interface Identification {
  /** Likeliest first. */
  readonly ranking: readonly (Rank & { bitsPerSymbol: number; unknownLetters: number })[]
  /** Summed over each word's occurrences. */
  readonly decidingWords: readonly { word: string; lead: number }[]
}

/**
 * Ranks models as a text's source, with equal priors. All are charged for the same characters:
 * every letter, and whatever else all of them have a symbol for.
 */
export function identify(models: readonly Model[], text: string): Identification {
  if (models.length < 2) throw new InputError('Choose at least two models to compare.')
  const scored = new ScoredText(text)
  const surprises = models.map((model) => scored.surprises(model))
  let symbols = 0
  for (let offset = 0; offset < text.length; offset++) {
    if (surprises.every(({ bits }) => !Number.isNaN(bits[offset]))) symbols++
    else for (const { bits } of surprises) bits[offset] = 0
  }
  if (surprises.every(({ unknownLetters }) => unknownLetters * 2 >= symbols)) {
    throw new InputError('None of these models has symbols for most of this text.')
  }

  const ranking = rank(
    surprises.map(({ bits, unknownLetters }, index) => ({
      name: models[index].name,
      logLikelihood: -sum(bits) * Math.LN2,
      bitsPerSymbol: sum(bits) / symbols,
      unknownLetters,
      bits
    }))
  )
  const [winner, runnerUp] = ranking
  const leads = new Map<string, number>()
  for (const { 0: written, index } of text.matchAll(/[\p{L}\p{M}]+/gu)) {
    // The character after a word says how likely it was to end there.
    const span = [index, index + written.length + 1] as const
    const lead = sum(runnerUp.bits.subarray(...span)) - sum(winner.bits.subarray(...span))
    const word = written.toLowerCase()
    leads.set(word, (leads.get(word) ?? 0) + lead * Math.LN2)
  }
  return {
    ranking: ranking.map(({ bits, ...candidate }) => candidate),
    decidingWords: mostDeciding([...leads].map(([word, lead]) => ({ word, lead })))
  }
}
