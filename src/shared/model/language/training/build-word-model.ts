import { storedCost } from '../cost'
import { CostHash } from '../cost-hash'
import { isMark, NO_TOKEN } from '../tokens'
import { BACKOFF, type WordTables } from '../word-model'
import type { TrigramCounts } from './trigram-counts'

/** What an n-gram seen once, twice or more gives up to shorter ones. */
const DISCOUNTS = [0, 0.85, 1.25, 1.6]
/** Kept contexts for each kept trigram, about. Each takes a hash entry for its back-off cost. */
const CONTEXT_SHARE = 0.45
const GAIN_BINS_PER_BIT = 16
const GAIN_BINS = 64 * GAIN_BINS_PER_BIT

interface Gram {
  readonly older: number
  readonly token: number
  readonly count: number
  readonly weight: number
  readonly contextWeight: number
}

function discounted(count: number, weight: number): number {
  return weight * (1 - DISCOUNTS[Math.min(count, DISCOUNTS.length - 1)] / count)
}

/** The bits that an n-gram would save on the training text, as a histogram bin. */
function gainBin(count: number, weight: number, contextWeight: number, shorter: number): number {
  const own = discounted(count, weight)
  const gain = own * Math.log2(1 + own / contextWeight / shorter)
  return Math.min(GAIN_BINS - 1, Math.floor(gain * GAIN_BINS_PER_BIT))
}

type BigramVisitor = (bigram: Gram, bin: number, trigrams: readonly Gram[], bins: number[]) => void

/** Visits each bigram of `previous` with its repeated trigrams, and the gain bin of each. */
function visitGains(
  counts: TrigramCounts,
  totalWeight: number,
  previous: number,
  visit: BigramVisitor
): void {
  const contextWeight = counts.tokenWeights[previous]
  let trigrams: Gram[] = []
  counts.visit(previous, {
    trigram(older, count, weight, contextWeight) {
      if (count > 1) trigrams.push({ older, token: NO_TOKEN, count, weight, contextWeight })
    },
    bigram(token, count, weight) {
      const frequency = counts.tokenWeights[token] / totalWeight
      const bins = trigrams.map((gram) =>
        gainBin(gram.count, gram.weight, gram.contextWeight, weight / contextWeight)
      )
      const bin = gainBin(count, weight, contextWeight, frequency)
      visit({ older: NO_TOKEN, token, count, weight, contextWeight }, bin, trigrams, bins)
      if (trigrams.length > 0) trigrams = []
    }
  })
}

/** The lowest gain bin such that the n-grams from it up take at most `maxEntries`. */
function lowestKeptBin(counts: TrigramCounts, totalWeight: number, maxEntries: number): number {
  const entries = new Float64Array(GAIN_BINS)
  for (let previous = 0; previous < counts.tokenCount; previous++) {
    visitGains(counts, totalWeight, previous, (_bigram, bin, _trigrams, bins) => {
      entries[bin]++
      for (const trigramBin of bins) entries[trigramBin] += 1 + CONTEXT_SHARE
    })
  }
  let bin = GAIN_BINS
  let room = maxEntries
  while (bin > 1 && (room -= entries[bin - 1]) >= 0) bin--
  return bin
}

/** The n-grams kept around one middle token, each with its own share of its context's weight. */
interface Kept {
  readonly bigrams: Map<number, number>
  readonly trigrams: Gram[]
  /** The weight that trigrams left to the bigrams, and the part that those left to the unigrams. */
  bigramWeight: number
  backoffWeight: number
}

function keep(
  counts: TrigramCounts,
  totalWeight: number,
  previous: number,
  lowestBin: number,
  leaveToUnigram: (token: number, weight: number) => void
): Kept {
  const kept: Kept = { bigrams: new Map(), trigrams: [], bigramWeight: 0, backoffWeight: 0 }
  visitGains(counts, totalWeight, previous, (bigram, bin, trigrams, bins) => {
    let { weight } = bigram
    trigrams.forEach((trigram, index) => {
      if (bins[index] < lowestBin) return
      const own = discounted(trigram.count, trigram.weight)
      kept.trigrams.push({ ...trigram, token: bigram.token, weight: own })
      weight -= own
    })
    const count = Math.max(1, Math.round((bigram.count * weight) / bigram.weight))
    const own = bin < lowestBin ? 0 : discounted(count, weight)
    if (own > 0) kept.bigrams.set(bigram.token, own)
    kept.bigramWeight += weight
    kept.backoffWeight += weight - own
    leaveToUnigram(bigram.token, weight - own)
  })
  return kept
}

function normalisedCosts(weights: Float64Array): Uint8Array {
  const total = weights.reduce((sum, weight) => sum + weight)
  return Uint8Array.from(weights, (weight) => storedCost(weight / total))
}

/**
 * Interpolated Kneser–Ney, pruned to about `maxEntries` by the bits that each n-gram saves. Each
 * order is counted from exactly the weight that the order above gave up, whether by discount or by
 * pruning, so the pruned model stays a good one.
 */
export function buildWordModel(
  counts: TrigramCounts,
  maxEntries: number
): Omit<WordTables, 'spacingCosts'> {
  const { tokenCount, tokenWeights } = counts
  const totalWeight = tokenWeights.reduce((sum, weight) => sum + weight)
  const lowestBin = lowestKeptBin(counts, totalWeight, maxEntries)

  // Half a sighting each keeps the marks that the text lacked possible.
  const unigramWeights = new Float64Array(tokenCount).fill(0.5)
  const pauseWeights = new Float64Array(tokenCount)
  const resumeWeights = tokenWeights.map((weight) => (weight / totalWeight) * tokenCount)
  let entryCount = 0
  for (let previous = 0; previous < tokenCount; previous++) {
    const { bigrams, trigrams } = keep(counts, totalWeight, previous, lowestBin, (token, left) => {
      unigramWeights[token] += left
    })
    entryCount += bigrams.size + trigrams.length + new Set(trigrams.map(({ older }) => older)).size
    counts.visit(previous, {
      trigram() {},
      bigram(token, _count, weight) {
        if (isMark(token)) pauseWeights[previous] += weight
        else if (isMark(previous)) resumeWeights[token] += weight
      }
    })
  }

  const unigramTotal = unigramWeights.reduce((sum, weight) => sum + weight)
  const hash = CostHash.sizedFor(entryCount)
  const backoffCosts = new Uint8Array(tokenCount)
  for (let previous = 0; previous < tokenCount; previous++) {
    if (tokenWeights[previous] === 0) continue
    const kept = keep(counts, totalWeight, previous, lowestBin, () => {})
    const bigramProbability = (token: number): number =>
      ((kept.bigrams.get(token) ?? 0) +
        (kept.backoffWeight * unigramWeights[token]) / unigramTotal) /
      kept.bigramWeight
    backoffCosts[previous] = storedCost(kept.backoffWeight / kept.bigramWeight)
    for (const token of kept.bigrams.keys()) {
      hash.set(NO_TOKEN, previous, token, storedCost(bigramProbability(token)))
    }
    const backoffs = new Map<number, number>()
    for (const { older, weight, contextWeight } of kept.trigrams) {
      backoffs.set(older, (backoffs.get(older) ?? 1) - weight / contextWeight)
    }
    for (const [older, backoff] of backoffs) hash.set(older, previous, BACKOFF, storedCost(backoff))
    for (const { older, token, weight, contextWeight } of kept.trigrams) {
      const shorter = (backoffs.get(older) ?? 1) * bigramProbability(token)
      hash.set(older, previous, token, storedCost(weight / contextWeight + shorter))
    }
  }

  const pauseRate = pauseWeights.reduce((sum, weight) => sum + weight) / totalWeight
  return {
    frequencyCosts: normalisedCosts(tokenWeights),
    unigramCosts: normalisedCosts(unigramWeights),
    backoffCosts,
    pauseCosts: Uint8Array.from(pauseWeights, (weight, token) =>
      storedCost((weight + pauseRate) / (tokenWeights[token] + 1))
    ),
    resumeCosts: normalisedCosts(resumeWeights),
    hashedCosts: hash.slots
  }
}
