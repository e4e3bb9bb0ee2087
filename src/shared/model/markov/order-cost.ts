import { followerTotal, levelStart, ROOT, type GramTree } from './gram-tree'

/** The two-part code length of the training text at one order. */
export interface OrderCost {
  readonly order: number
  /** To state the model: for each history, which symbols follow it and how often. */
  readonly modelBits: number
  /** To state the text, given that model. */
  readonly textBits: number
}

/**
 * For a history seen n times with d of the K symbols after it, the model takes log K bits for d,
 * log C(K, d) for which they are, and ½ log n for each of the d − 1 free probabilities.
 */
export function orderCost(tree: GramTree, order: number, alphabetSize: number): OrderCost {
  const { counts, firstChild } = tree
  const symbolBits = Math.log2(alphabetSize)
  const choiceBits = [0]
  for (let chosen = 1; chosen <= alphabetSize; chosen++) {
    choiceBits.push(choiceBits[chosen - 1] + Math.log2((alphabetSize - chosen + 1) / chosen))
  }

  let modelBits = 0
  let textBits = 0
  let symbolsWithoutHistory = followerTotal(tree, ROOT)
  const end = levelStart(tree, order + 1)
  for (let history = levelStart(tree, order); history < end; history++) {
    const followers = firstChild[history + 1] - firstChild[history]
    if (followers === 0) continue
    const total = followerTotal(tree, history)
    symbolsWithoutHistory -= total
    modelBits += symbolBits + choiceBits[followers] + ((followers - 1) / 2) * Math.log2(total + 1)
    for (let child = firstChild[history]; child < firstChild[history + 1]; child++) {
      textBits += counts[child] * Math.log2(total / counts[child])
    }
  }
  return { order, modelBits, textBits: textBits + symbolsWithoutHistory * symbolBits }
}

/** The order whose model and text together take the fewest bits; of equals, the lowest. */
export function cheapestOrder(costs: readonly OrderCost[]): number {
  const totals = costs.map(({ modelBits, textBits }) => modelBits + textBits)
  return costs[totals.indexOf(Math.min(...totals))].order
}
