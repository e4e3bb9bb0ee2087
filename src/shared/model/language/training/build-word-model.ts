import { sum } from '../../matrix/rows'
import { storedCost } from '../cost'
import { BACKOFF, CostHash } from '../cost-hash'
import { isMark, NO_TOKEN } from '../tokens'
import type { WordTables } from '../word-model'
import type { TrigramCounts } from './trigram-counts'

/** What an n-gram seen once, twice or more gives up to shorter ones. */
const DISCOUNTS = [0, 0.85, 1.25, 1.6]
/** Kept contexts for each kept trigram, about. Each takes a hash entry for its back-off cost. */
const CONTEXT_SHARE = 0.45
const GAIN_BINS_PER_BIT = 16
const GAIN_BINS = 64 * GAIN_BINS_PER_BIT

function discounted(count: number, weight: number): number {
  return weight * (1 - DISCOUNTS[Math.min(count, DISCOUNTS.length - 1)] / count)
}

/** The bits that an n-gram would save on the training text, as a histogram bin. */
function gainBin(count: number, weight: number, contextWeight: number, shorter: number): number {
  const own = discounted(count, weight)
  const gain = own * Math.log2(1 + own / contextWeight / shorter)
  return Math.min(GAIN_BINS - 1, Math.floor(gain * GAIN_BINS_PER_BIT))
}

/** The gain bin of each bigram and of each trigram. */
interface Gains {
  readonly bigramBins: Uint16Array
  readonly trigramBins: Uint16Array
  /** For each bin, the hash entries that its n-grams would take. */
  readonly entries: Float64Array
}

function measureGains(counts: TrigramCounts, totalWeight: number): Gains {
  const { bigrams, trigrams, tokenWeights } = counts
  const bigramBins = new Uint16Array(counts.bigramCount)
  const trigramBins = new Uint16Array(counts.trigramCount)
  const entries = new Float64Array(GAIN_BINS)
  for (let previous = 0; previous < counts.tokenCount; previous++) {
    const contextWeight = tokenWeights[previous]
    for (let bigram = bigrams.starts[previous]; bigram < bigrams.starts[previous + 1]; bigram++) {
      const weight = bigrams.weights[bigram]
      const frequency = tokenWeights[bigrams.tokens[bigram]] / totalWeight
      bigramBins[bigram] = gainBin(bigrams.counts[bigram], weight, contextWeight, frequency)
      entries[bigramBins[bigram]]++
      for (
        let trigram = trigrams.starts[bigram];
        trigram < trigrams.starts[bigram + 1];
        trigram++
      ) {
        trigramBins[trigram] = gainBin(
          trigrams.counts[trigram],
          trigrams.weights[trigram],
          trigrams.contextWeights[trigram],
          weight / contextWeight
        )
        entries[trigramBins[trigram]] += 1 + CONTEXT_SHARE
      }
    }
  }
  return { bigramBins, trigramBins, entries }
}

/** The lowest gain bin such that the n-grams from it up take at most `maxEntries`. */
function lowestKeptBin({ entries }: Gains, maxEntries: number): number {
  let bin = GAIN_BINS
  let room = maxEntries
  while (bin > 1 && (room -= entries[bin - 1]) >= 0) bin--
  return bin
}

/** How the text's weight is shared out among the orders. A pruned n-gram has none. */
interface Shares {
  readonly trigramShares: Float64Array
  readonly bigramShares: Float64Array
  readonly unigramShares: Float64Array
  /** After each token, the weight that trigrams left to the bigrams, and that those left in turn. */
  readonly leftToBigrams: Float64Array
  readonly leftToUnigrams: Float64Array
  /** The kept n-grams, and the contexts of the kept trigrams. */
  readonly entryCount: number
}

function shareOut(counts: TrigramCounts, gains: Gains, lowestBin: number): Shares {
  const { bigrams, trigrams, tokenCount } = counts
  const trigramShares = new Float64Array(counts.trigramCount)
  const bigramShares = new Float64Array(counts.bigramCount)
  // Half a sighting each keeps the marks that the text lacked possible.
  const unigramShares = new Float64Array(tokenCount).fill(0.5)
  const leftToBigrams = new Float64Array(tokenCount)
  const leftToUnigrams = new Float64Array(tokenCount)
  const lastKeptBefore = new Int32Array(tokenCount).fill(NO_TOKEN)
  let entryCount = 0
  for (let previous = 0; previous < tokenCount; previous++) {
    for (let bigram = bigrams.starts[previous]; bigram < bigrams.starts[previous + 1]; bigram++) {
      let weight = bigrams.weights[bigram]
      for (
        let trigram = trigrams.starts[bigram];
        trigram < trigrams.starts[bigram + 1];
        trigram++
      ) {
        if (gains.trigramBins[trigram] < lowestBin) continue
        trigramShares[trigram] = discounted(trigrams.counts[trigram], trigrams.weights[trigram])
        weight -= trigramShares[trigram]
        const older = trigrams.olders[trigram]
        entryCount += lastKeptBefore[older] === previous ? 1 : 2
        lastKeptBefore[older] = previous
      }
      if (gains.bigramBins[bigram] >= lowestBin) {
        const count = Math.round((bigrams.counts[bigram] * weight) / bigrams.weights[bigram])
        bigramShares[bigram] = discounted(Math.max(1, count), weight)
        entryCount++
      }
      leftToBigrams[previous] += weight
      leftToUnigrams[previous] += weight - bigramShares[bigram]
      unigramShares[bigrams.tokens[bigram]] += weight - bigramShares[bigram]
    }
  }
  return { trigramShares, bigramShares, unigramShares, leftToBigrams, leftToUnigrams, entryCount }
}

/** The costs of the kept n-grams, and of backing off from the trigrams' contexts. */
function hashCosts({ bigrams, trigrams, tokenCount }: TrigramCounts, shares: Shares): CostHash {
  const { trigramShares, bigramShares, unigramShares, leftToBigrams, leftToUnigrams } = shares
  const unigramTotal = sum(unigramShares)
  const hash = CostHash.sizedFor(shares.entryCount)
  const ownProbability = (trigram: number): number =>
    trigramShares[trigram] / trigrams.contextWeights[trigram]

  for (let previous = 0; previous < tokenCount; previous++) {
    const start = bigrams.starts[previous]
    const end = bigrams.starts[previous + 1]
    const backoffs = new Map<number, number>()
    for (let trigram = trigrams.starts[start]; trigram < trigrams.starts[end]; trigram++) {
      if (trigramShares[trigram] === 0) continue
      const older = trigrams.olders[trigram]
      backoffs.set(older, (backoffs.get(older) ?? 1) - ownProbability(trigram))
    }
    for (const [older, backoff] of backoffs) hash.set(older, previous, BACKOFF, storedCost(backoff))

    for (let bigram = start; bigram < end; bigram++) {
      const token = bigrams.tokens[bigram]
      const fromUnigram = (leftToUnigrams[previous] * unigramShares[token]) / unigramTotal
      const probability = (bigramShares[bigram] + fromUnigram) / leftToBigrams[previous]
      if (bigramShares[bigram] > 0) hash.set(NO_TOKEN, previous, token, storedCost(probability))
      for (
        let trigram = trigrams.starts[bigram];
        trigram < trigrams.starts[bigram + 1];
        trigram++
      ) {
        if (trigramShares[trigram] === 0) continue
        const older = trigrams.olders[trigram]
        const fromBigram = (backoffs.get(older) ?? 1) * probability
        hash.set(older, previous, token, storedCost(ownProbability(trigram) + fromBigram))
      }
    }
  }
  return hash
}

/** How likely each token is to come before a mark, and after one. */
function pauseTables(
  { bigrams, tokenCount, tokenWeights }: TrigramCounts,
  totalWeight: number
): Pick<WordTables, 'pauseCosts' | 'resumeCosts'> {
  const pauseWeights = new Float64Array(tokenCount)
  const resumeWeights = tokenWeights.map((weight) => (weight / totalWeight) * tokenCount)
  for (let previous = 0; previous < tokenCount; previous++) {
    for (let bigram = bigrams.starts[previous]; bigram < bigrams.starts[previous + 1]; bigram++) {
      const token = bigrams.tokens[bigram]
      if (isMark(token)) pauseWeights[previous] += bigrams.weights[bigram]
      else if (isMark(previous)) resumeWeights[token] += bigrams.weights[bigram]
    }
  }
  const pauseRate = sum(pauseWeights) / totalWeight
  return {
    pauseCosts: storedCosts(
      pauseWeights.map((weight, token) => (weight + pauseRate) / (tokenWeights[token] + 1))
    ),
    resumeCosts: normalisedCosts(resumeWeights)
  }
}

function storedCosts(probabilities: Float64Array): Uint8Array {
  return new Uint8Array(probabilities.map(storedCost))
}

function normalisedCosts(weights: Float64Array): Uint8Array {
  const total = sum(weights)
  return storedCosts(weights.map((weight) => weight / total))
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
  const { tokenWeights } = counts
  const totalWeight = sum(tokenWeights)
  const gains = measureGains(counts, totalWeight)
  const shares = shareOut(counts, gains, lowestKeptBin(gains, maxEntries))
  const backoffs = shares.leftToUnigrams.map((left, token) =>
    tokenWeights[token] === 0 ? 1 : left / shares.leftToBigrams[token]
  )
  return {
    frequencyCosts: normalisedCosts(tokenWeights),
    unigramCosts: normalisedCosts(shares.unigramShares),
    backoffCosts: storedCosts(backoffs),
    ...pauseTables(counts, totalWeight),
    hashedCosts: hashCosts(counts, shares).slots
  }
}
