import { InputError } from '../../input-error'
import { copyInto } from '../copy-into'
import type { GramList } from './gram-list'
import { ROOT } from './gram-tree'
import { type OrderCost, orderCosts } from './order-cost'
import { MAX_GRAMS, MAX_ORDER } from './settings'

const FIRST_CAPACITY = 1024
/** Few enough symbols that their slots stay in the nearest cache. */
const BLOCK_LENGTH = 256
/** Keeps the hash table at most half full, so that probes are short. */
const SLOTS_PER_GRAM = 2

// A slot's fields. All that a look-up needs shares a cache line.
const GRAM = 0
const PARENT = 1
/** Above the symbol, a tally of sightings that `counts` does not have yet. */
const SYMBOL_AND_TALLY = 2
const NEXT_HISTORY = 3
const SLOT_SIZE = 4

const SYMBOL_BITS = 16
const SYMBOL_MASK = (1 << SYMBOL_BITS) - 1
/** A tally is settled when it reaches this, before it can overflow. */
const FULL_TALLY = 1 << 14

/**
 * An n-gram's hash is its symbols, each plus one, as the digits of a number in this base, times
 * the base. That is the golden ratio of 2³², which spreads the highest bits evenly.
 */
const HASH_BASE = 0x9e3779b1 | 0
/** One symbol can add an n-gram of every length. */
const MOST_NEW_GRAMS = MAX_ORDER + 1

export interface GramCounterOptions {
  readonly order: number
  /** Whether to give up the highest order when the n-grams no longer fit, rather than fail. */
  readonly mayLowerOrder?: boolean
  readonly maxGrams?: number
  /** Room to start with, which saves growing to it. */
  readonly expectedGrams?: number
}

export interface CountedGrams extends GramList {
  readonly costs: readonly OrderCost[]
}

/**
 * Counts every n-gram up to `order + 1` symbols long, with one hash look-up a symbol: only the
 * longest n-gram at each position is counted, and its suffixes get their share at the end.
 */
export class GramCounter {
  private order: number
  private readonly mayLowerOrder: boolean
  private readonly maxGrams: number

  // For each n-gram. Its parent lacks its last symbol and its suffix its first; both come before it.
  private parents = new Int32Array()
  private suffixes = new Int32Array()
  private symbols = new Uint16Array()
  private lengths = new Uint8Array()
  private hashes = new Int32Array()
  private counts = new Float64Array()

  private slots = new Int32Array()
  private readonly blockHashes = new Int32Array(BLOCK_LENGTH)
  /** Never read. Filling it is what brings a block's slots into the cache. */
  private readonly fetched = new Int32Array(BLOCK_LENGTH)
  private size = 1
  private history = ROOT

  constructor({
    order,
    mayLowerOrder = false,
    maxGrams = MAX_GRAMS,
    expectedGrams = 0
  }: GramCounterOptions) {
    this.order = order
    this.mayLowerOrder = mayLowerOrder
    this.maxGrams = maxGrams
    const room = Math.min(maxGrams, Math.max(FIRST_CAPACITY, expectedGrams))
    this.grow(2 ** Math.ceil(Math.log2(room)))
  }

  count(sequence: Uint16Array, weight: number): void {
    for (let start = 0; start < sequence.length; start += BLOCK_LENGTH) {
      const block = sequence.subarray(start, start + BLOCK_LENGTH)
      this.prepare(block)
      let position = 0
      while ((position = this.countKnown(block, position, weight)) < block.length) {
        if (this.size + MOST_NEW_GRAMS <= this.parents.length) {
          this.findOrAdd(this.history, block[position])
        } else {
          this.makeRoom()
          this.prepare(block)
        }
      }
    }
  }

  /** No n-gram spans the end of a text. */
  endText(): void {
    this.history = ROOT
  }

  /** The counter is spent. */
  finish(alphabetSize: number): CountedGrams {
    const { order, size, counts, suffixes } = this
    this.settleAll()
    this.slots = new Int32Array()
    for (let gram = size - 1; gram > ROOT; gram--) counts[suffixes[gram]] += counts[gram]
    const grams = {
      order,
      parents: this.parents.subarray(0, size),
      symbols: this.symbols.subarray(0, size),
      lengths: this.lengths.subarray(0, size),
      counts: counts.subarray(0, size)
    }
    return { ...grams, costs: orderCosts(grams, alphabetSize) }
  }

  /**
   * Hashes the block's n-grams and reads their slots. The table outgrows the processor's cache, and
   * reads that do not wait on each other are fetched many at a time.
   */
  private prepare(block: Uint16Array): void {
    const { slots, blockHashes, fetched, order } = this
    let oldestPlace = HASH_BASE
    for (let digit = 0; digit < order; digit++) oldestPlace = Math.imul(oldestPlace, HASH_BASE)
    let hash = 0
    for (let position = 0; position < block.length; position++) {
      blockHashes[position] = hash = extendHash(hash, block[position])
      if (position >= order) hash = (hash - Math.imul(block[position - order] + 1, oldestPlace)) | 0
    }
    for (let position = 0; position < block.length; position++) {
      fetched[position] = slots[firstSlot(slots, blockHashes[position])]
    }
  }

  /** Counts from `start` until an n-gram is new, and gives its position. */
  private countKnown(block: Uint16Array, start: number, weight: number): number {
    const { slots, counts, blockHashes, order } = this
    let { history } = this
    let position = start
    for (; position < block.length; position++) {
      const symbol = block[position]
      // The first few n-grams begin before the block does.
      const hash =
        position < order ? extendHash(this.hashes[history], symbol) : blockHashes[position]
      const slot = slotOf(slots, hash, history, symbol)
      if (slots[slot + GRAM] === ROOT) break
      if (weight === 1) {
        // The slot is in the cache by now, and the n-gram's count seldom is.
        slots[slot + SYMBOL_AND_TALLY] += 1 << SYMBOL_BITS
        if (slots[slot + SYMBOL_AND_TALLY] >>> SYMBOL_BITS === FULL_TALLY) this.settle(slot)
      } else {
        counts[slots[slot + GRAM]] += weight
      }
      history = slots[slot + NEXT_HISTORY]
    }
    this.history = history
    return position
  }

  /** Moves a slot's tally to its n-gram's count. */
  private settle(slot: number): void {
    const { slots } = this
    this.counts[slots[slot + GRAM]] += slots[slot + SYMBOL_AND_TALLY] >>> SYMBOL_BITS
    slots[slot + SYMBOL_AND_TALLY] &= SYMBOL_MASK
  }

  private settleAll(): void {
    const { slots } = this
    for (let slot = 0; slot < slots.length; slot += SLOT_SIZE) {
      if (slots[slot + SYMBOL_AND_TALLY] > SYMBOL_MASK) this.settle(slot)
    }
  }

  private findOrAdd(parent: number, symbol: number): number {
    const hash = extendHash(this.hashes[parent], symbol)
    const found = this.slots[slotOf(this.slots, hash, parent, symbol) + GRAM]
    if (found !== ROOT) return found
    const suffix = parent === ROOT ? ROOT : this.findOrAdd(this.suffixes[parent], symbol)
    const gram = this.size++
    this.parents[gram] = parent
    this.suffixes[gram] = suffix
    this.symbols[gram] = symbol
    this.lengths[gram] = this.lengths[parent] + 1
    this.hashes[gram] = hash
    this.index(gram)
    return gram
  }

  private index(gram: number): void {
    const { slots } = this
    const slot = slotOf(slots, this.hashes[gram], this.parents[gram], this.symbols[gram])
    slots[slot + GRAM] = gram
    slots[slot + PARENT] = this.parents[gram]
    slots[slot + SYMBOL_AND_TALLY] = this.symbols[gram]
    slots[slot + NEXT_HISTORY] = this.lengths[gram] > this.order ? this.suffixes[gram] : gram
  }

  private makeRoom(): void {
    this.settleAll()
    if (this.parents.length < this.maxGrams) this.grow(2 * this.parents.length)
    else if (this.mayLowerOrder && this.order > 0) this.lowerOrder()
    else {
      throw new InputError(
        `At order ${this.order} the text has over ${this.maxGrams.toLocaleString('en')} ` +
          'different n-grams. Choose a lower order or a smaller alphabet.'
      )
    }
    for (let gram = 1; gram < this.size; gram++) this.index(gram)
  }

  private grow(capacity: number): void {
    // Fresh memory that is read before it is written costs two page faults, and filling makes that one.
    this.slots = new Int32Array(capacity * SLOTS_PER_GRAM * SLOT_SIZE).fill(0)
    this.parents = copyInto(new Int32Array(capacity), this.parents)
    this.suffixes = copyInto(new Int32Array(capacity), this.suffixes)
    this.symbols = copyInto(new Uint16Array(capacity), this.symbols)
    this.lengths = copyInto(new Uint8Array(capacity), this.lengths)
    this.hashes = copyInto(new Int32Array(capacity), this.hashes)
    this.counts = copyInto(new Float64Array(capacity), this.counts)
  }

  /** Drops the longest n-grams. Their counts pass to their suffixes, so lower orders stay exact. */
  private lowerOrder(): void {
    const { parents, suffixes, symbols, lengths, hashes, counts } = this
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
      hashes[kept] = hashes[gram]
      counts[kept++] = counts[gram]
    }
    counts.fill(0, kept)
    this.slots.fill(0)
    this.history = movedTo[this.history]
    this.size = kept
    this.order--
  }
}

function extendHash(hash: number, symbol: number): number {
  return Math.imul(hash + symbol + 1, HASH_BASE)
}

/** The hash's highest bits, which are the best mixed. */
function firstSlot(slots: Int32Array, hash: number): number {
  return (hash >>> (Math.clz32(slots.length) + 1)) & -SLOT_SIZE
}

/** The offset of the slot that holds this n-gram, or of the empty one where it belongs. */
function slotOf(slots: Int32Array, hash: number, parent: number, symbol: number): number {
  let slot = firstSlot(slots, hash)
  while (
    slots[slot + PARENT] !== parent ||
    (slots[slot + SYMBOL_AND_TALLY] & SYMBOL_MASK) !== symbol
  ) {
    if (slots[slot + GRAM] === ROOT) break
    slot = (slot + SLOT_SIZE) & (slots.length - 1)
  }
  return slot
}
