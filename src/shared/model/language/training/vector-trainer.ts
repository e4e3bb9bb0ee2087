import { Random } from '../../../random'
import { FIRST_WORD, UNKNOWN_WORD } from '../tokens'
import {
  Contexts,
  DIMENSIONS,
  dot,
  FADING,
  GATE_COUNT,
  NEAR_WORDS,
  rowOf,
  VECTOR_UNIT,
  type VectorTables
} from '../word-vectors'
import type { WeightedStretch } from './sort-sightings'

const MAX_ROWS = 24_000
const PASSAGE_LENGTH = 48
/** How often text of weight 1 is read. */
const READINGS = 2
/** Each word is told from this many impostors, drawn by frequency from a pool of this size. */
const IMPOSTORS = 6
const POOL_SIZE = 1 << 22
const FIRST_RATE = 0.1
/** Every word moves the gates, so each moves them little. */
const GATE_RATE_SHARE = 0.002
const FIRST_SPREAD = 0.15
const TOPIC_GATE = 0.2

/** A table of vectors, in which a row learns more slowly the more it has learned. */
class Rows {
  readonly values: Float32Array
  private readonly experience: Float32Array

  constructor(rowCount: number) {
    this.values = new Float32Array(rowCount * DIMENSIONS)
    this.experience = new Float32Array(rowCount).fill(1)
  }

  /** Adds a multiple of the vector at `start`. */
  move(row: number, vectors: Float32Array, start: number, multiple: number, rate: number): void {
    const { values, experience } = this
    const index = row / DIMENSIONS
    const step = (rate * multiple) / Math.sqrt(Math.sqrt(experience[index]))
    let squares = 0
    for (let axis = 0; axis < DIMENSIONS; axis++) {
      values[row + axis] += step * vectors[start + axis]
      squares += vectors[start + axis] * vectors[start + axis]
    }
    experience[index] += (multiple * multiple * squares) / DIMENSIONS
  }

  stored(): Uint8Array {
    const units = this.values.map((value) => Math.round(value / VECTOR_UNIT))
    return new Uint8Array(units.map((value) => Math.max(-127, Math.min(127, value))))
  }
}

/** Noise-contrastive estimation, by stochastic gradient descent. */
class VectorTrainer {
  readonly saying: Rows
  readonly wanting: Rows
  readonly gates = new Float64Array(GATE_COUNT * DIMENSIONS).fill(TOPIC_GATE)
  private readonly contexts = new Contexts(PASSAGE_LENGTH)
  /** By place: the way that its context should move. */
  private readonly pulls = new Float32Array((PASSAGE_LENGTH + NEAR_WORDS) * DIMENSIONS)
  private readonly topicPull = new Float32Array(DIMENSIONS)
  private readonly wordPull = new Float32Array(DIMENSIONS)

  constructor(
    rowCount: number,
    private readonly impostors: Int32Array,
    private readonly random: Random
  ) {
    const signed = (): number => 2 * random.fraction() - 1
    this.saying = new Rows(rowCount)
    this.wanting = new Rows(rowCount)
    this.saying.values.set(this.saying.values.map(() => FIRST_SPREAD * signed()))
    this.gates.set(Array.from({ length: NEAR_WORDS * DIMENSIONS }, signed))
  }

  learn(rows: Int32Array, rate: number): void {
    this.contexts.read(rows, this.saying.values, this.gates)
    this.pulls.fill(0)
    let drawn = this.random.below(this.impostors.length - PASSAGE_LENGTH * IMPOSTORS)
    for (let at = 1; at < rows.length; at++) {
      this.contrast(rows[at], at * DIMENSIONS, 1, rate)
      for (let count = 0; count < IMPOSTORS; count++) {
        this.contrast(this.impostors[drawn++], at * DIMENSIONS, 0, rate)
      }
    }
    this.topicPull.fill(0)
    for (let at = rows.length - 2; at >= 0; at--) this.blame(rows[at], (at + 1) * DIMENSIONS, rate)
  }

  /** @param truth 1 for the word that stood at the place, and 0 for an impostor. */
  private contrast(row: number, place: number, truth: number, rate: number): void {
    const { wanting, pulls } = this
    const { vectors } = this.contexts
    const { values } = wanting
    const error = truth - 1 / (1 + IMPOSTORS * Math.exp(-dot(values, row, vectors, place)))
    for (let axis = 0; axis < DIMENSIONS; axis++) pulls[place + axis] += error * values[row + axis]
    wanting.move(row, vectors, place, error, rate)
  }

  /** Passes the pulls of the places from `next` on back to the word before them. */
  private blame(row: number, next: number, rate: number): void {
    const { gates, pulls, topicPull, wordPull } = this
    const { topics } = this.contexts
    const { values } = this.saying
    const gateRate = rate * GATE_RATE_SHARE
    for (let axis = 0, gate = NEAR_WORDS * DIMENSIONS; axis < DIMENSIONS; axis++, gate++) {
      wordPull[axis] = topicPull[axis] = FADING * topicPull[axis] + gates[gate] * pulls[next + axis]
      gates[gate] += gateRate * pulls[next + axis] * topics[next + axis]
    }
    for (let gate = 0; gate < NEAR_WORDS * DIMENSIONS; gate++) {
      const axis = gate % DIMENSIONS
      wordPull[axis] += gates[gate] * pulls[next + gate]
      gates[gate] += gateRate * pulls[next + gate] * values[row + axis]
    }
    this.saying.move(row, wordPull, 0, 1, rate)
  }
}

/** The words' rows, cut into passages. Each is listed once for each time that it is to be read. */
function passagesOf(
  stream: Int32Array,
  stretches: readonly WeightedStretch[],
  rowCount: number
): Int32Array[] {
  return stretches.flatMap(({ start, weight }, index) => {
    const rows = stream
      .subarray(start, stretches.at(index + 1)?.start)
      .filter((token) => token === UNKNOWN_WORD || token >= FIRST_WORD)
      .map((token) => rowOf(token, rowCount))
    const passages = Array.from({ length: Math.ceil(rows.length / PASSAGE_LENGTH) }, (_, passage) =>
      rows.subarray(passage * PASSAGE_LENGTH, (passage + 1) * PASSAGE_LENGTH)
    )
    return new Array<Int32Array[]>(Math.ceil(weight * READINGS)).fill(passages).flat()
  })
}

/** The same text always gives the same vectors. Marks are left out, as unspaced text has none. */
export function trainVectors(
  stream: Int32Array,
  stretches: readonly WeightedStretch[],
  wordCount: number
): VectorTables {
  const random = new Random(0)
  const rowCount = Math.min(MAX_ROWS, wordCount + 1)
  const passages = random.shuffle(passagesOf(stream, stretches, rowCount))
  const impostors = new Int32Array(POOL_SIZE).map(() => {
    const passage = passages[random.below(passages.length)]
    return passage[random.below(passage.length)]
  })
  const trainer = new VectorTrainer(rowCount, impostors, random)
  passages.forEach((rows, done) => {
    trainer.learn(rows, FIRST_RATE * (1 - done / passages.length))
  })
  return {
    sayingVectors: trainer.saying.stored(),
    wantingVectors: trainer.wanting.stored(),
    vectorGates: trainer.gates
  }
}
