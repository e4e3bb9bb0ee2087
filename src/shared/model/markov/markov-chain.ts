import { InputError } from '../../input-error'
import type { Random } from '../../random'
import { MAX_MATRIX_SIZE, normalise } from '../matrix/rows'
import type { TransitionMatrix } from '../transition-matrix'
import { findChild, followerTotal, NO_NODE, ROOT, type GramTree } from './gram-tree'
import type { Smoothing } from './settings'
import { SymbolReader, type Symbols } from './symbol-reader'

export interface ChainSettings {
  readonly alphabet: readonly string[]
  readonly order: number
  readonly smoothing: Smoothing
}

/**
 * A Markov chain of order n. A history that was never followed by anything backs off to a shorter
 * one. Symbols are indices into the alphabet.
 */
export class MarkovChain {
  readonly alphabet: readonly string[]
  readonly order: number
  readonly smoothing: Smoothing
  private readonly totals: Float64Array

  constructor(
    settings: ChainSettings,
    private readonly tree: GramTree
  ) {
    this.alphabet = settings.alphabet
    this.order = settings.order
    this.smoothing = settings.smoothing
    this.totals = new Float64Array(tree.firstChild.length - 1).map((_, history) =>
      followerTotal(tree, history)
    )
  }

  /** A whole text, as this chain's symbols. */
  read(text: string): Symbols {
    return new SymbolReader(this.alphabet).read(text)
  }

  /** The probability of the symbol at `position`, given those before it. */
  probability(sequence: ArrayLike<number>, position: number): number {
    const { counts, firstChild } = this.tree
    const size = this.alphabet.length
    let probability = 1 / size
    for (let length = 0; length <= Math.min(this.order, position); length++) {
      const history = this.findHistory(sequence, position, length)
      if (history === NO_NODE) break
      const gram = findChild(this.tree, history, sequence[position])
      const count = gram === NO_NODE ? 0 : counts[gram]
      const total = this.totals[history]
      if (this.smoothing === 'none') probability = count / total
      else if (this.smoothing === 'add-one') probability = (count + 1) / (total + size)
      else {
        // Witten–Bell: the more different symbols follow a history, the likelier a new one is.
        const followers = firstChild[history + 1] - firstChild[history]
        probability = (count + followers * probability) / (total + followers)
      }
    }
    return probability
  }

  /**
   * Draws the symbol for `position`, in proportion to the counts after those before it. Smoothing
   * plays no part, since it would only add noise.
   */
  draw(sequence: ArrayLike<number>, position: number, random: Random): number {
    const { symbols, counts, firstChild } = this.tree
    let history = NO_NODE
    for (let length = Math.min(this.order, position); history === NO_NODE; length--) {
      history = this.findHistory(sequence, position, length)
    }
    const first = firstChild[history]
    return symbols[first + random.weighted(counts.subarray(first, firstChild[history + 1]))]
  }

  /** Each symbol's share of the training text. */
  frequencies(): Float64Array {
    return normalise(this.followerCounts(ROOT))
  }

  /** The probability of each symbol, given only the one before it. */
  matrix(): TransitionMatrix {
    const size = this.alphabet.length
    if (size > MAX_MATRIX_SIZE) {
      throw new InputError(
        `This model has ${size} symbols, and a transition matrix has at most ${MAX_MATRIX_SIZE}.`
      )
    }
    const probabilities = new Float64Array(size * size)
    for (let from = 0; from < size; from++) {
      const history = this.order > 0 ? this.findHistory([from], 1, 1) : NO_NODE
      // Unsmoothed counts go straight to `normalise`, which leaves an imported row as it came.
      const row =
        this.smoothing === 'none'
          ? normalise(this.followerCounts(history === NO_NODE ? ROOT : history))
          : this.alphabet.map((_, to) => this.probability([from, to], 1))
      probabilities.set(row, from * size)
    }
    return { alphabet: this.alphabet, probabilities }
  }

  private followerCounts(history: number): Float64Array {
    const { symbols, counts, firstChild } = this.tree
    const row = new Float64Array(this.alphabet.length)
    for (let child = firstChild[history]; child < firstChild[history + 1]; child++) {
      row[symbols[child]] = counts[child]
    }
    return row
  }

  /** The node of the `length` symbols before `position`, if anything has followed them. */
  private findHistory(sequence: ArrayLike<number>, position: number, length: number): number {
    let node = ROOT
    for (let index = position - length; index < position && node !== NO_NODE; index++) {
      node = findChild(this.tree, node, sequence[index])
    }
    return node !== NO_NODE && this.totals[node] > 0 ? node : NO_NODE
  }
}
