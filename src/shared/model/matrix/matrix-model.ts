import type { GramTree } from '../markov/gram-tree'
import type { ModelContents } from '../model'
import type { TransitionMatrix } from '../transition-matrix'
import { rowsOf } from './rows'

/** Far more than a matrix of any language needs to forget where it started. */
const SETTLING_STEPS = 200

/** A bare matrix as a model of order 1, with its probabilities for counts. */
export function matrixContents(name: string, matrix: TransitionMatrix): ModelContents {
  const rows = rowsOf(matrix.probabilities)
  const symbols = [0]
  const counts = [1]
  const firstChild = []
  for (const row of [longRunFrequencies(rows), ...rows]) {
    firstChild.push(symbols.length)
    row.forEach((probability, symbol) => {
      if (probability === 0) return
      symbols.push(symbol)
      counts.push(probability)
    })
  }
  const tree: GramTree = {
    symbols: Uint16Array.from(symbols),
    counts: Float64Array.from(counts),
    firstChild: Uint32Array.from([...firstChild, symbols.length])
  }
  const alphabet = [...matrix.alphabet]
  return { info: { name, alphabet, order: 1, smoothing: 'none', opening: '' }, tree }
}

/**
 * The stationary distribution. Half of the mass stays put at each step, so that a periodic chain
 * settles too and no symbol's share reaches zero.
 */
function longRunFrequencies(rows: readonly Float64Array[]): Float64Array {
  let frequencies = new Float64Array(rows.length).fill(1 / rows.length)
  for (let step = 0; step < SETTLING_STEPS; step++) {
    const next = frequencies.map((frequency) => frequency / 2)
    for (const [from, row] of rows.entries()) {
      for (let to = 0; to < row.length; to++) next[to] += (frequencies[from] * row[to]) / 2
    }
    frequencies = next
  }
  return frequencies
}
