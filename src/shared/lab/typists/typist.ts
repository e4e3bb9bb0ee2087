import { normalise } from '../../model/matrix/rows'
import type { Random } from '../../random'
import { MAX_TYPED_WORD_LENGTH } from '../limits'
import type { Bases, TypistProfile } from './profiles'

export const KEY_COUNT = 26
const FIRST_KEY = 'a'.charCodeAt(0)
/** Alignment may join two words. */
const LONGEST_WORD = 2 * MAX_TYPED_WORD_LENGTH
/** The forward probabilities are scaled up before they can underflow. */
const RESCALE_BELOW = 1e-100

/**
 * A hidden Markov model of typing one word, with a state for each of its letters and one for its
 * end. Each visit to a letter types one key of a ring of a–z. Words are in a–z, and not empty.
 */
export class Typist {
  private readonly repeat: number
  private readonly skipBase: number
  /** The probability of a key, by how far round the ring it is after the intended one. */
  private readonly keyByOffset: Float64Array
  /** At k, the weight of a move to the (k + 1)th state ahead. */
  private readonly moveWeights: Float64Array
  /** At k, the total weight of the moves to the next k states. */
  private readonly moveTotals = new Float64Array(LONGEST_WORD + 1)
  private readonly forward = new Float64Array(LONGEST_WORD)

  constructor({ hit, repeat }: Omit<TypistProfile, 'name'>, { keyBase, skipBase }: Bases) {
    this.repeat = repeat
    this.skipBase = skipBase
    const misses = new Float64Array(KEY_COUNT).map((_, offset) =>
      offset === 0 ? 0 : keyBase ** -Math.min(offset, KEY_COUNT - offset)
    )
    this.keyByOffset = normalise(misses).map((share, offset) => (offset ? share * (1 - hit) : hit))
    this.moveWeights = new Float64Array(LONGEST_WORD).map((_, ahead) => skipBase ** -(ahead + 1))
    this.moveWeights.forEach((weight, ahead) => {
      this.moveTotals[ahead + 1] = this.moveTotals[ahead] + weight
    })
  }

  /** ln Pr(typed | intended), by the forward algorithm. */
  logProbability(typed: string, intended: string): number {
    const { forward, repeat, skipBase, moveTotals, keyByOffset } = this
    const letters = intended.length
    forward.fill(0, 0, letters)
    let logScale = 0
    let scale = 1
    // Moves fall off geometrically, so one running sum holds all that arrives from earlier states.
    let arriving = 1 / moveTotals[letters]
    for (let position = 0; position < typed.length; position++) {
      const key = typed.charCodeAt(position) + KEY_COUNT
      let total = 0
      for (let letter = 0; letter < letters; letter++) {
        const before = forward[letter] * scale
        arriving /= skipBase
        const keyProbability = keyByOffset[(key - intended.charCodeAt(letter)) % KEY_COUNT]
        total += forward[letter] = (before * repeat + arriving) * keyProbability
        arriving += (before * (1 - repeat)) / moveTotals[letters - letter]
      }
      if (total === 0) return -Infinity
      arriving = 0
      scale = total < RESCALE_BELOW ? 1 / total : 1
      if (scale !== 1) logScale += Math.log(total)
    }
    for (let letter = 0; letter < letters; letter++) {
      arriving += (forward[letter] * scale * (1 - repeat)) / moveTotals[letters - letter]
      arriving /= skipBase
    }
    return logScale + Math.log(arriving)
  }

  /** One attempt at a word. */
  type(intended: string, random: Random): string {
    const move = (states: number): number => random.weighted(this.moveWeights.subarray(0, states))
    let typed = ''
    for (let letter = move(intended.length); letter < intended.length;) {
      const key = intended.charCodeAt(letter) - FIRST_KEY + random.weighted(this.keyByOffset)
      typed += String.fromCharCode(FIRST_KEY + (key % KEY_COUNT))
      if (random.fraction() >= this.repeat) letter += 1 + move(intended.length - letter)
    }
    return typed
  }
}
