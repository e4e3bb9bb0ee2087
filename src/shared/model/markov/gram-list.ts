import { ROOT, type GramTree } from './gram-tree'

/** Counted n-grams in the order in which they were met. The first is the empty one. */
export interface GramList {
  /** They are up to one symbol longer than this. */
  readonly order: number
  /** For each n-gram, the one that lacks its last symbol. */
  readonly parents: Int32Array
  /** For each n-gram, its last symbol. */
  readonly symbols: Uint16Array
  readonly lengths: Uint8Array
  readonly counts: Float64Array
}

const MAX_UINT32 = 2 ** 32 - 1

/** The n-grams that a model of this order needs, with symbol s renumbered as `ranks[s]`. */
export function treeOf(grams: GramList, order: number, ranks: readonly number[]): GramTree {
  const { eldest, nextSibling, size } = linkSiblings(grams, order, ranks)
  const gramAt = new Int32Array(size)
  const firstChild = new Uint32Array(size + 1)
  let placed = 1
  let node = ROOT
  for (; node < size && grams.lengths[gramAt[node]] <= order; node++) {
    firstChild[node] = placed
    for (let gram = eldest[gramAt[node]]; gram !== ROOT; gram = nextSibling[gram]) {
      gramAt[placed++] = gram
    }
  }
  firstChild[node] = size

  const symbols = new Uint16Array(size)
  const counts = new Float64Array(size)
  let isWhole = grams.counts[ROOT] <= MAX_UINT32
  for (let place = 0; place < size; place++) {
    const gram = gramAt[place]
    symbols[place] = gram === ROOT ? 0 : ranks[grams.symbols[gram]]
    counts[place] = grams.counts[gram]
    isWhole &&= Number.isInteger(counts[place])
  }
  return {
    symbols,
    counts: isWhole ? new Uint32Array(counts) : counts,
    firstChild: firstChild.slice(0, node + 1)
  }
}

/** Lists each n-gram's children by rank: a bucket sort, emptied from the last rank to the first. */
function linkSiblings(
  { parents, symbols, lengths }: GramList,
  order: number,
  ranks: readonly number[]
): { eldest: Int32Array; nextSibling: Int32Array; size: number } {
  const buckets = new Int32Array(ranks.length)
  const nextSibling = new Int32Array(parents.length)
  let size = 1
  for (let gram = 1; gram < parents.length; gram++) {
    if (lengths[gram] > order + 1) continue
    const rank = ranks[symbols[gram]]
    nextSibling[gram] = buckets[rank]
    buckets[rank] = gram
    size++
  }
  const eldest = new Int32Array(parents.length)
  for (let gram of buckets.reverse()) {
    while (gram !== ROOT) {
      const nextInBucket = nextSibling[gram]
      nextSibling[gram] = eldest[parents[gram]]
      eldest[parents[gram]] = gram
      gram = nextInBucket
    }
  }
  return { eldest, nextSibling, size }
}
