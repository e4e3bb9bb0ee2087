import type { GramList } from './gram-list'
import { ROOT } from './gram-tree'

/** The two-part code length of the training text at one order. */
export interface OrderCost {
  readonly order: number
  /** To state the model: for each history, which symbols follow it and how often. */
  readonly modelBits: number
  /** To state the text, given that model. */
  readonly textBits: number
}

/**
 * The cost at each order that was counted.
 *
 * For a history seen n times with d of the K symbols after it, the model takes log K bits for d,
 * log C(K, d) for which they are, and ½ log n for each of the d − 1 free probabilities.
 */
export function orderCosts(grams: GramList, alphabetSize: number): OrderCost[] {
  const { parents, lengths, counts } = grams
  const symbolBits = Math.log2(alphabetSize)
  const choiceBits = [0]
  for (let chosen = 1; chosen <= alphabetSize; chosen++) {
    choiceBits.push(choiceBits[chosen - 1] + Math.log2((alphabetSize - chosen + 1) / chosen))
  }

  const followers = new Uint16Array(counts.length)
  const totals = new Float64Array(counts.length)
  for (let gram = 1; gram < counts.length; gram++) {
    followers[parents[gram]]++
    totals[parents[gram]] += counts[gram]
  }
  const modelBits = new Float64Array(grams.order + 1)
  const textBits = new Float64Array(grams.order + 1)
  const symbolsWithoutHistory = new Float64Array(grams.order + 1).fill(totals[ROOT])
  for (let gram = ROOT; gram < counts.length; gram++) {
    const length = lengths[gram]
    if (gram !== ROOT)
      textBits[length - 1] += counts[gram] * Math.log2(totals[parents[gram]] / counts[gram])
    const choices = followers[gram]
    if (choices === 0) continue
    symbolsWithoutHistory[length] -= totals[gram]
    modelBits[length] +=
      symbolBits + choiceBits[choices] + ((choices - 1) / 2) * Math.log2(totals[gram] + 1)
  }
  return Array.from(modelBits, (bits, order) => ({
    order,
    modelBits: bits,
    textBits: textBits[order] + symbolsWithoutHistory[order] * symbolBits
  }))
}

/** The order whose model and text together take the fewest bits; of equals, the lowest. */
export function cheapestOrder(costs: readonly OrderCost[]): number {
  const totals = costs.map(({ modelBits, textBits }) => modelBits + textBits)
  return costs[totals.indexOf(Math.min(...totals))].order
}
