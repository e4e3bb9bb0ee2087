/** Symbols in a transition matrix, whose size grows as their square. */
export const MAX_MATRIX_SIZE = 500

/** How far floating-point rounding can take a row's sum from 1. */
const ROUNDING_ERROR = 1e-12

export function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

/**
 * Scales weights to sum to 1. Those that already do are left alone, so that an exported matrix
 * reads back bit for bit. Weights that are all zero become equal.
 */
export function normalise(weights: Float64Array): Float64Array {
  const total = sum(weights)
  if (Math.abs(total - 1) < ROUNDING_ERROR) return weights
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length))
}

/** A square matrix's rows, as views of its entries. */
export function rowsOf(entries: Float64Array): Float64Array[] {
  const size = Math.sqrt(entries.length)
  return Array.from({ length: size }, (_, row) => entries.subarray(row * size, (row + 1) * size))
}
