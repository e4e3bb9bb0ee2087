import { COST_PER_BIT } from './cost'
import { FIRST_WORD } from './tokens'

export const DIMENSIONS = 64
/** The last few words each have a gate of their own. One more gate is for the topic. */
export const NEAR_WORDS = 3
export const GATE_COUNT = NEAR_WORDS + 1
/** The topic is the sum of all earlier words' vectors, which fades by this much a word. */
export const FADING = 0.93
/** Vectors are stored as signed bytes, in units of this. */
export const VECTOR_UNIT = 1 / 32

export interface VectorTables {
  /** By row: what a word says of those after it, and what it wants of those before. */
  readonly sayingVectors: Uint8Array
  readonly wantingVectors: Uint8Array
  readonly vectorGates: Float64Array
}

/** Where a word's vectors start. Unknown and rare words share the first row. */
export function rowOf(token: number, rowCount: number): number {
  const row = token - FIRST_WORD + 1
  return row > 0 && row < rowCount ? row * DIMENSIONS : 0
}

export function dot(
  one: Float32Array | Int8Array,
  oneStart: number,
  other: Float32Array,
  otherStart: number
): number {
  let sum = 0
  for (let axis = 0; axis < DIMENSIONS; axis++) {
    sum += one[oneStart + axis] * other[otherStart + axis]
  }
  return sum
}

/** What the words before each place of a passage say of it. */
export class Contexts {
  readonly vectors: Float32Array
  readonly topics: Float32Array

  constructor(maxLength: number) {
    this.vectors = new Float32Array(maxLength * DIMENSIONS)
    this.topics = new Float32Array(maxLength * DIMENSIONS)
  }

  read(rows: Int32Array, saying: Float32Array | Int8Array, gates: Float64Array): void {
    const { vectors, topics } = this
    for (let at = 1, place = DIMENSIONS; at < rows.length; at++, place += DIMENSIONS) {
      const last = rows[at - 1]
      for (let axis = 0; axis < DIMENSIONS; axis++) {
        topics[place + axis] = FADING * topics[place - DIMENSIONS + axis] + saying[last + axis]
        vectors[place + axis] = gates[NEAR_WORDS * DIMENSIONS + axis] * topics[place + axis]
      }
      for (let back = 0; back < NEAR_WORDS && back < at; back++) {
        const row = rows[at - 1 - back]
        for (let axis = 0; axis < DIMENSIONS; axis++) {
          vectors[place + axis] += gates[back * DIMENSIONS + axis] * saying[row + axis]
        }
      }
    }
  }
}

/**
 * A log-bilinear model of words in context. Unlike trigrams, it knows that like words keep like
 * company, and what a text is about: that bidding suits an auction, and dimming does not.
 */
export class WordVectors {
  private readonly saying: Int8Array
  private readonly wanting: Int8Array
  private readonly gates: Float64Array

  constructor({ sayingVectors, wantingVectors, vectorGates }: VectorTables) {
    const signed = ({ buffer, byteOffset, length }: Uint8Array): Int8Array =>
      new Int8Array(buffer, byteOffset, length)
    this.saying = signed(sayingVectors)
    this.wanting = signed(wantingVectors)
    this.gates = vectorGates
  }

  /** How much less some words cost in their order than by their frequencies alone. */
  saving(tokens: readonly number[]): number {
    const rows = Int32Array.from(tokens, (token) => rowOf(token, this.saying.length / DIMENSIONS))
    const contexts = new Contexts(rows.length)
    contexts.read(rows, this.saying, this.gates)
    let logOdds = 0
    for (let at = 1; at < rows.length; at++) {
      logOdds += dot(this.wanting, rows[at], contexts.vectors, at * DIMENSIONS)
    }
    return logOdds * VECTOR_UNIT ** 2 * Math.LOG2E * COST_PER_BIT
  }
}
