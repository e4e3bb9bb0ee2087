/**
 * Counts of n-grams, as a tree whose nodes are numbered level by level. Node 0 is the empty history,
 * and a node's children are the symbols seen after it, in alphabet order.
 */
export type GramTree = {
  /** For each node, the last symbol of its n-gram. */
  readonly symbols: Uint16Array
  /** For each node, how often its n-gram occurs. */
  readonly counts: Uint32Array | Float64Array
  /**
   * Node i's children run from `firstChild[i]` up to `firstChild[i + 1]`. The deepest level has no
   * children, and no entries.
   */
  readonly firstChild: Uint32Array
}

export const ROOT = 0
export const NO_NODE = -1

/** The child of `node` by `symbol`, or `NO_NODE`. */
export function findChild({ symbols, firstChild }: GramTree, node: number, symbol: number): number {
  let low = firstChild[node]
  let high = firstChild[node + 1]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (symbols[middle] === symbol) return middle
    if (symbols[middle] < symbol) low = middle + 1
    else high = middle
  }
  return NO_NODE
}

/** How often anything follows `node`. */
export function followerTotal({ counts, firstChild }: GramTree, node: number): number {
  let total = 0
  for (let child = firstChild[node]; child < firstChild[node + 1]; child++) total += counts[child]
  return total
}

/** The first node whose n-gram has `length` symbols. */
function levelStart({ firstChild }: GramTree, length: number): number {
  let node = ROOT
  for (let level = 0; level < length; level++) node = firstChild[node]
  return node
}

/** Whether a tree from a file can be walked safely, to the given order. */
export function isSoundTree(tree: GramTree, order: number, alphabetSize: number): boolean {
  const { symbols, counts, firstChild } = tree
  if (counts.length !== symbols.length || firstChild.at(-1) !== symbols.length) return false
  if (firstChild[ROOT] !== 1 || levelStart(tree, order + 1) !== firstChild.length - 1) return false
  for (let node = 1; node < firstChild.length; node++) {
    if (firstChild[node] < firstChild[node - 1]) return false
  }
  for (let node = 1; node < symbols.length; node++) {
    if (symbols[node] >= alphabetSize || !(counts[node] > 0 && counts[node] < Infinity))
      return false
  }
  return firstChild[1] > 1
}
