/** A stretch of the token stream that counts `weight` times. It ends where the next one starts. */
export interface WeightedStretch {
  readonly start: number
  readonly weight: number
}

// A sighting's fields: the two tokens that its group does not imply, and its weight.
const NEXT_KEY = 0
const LATER_KEY = 1
export const WEIGHT_INDEX = 2
export const SIGHTING_SIZE = 3

// Once sorted, the group is the middle token, and those two fields hold the first and the last.
export const OLDER = NEXT_KEY
export const TOKEN = LATER_KEY

/** Every place where a trigram occurs, grouped by one of its tokens. */
export interface Sightings {
  /** The group of token t runs from offset `starts[t]` up to `starts[t + 1]`. */
  readonly starts: Int32Array
  readonly fields: Int32Array
  /** The distinct weights. */
  readonly weights: Float64Array
}

/** The places in a stretch that have a token on either side. */
export function middlesOf(
  stream: Int32Array,
  stretches: readonly WeightedStretch[],
  index: number
): { start: number; end: number } {
  return {
    start: Math.max(1, stretches[index].start),
    end: Math.min(stretches.at(index + 1)?.start ?? Infinity, stream.length - 1)
  }
}

/** Sorts by the middle token, the last, the first and the weight: a radix sort, a token a pass. */
export function sortSightings(
  stream: Int32Array,
  stretches: readonly WeightedStretch[],
  tokenCount: number
): Sightings {
  const byOlder = groupByOlder(stream, stretches, groupStarts(stream.subarray(0, -2), tokenCount))
  const spare = new Int32Array(byOlder.fields.length)
  const byToken = regroup(byOlder, groupStarts(stream.subarray(2), tokenCount), spare)
  return regroup(byToken, groupStarts(stream.subarray(1, -1), tokenCount), byOlder.fields)
}

function groupStarts(keys: Int32Array, tokenCount: number): Int32Array {
  const starts = new Int32Array(tokenCount + 1)
  for (let at = 0; at < keys.length; at++) starts[keys[at] + 1] += SIGHTING_SIZE
  for (let token = 0; token < tokenCount; token++) starts[token + 1] += starts[token]
  return starts
}

function groupByOlder(
  stream: Int32Array,
  stretches: readonly WeightedStretch[],
  starts: Int32Array
): Sightings {
  const weights = Float64Array.from(new Set(stretches.map(({ weight }) => weight)))
  const fields = new Int32Array(starts[starts.length - 1])
  const next = starts.slice()
  for (const [weightIndex, weight] of weights.entries()) {
    for (const [index, stretch] of stretches.entries()) {
      if (stretch.weight !== weight) continue
      const { start, end } = middlesOf(stream, stretches, index)
      for (let middle = start; middle < end; middle++) {
        const to = next[stream[middle - 1]]
        next[stream[middle - 1]] += SIGHTING_SIZE
        fields[to + NEXT_KEY] = stream[middle + 1]
        fields[to + LATER_KEY] = stream[middle]
        fields[to + WEIGHT_INDEX] = weightIndex
      }
    }
  }
  return { starts, fields, weights }
}

/** Moves the sightings into `fields`, grouped by their next key. Equals keep their order. */
function regroup(old: Sightings, starts: Int32Array, fields: Int32Array): Sightings {
  const { starts: oldStarts, fields: oldFields, weights } = old
  const next = starts.slice()
  for (let group = 0; group < oldStarts.length - 1; group++) {
    for (let from = oldStarts[group]; from < oldStarts[group + 1]; from += SIGHTING_SIZE) {
      const key = oldFields[from + NEXT_KEY]
      const to = next[key]
      next[key] += SIGHTING_SIZE
      fields[to + NEXT_KEY] = oldFields[from + LATER_KEY]
      fields[to + LATER_KEY] = group
      fields[to + WEIGHT_INDEX] = oldFields[from + WEIGHT_INDEX]
    }
  }
  return { starts, fields, weights }
}
