import {
  middlesOf,
  OLDER,
  SIGHTING_SIZE,
  sortSightings,
  TOKEN,
  WEIGHT_INDEX,
  type Sightings,
  type WeightedStretch
} from './sort-sightings'

/** The distinct bigrams, sorted. An index into these arrays is called a bigram. */
interface Bigrams {
  /** Those that start with token t run from `starts[t]` up to `starts[t + 1]`. */
  readonly starts: Int32Array
  /** The second token. */
  readonly tokens: Int32Array
  readonly counts: Int32Array
  readonly weights: Float64Array
}

/** The trigrams seen more than once, sorted. An index into these arrays is called a trigram. */
interface Trigrams {
  /** Those that end with bigram b run from `starts[b]` up to `starts[b + 1]`. */
  readonly starts: Int32Array
  /** The first token. */
  readonly olders: Int32Array
  readonly counts: Int32Array
  readonly weights: Float64Array
  /** The weight of the first two tokens, whatever follows them. */
  readonly contextWeights: Float64Array
}

/** The bigrams and trigrams of a token stream. */
export class TrigramCounts {
  /** For each token, how much it weighs as the middle of a trigram. */
  readonly tokenWeights: Float64Array
  readonly bigrams: Bigrams
  readonly trigrams: Trigrams
  bigramCount = 0
  trigramCount = 0

  constructor(
    stream: Int32Array,
    stretches: readonly WeightedStretch[],
    readonly tokenCount: number
  ) {
    const tokenWeights = (this.tokenWeights = new Float64Array(tokenCount))
    stretches.forEach(({ weight }, index) => {
      const { start, end } = middlesOf(stream, stretches, index)
      for (let at = start; at < end; at++) tokenWeights[stream[at]] += weight
    })

    // Room for the most that there can be. What is never written takes no memory.
    const mostBigrams = stream.length
    const mostTrigrams = stream.length >>> 1
    this.bigrams = {
      starts: new Int32Array(tokenCount + 1),
      tokens: new Int32Array(mostBigrams),
      counts: new Int32Array(mostBigrams),
      weights: new Float64Array(mostBigrams)
    }
    this.trigrams = {
      starts: new Int32Array(mostBigrams + 1),
      olders: new Int32Array(mostTrigrams),
      counts: new Int32Array(mostTrigrams),
      weights: new Float64Array(mostTrigrams),
      contextWeights: new Float64Array(mostTrigrams)
    }
    const sightings = sortSightings(stream, stretches, tokenCount)
    const contextWeights = new Float64Array(tokenCount)
    for (let previous = 0; previous < tokenCount; previous++) {
      this.tally(sightings, previous, contextWeights)
    }
  }

  /** Appends the n-grams around one middle token. `contextWeights` is zero before and after. */
  private tally(sightings: Sightings, previous: number, contextWeights: Float64Array): void {
    const { bigrams, trigrams } = this
    const { fields, weights } = sightings
    const start = sightings.starts[previous]
    const end = sightings.starts[previous + 1]
    for (let at = start; at < end; at += SIGHTING_SIZE) {
      contextWeights[fields[at + OLDER]] += weights[fields[at + WEIGHT_INDEX]]
    }
    for (let at = start; at < end;) {
      const bigram = this.bigramCount++
      const token = (bigrams.tokens[bigram] = fields[at + TOKEN])
      while (at < end && fields[at + TOKEN] === token) {
        const older = fields[at + OLDER]
        let count = 0
        let weight = 0
        while (at < end && fields[at + TOKEN] === token && fields[at + OLDER] === older) {
          count++
          weight += weights[fields[at + WEIGHT_INDEX]]
          at += SIGHTING_SIZE
        }
        bigrams.counts[bigram] += count
        bigrams.weights[bigram] += weight
        if (count === 1) continue
        const trigram = this.trigramCount++
        trigrams.olders[trigram] = older
        trigrams.counts[trigram] = count
        trigrams.weights[trigram] = weight
        trigrams.contextWeights[trigram] = contextWeights[older]
      }
      trigrams.starts[bigram + 1] = this.trigramCount
    }
    bigrams.starts[previous + 1] = this.bigramCount
    for (let at = start; at < end; at += SIGHTING_SIZE) contextWeights[fields[at + OLDER]] = 0
  }
}
