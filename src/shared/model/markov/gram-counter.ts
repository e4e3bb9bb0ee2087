import { InputError } from '../../input-error'
import { scramble } from '../../random'
import { ROOT, type GramTree } from './gram-tree'
import { MAX_GRAMS, MAX_ORDER } from './settings'

const FIRST_CAPACITY = 1024
/** Keeps the hash table at most half full, so that probes are short. */
const SLOTS_PER_GRAM = 2
const PARENT_MULTIPLIER = 0x9e3779b1
/** One symbol can add an n-gram of every length. */
const MOST_NEW_GRAMS = MAX_ORDER + 1
const MAX_UINT32 = 2 ** 32 - 1

export interface GramCounterOptions {
  readonly order: number
  /** Whether to give up the highest order when the n-grams no longer fit, rather than fail. */
  readonly mayLowerOrder?: boolean
  readonly maxGrams?: number
}

/**
 * Counts every n-gram up to `order + 1` symbols long, with one hash look-up a symbol: only the
 * longest n-gram at each position is counted, and its suffixes get their share at the end.
 */
export class GramCounter {
  order: number
  private readonly mayLowerOrder: boolean
  private readonly maxGrams: number

  // For each n-gram. Its parent lacks its last symbol and its suffix its first; both come before it.
  private parents = new Int32Array(FIRST_CAPACITY)
  private suffixes = new Int32Array(FIRST_CAPACITY)
  private symbols = new Uint16Array(FIRST_CAPACITY)
  private lengths = new Uint8Array(FIRST_CAPACITY)
  private counts = new Float64Array(FIRST_CAPACITY)

  private slots = new Int32Array(FIRST_CAPACITY * SLOTS_PER_GRAM)
  private size = 1
  private history = ROOT

  constructor({ order, mayLowerOrder = false, maxGrams = MAX_GRAMS }: GramCounterOptions) {
    this.order = order
    this.mayLowerOrder = mayLowerOrder
    this.maxGrams = maxGrams
  }

  count(sequence: Uint16Array, weight: number): void {
    for (let position = 0; position < sequence.length; position++) {
      while (this.size + MOST_NEW_GRAMS > this.parents.length) this.makeRoom()
      const gram = this.findOrAdd(this.history, sequence[position])
      this.counts[gram] += weight
      this.history = this.lengths[gram] > this.order ? this.suffixes[gram] : gram
    }
  }

  /** No n-gram spans the end of a text. */
  endText(): void {
    this.history = ROOT
  }

  /** The counts, with symbol s renumbered as `ranks[s]`. The counter is spent. */
  finish(ranks: readonly number[]): GramTree {
    const { size, counts, suffixes, lengths } = this
    for (let gram = size - 1; gram > ROOT; gram--) counts[suffixes[gram]] += counts[gram]

    const { eldest, nextSibling } = this.linkSiblings(ranks)
    const gramAt = new Int32Array(size)
    const firstChild = new Uint32Array(size + 1)
    let placed = 1
    let node = ROOT
    for (; node < size && lengths[gramAt[node]] <= this.order; node++) {
      firstChild[node] = placed
      for (let gram = eldest[gramAt[node]]; gram !== ROOT; gram = nextSibling[gram]) {
        gramAt[placed++] = gram
      }
    }
    firstChild[node] = size

    const isWhole = counts[ROOT] <= MAX_UINT32 && counts.every(Number.isInteger)
    const tree = {
      symbols: new Uint16Array(size),
      counts: isWhole ? new Uint32Array(size) : new Float64Array(size),
      firstChild: firstChild.slice(0, node + 1)
    }
    gramAt.forEach((gram, place) => {
      tree.symbols[place] = gram === ROOT ? 0 : ranks[this.symbols[gram]]
      tree.counts[place] = counts[gram]
    })
    return tree
  }

  /** Lists each n-gram's children by rank: a bucket sort, emptied from the last rank to the first. */
  private linkSiblings(ranks: readonly number[]): { eldest: Int32Array; nextSibling: Int32Array } {
    const buckets = new Int32Array(ranks.length)
    const nextSibling = new Int32Array(this.size)
    for (let gram = 1; gram < this.size; gram++) {
      const rank = ranks[this.symbols[gram]]
      nextSibling[gram] = buckets[rank]
      buckets[rank] = gram
    }
    const eldest = new Int32Array(this.size)
    for (let gram of buckets.reverse()) {
      while (gram !== ROOT) {
        const nextInBucket = nextSibling[gram]
        nextSibling[gram] = eldest[this.parents[gram]]
        eldest[this.parents[gram]] = gram
        gram = nextInBucket
      }
    }
    return { eldest, nextSibling }
  }

  private findOrAdd(parent: number, symbol: number): number {
    const found = this.slots[this.slotOf(parent, symbol)]
    if (found !== ROOT) return found
    const suffix = parent === ROOT ? ROOT : this.findOrAdd(this.suffixes[parent], symbol)
    const gram = this.size++
    this.parents[gram] = parent
    this.suffixes[gram] = suffix
    this.symbols[gram] = symbol
    this.lengths[gram] = this.lengths[parent] + 1
    this.slots[this.slotOf(parent, symbol)] = gram
    return gram
  }

  /** The slot that holds this n-gram, or the empty one where it belongs. */
  private slotOf(parent: number, symbol: number): number {
    const { slots, parents, symbols } = this
    const mask = slots.length - 1
    let slot = scramble(Math.imul(parent, PARENT_MULTIPLIER) ^ symbol) & mask
    for (let gram = slots[slot]; gram !== ROOT; gram = slots[slot]) {
      if (parents[gram] === parent && symbols[gram] === symbol) break
      slot = (slot + 1) & mask
    }
    return slot
  }

  private makeRoom(): void {
    if (this.parents.length < this.maxGrams) this.grow()
    else if (this.mayLowerOrder && this.order > 0) this.lowerOrder()
    else {
      throw new InputError(
        `At order ${this.order} the text has over ${this.maxGrams.toLocaleString('en')} ` +
          'different n-grams. Choose a lower order or a smaller alphabet.'
      )
    }
    this.slots = new Int32Array(this.parents.length * SLOTS_PER_GRAM)
    for (let gram = 1; gram < this.size; gram++) {
      this.slots[this.slotOf(this.parents[gram], this.symbols[gram])] = gram
    }
  }

  private grow(): void {
    const capacity = this.parents.length * 2
    this.parents = copyInto(new Int32Array(capacity), this.parents)
    this.suffixes = copyInto(new Int32Array(capacity), this.suffixes)
    this.symbols = copyInto(new Uint16Array(capacity), this.symbols)
    this.lengths = copyInto(new Uint8Array(capacity), this.lengths)
    this.counts = copyInto(new Float64Array(capacity), this.counts)
  }

  /** Drops the longest n-grams. Their counts pass to their suffixes, so lower orders stay exact. */
  private lowerOrder(): void {
    const { parents, suffixes, symbols, lengths, counts } = this
    if (lengths[this.history] === this.order) this.history = suffixes[this.history]
    const movedTo = new Int32Array(this.size)
    let kept = 1
    for (let gram = 1; gram < this.size; gram++) {
      if (lengths[gram] > this.order) {
        counts[movedTo[suffixes[gram]]] += counts[gram]
        continue
      }
      movedTo[gram] = kept
      parents[kept] = movedTo[parents[gram]]
      suffixes[kept] = movedTo[suffixes[gram]]
      symbols[kept] = symbols[gram]
      lengths[kept] = lengths[gram]
      counts[kept++] = counts[gram]
    }
    counts.fill(0, kept)
    this.history = movedTo[this.history]
    this.size = kept
    this.order--
  }
}

function copyInto<Target extends { set(values: ArrayLike<number>): void }>(
  target: Target,
  values: ArrayLike<number>
): Target {
  target.set(values)
  return target
}
