/** A stretch of the token stream that counts `weight` times. It ends where the next one starts. */
export interface WeightedStretch {
  readonly start: number
  readonly weight: number
}

export interface TrigramVisitor {
  /** Called for each distinct trigram of a bigram, before `bigram` is called for that bigram. */
  trigram(older: number, count: number, weight: number, contextWeight: number): void
  bigram(token: number, count: number, weight: number): void
}

/** Every trigram of a token stream, grouped by its middle token and sorted. */
export class TrigramCounts {
  /** For each token, how much it weighs as the middle of a trigram. */
  readonly tokenWeights: Float64Array
  private readonly groupStarts: Int32Array
  /** The last token, the first and the weight's index, packed as digits so that one sort serves. */
  private readonly packed: Float64Array
  private readonly weights: number[]
  private readonly contextWeights: Float64Array

  constructor(
    stream: Int32Array,
    stretches: readonly WeightedStretch[],
    readonly tokenCount: number
  ) {
    const weights = (this.weights = [...new Set(stretches.map(({ weight }) => weight))])
    const starts = (this.groupStarts = new Int32Array(tokenCount + 1))
    for (let at = 1; at < stream.length - 1; at++) starts[stream[at] + 1]++
    for (let token = 0; token < tokenCount; token++) starts[token + 1] += starts[token]

    const packed = (this.packed = new Float64Array(starts[tokenCount]))
    this.tokenWeights = new Float64Array(tokenCount)
    this.contextWeights = new Float64Array(tokenCount)
    const next = starts.slice()
    stretches.forEach(({ start, weight }, index) => {
      const end = Math.min(stretches.at(index + 1)?.start ?? Infinity, stream.length - 1)
      const weightIndex = weights.indexOf(weight)
      for (let at = Math.max(1, start); at < end; at++) {
        const outer = stream[at + 1] * tokenCount + stream[at - 1]
        packed[next[stream[at]]++] = outer * weights.length + weightIndex
        this.tokenWeights[stream[at]] += weight
      }
    })
    for (let token = 0; token < tokenCount; token++) this.group(token).sort()
  }

  /** Visits the bigrams that start with `previous`, and the trigrams that have it in the middle. */
  visit(previous: number, visitor: TrigramVisitor): void {
    const { weights, contextWeights, tokenCount } = this
    const group = this.group(previous)
    const outerAt = (at: number): number => Math.floor(group[at] / weights.length)
    const weightAt = (at: number, outer: number): number =>
      weights[group[at] - outer * weights.length]
    const olderOf = (outer: number): number => outer - Math.floor(outer / tokenCount) * tokenCount

    for (let at = 0; at < group.length; at++) contextWeights[olderOf(outerAt(at))] = 0
    for (let at = 0; at < group.length; at++) {
      const outer = outerAt(at)
      contextWeights[olderOf(outer)] += weightAt(at, outer)
    }
    for (let at = 0; at < group.length;) {
      const token = Math.floor(outerAt(at) / tokenCount)
      const bigramEnd = (token + 1) * tokenCount * weights.length
      const bigramStart = at
      let bigramWeight = 0
      while (at < group.length && group[at] < bigramEnd) {
        const outer = outerAt(at)
        const trigramEnd = (outer + 1) * weights.length
        const trigramStart = at
        let weight = 0
        while (at < group.length && group[at] < trigramEnd) weight += weightAt(at++, outer)
        const older = olderOf(outer)
        visitor.trigram(older, at - trigramStart, weight, contextWeights[older])
        bigramWeight += weight
      }
      visitor.bigram(token, at - bigramStart, bigramWeight)
    }
  }

  private group(token: number): Float64Array {
    return this.packed.subarray(this.groupStarts[token], this.groupStarts[token + 1])
  }
}
