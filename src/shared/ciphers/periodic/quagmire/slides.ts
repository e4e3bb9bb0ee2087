import { bitsToCost } from '../../../model/language/cost'
import type { GramTable } from '../../../model/language/gram-table'
import { modulo } from '../../ring'

/** Three sums share one integer, and three integers one pass over a column. */
const LANE_BITS = 10
const LANE_MASK = (1 << LANE_BITS) - 1
const LANES = 3
const LANES_MASK = (1 << (LANES * LANE_BITS)) - 1
const SHIFTS_PER_PASS = LANES * LANES
const SHIFT_BITS = 6
const SHIFT_MASK = (1 << SHIFT_BITS) - 1
/** More letters than this in a column would leave a lane too few levels. */
export const MAX_COLUMN_LENGTH = 100
/** Rarer letters than this all count alike. */
const RAREST_COST = bitsToCost(10)
/** Hardly a letter has a larger share of a text. */
const TOP_SHARE = 0.16
export const CAREFUL_PASSES = 2
const SCALE_BITS = 8

/** The best of the three sums in an integer, above its shift. */
function bestLane(sums: number, shift: number): number {
  const first = ((sums & LANE_MASK) << SHIFT_BITS) | shift
  const second = (((sums >> LANE_BITS) & LANE_MASK) << SHIFT_BITS) | (shift + 1)
  const third = ((sums >> (2 * LANE_BITS)) << SHIFT_BITS) | (shift + 2)
  return larger(first, larger(second, third))
}

/** Without a branch, since which is larger cannot be predicted. */
function larger(one: number, other: number): number {
  const lead = one - other
  return one - (lead & (lead >> 31))
}

/**
 * Judges a pair of alphabets without being told the indicator: it slides each column to where its
 * letters are commonest, and scores what then stands side by side.
 */
export class Slides {
  /** The work of one `cost`, and of one pass of `align`. */
  readonly work: number
  readonly alignWork: number
  /** For each column, the slide that was last chosen. */
  readonly shifts: Uint8Array
  /** For each place of the plain alphabet, how many letters the last `align` put there. */
  readonly profile: Int32Array
  /** Each column's distinct letters lie together, with how often each comes. */
  private readonly columnStarts: Int32Array
  private readonly distinct: Uint8Array
  private readonly counts: Int32Array
  /** How common each letter is, and each place of the plain alphabet, in levels that a lane can sum. */
  private readonly levels: Int32Array
  private readonly placeLevels: Int32Array
  private readonly topLevel: number
  /** For each cipher letter, `size` less its place. With a shift added, it indexes the next three. */
  private readonly offsets: Uint8Array
  /** The plain place; the plain letter; and its level, under those that the next two shifts give. */
  private readonly placeAt: Uint8Array
  private readonly plainAt: Uint8Array
  private readonly packed: Int32Array
  /** For each count, itself times its logarithm. */
  private readonly weights: Int32Array

  constructor(
    private readonly letters: Uint8Array,
    readonly period: number,
    private readonly size: number,
    private readonly grams: GramTable
  ) {
    const counts = Array.from({ length: period }, () => new Map<number, number>())
    letters.forEach((letter, at) => {
      const column = counts[at % period]
      column.set(letter, (column.get(letter) ?? 0) + 1)
    })
    let start = 0
    this.columnStarts = Int32Array.of(0, ...counts.map(({ size }) => (start += size)))
    this.distinct = Uint8Array.from(counts.flatMap((column) => [...column.keys()]))
    this.counts = Int32Array.from(counts.flatMap((column) => [...column.values()]))
    const costs = grams.letterCosts.subarray(0, size)
    this.topLevel = Math.floor(LANE_MASK / Math.ceil(letters.length / period))
    const scale = this.topLevel / (RAREST_COST - Math.min(...costs))
    this.levels = Int32Array.from(costs, (cost) =>
      Math.round(scale * Math.max(0, RAREST_COST - cost))
    )
    this.placeLevels = new Int32Array(size)
    this.profile = new Int32Array(size)
    this.shifts = new Uint8Array(period)
    this.offsets = new Uint8Array(size)
    this.packed = new Int32Array(size + SHIFTS_PER_PASS * Math.ceil(size / SHIFTS_PER_PASS))
    this.placeAt = Uint8Array.from(this.packed, (_, index) => modulo(-index, size))
    this.plainAt = new Uint8Array(this.packed.length)
    this.weights = new Int32Array(letters.length + 1).map((_, count) =>
      bitsToCost(count * Math.log2(count || 1))
    )
    this.work = Math.ceil(30 + 5 * period + this.distinct.length + 0.45 * letters.length)
    this.alignWork = Math.ceil(10 + 22 * period + this.distinct.length)
  }

  get length(): number {
    return this.letters.length
  }

  cost(plain: Uint8Array, cipher: Uint8Array): number {
    this.loadCipher(cipher)
    this.loadPlain(plain)
    for (let column = 0; column < this.period; column++) this.slide(column)
    const { letters, shifts, offsets, plainAt, period } = this
    const { costs, radix, wildcard, blank } = this.grams
    // Pairs suffer less than longer grams from a column that is slid amiss.
    const firstPair = (blank - wildcard) * radix
    let total = 0
    for (let at = 0, column = 0, previous = wildcard; at < letters.length; at++) {
      const letter = plainAt[offsets[letters[at]] + shifts[column]]
      total += costs[firstPair + previous * radix + letter]
      previous = letter
      if (++column === period) column = 0
    }
    return total
  }

  /**
   * Judges a cipher alphabet without the plain one: it slides each column to match those before it.
   * The cost falls as the merged letters grow uneven. They are left in `profile`.
   * @param passes After the first, each column is slid again, to match all the others.
   */
  align(cipher: Uint8Array, passes = 1, first = 0): number {
    const { profile, placeLevels, period, size, topLevel } = this
    this.loadCipher(cipher)
    profile.fill(0)
    this.shifts[first] = 0
    this.merge(first, 1)
    for (let turn = 1; turn < passes * period; turn++) {
      const column = (first + turn) % period
      if (turn >= period) this.merge(column, -1)
      const merged = (Math.min(turn, period - 1) * this.length) / period
      const scale = Math.ceil((topLevel << SCALE_BITS) / (TOP_SHARE * merged + 2))
      for (let place = 0; place < size; place++) {
        placeLevels[place] = Math.min(topLevel, (profile[place] * scale) >> SCALE_BITS)
      }
      this.pack()
      this.slide(column)
      this.merge(column, 1)
    }
    let cost = this.weights[this.length]
    for (let place = 0; place < size; place++) cost -= this.weights[profile[place]]
    return cost
  }

  /** The same from each column in turn, since an early mismatch can split the columns into two camps. */
  alignCarefully(cipher: Uint8Array): number {
    const costs = Array.from(this.shifts, (_, first) => this.align(cipher, CAREFUL_PASSES, first))
    return this.align(cipher, CAREFUL_PASSES, costs.indexOf(Math.min(...costs)))
  }

  private merge(column: number, sign: number): void {
    const { profile, offsets, distinct, counts, placeAt } = this
    const shift = this.shifts[column]
    for (let at = this.columnStarts[column]; at < this.columnStarts[column + 1]; at++) {
      profile[placeAt[offsets[distinct[at]] + shift]] += sign * counts[at]
    }
  }

  private loadCipher(cipher: Uint8Array): void {
    const { size, offsets } = this
    for (let place = 0; place < size; place++) offsets[cipher[place]] = size - place
  }

  private loadPlain(plain: Uint8Array): void {
    const { size, plainAt, placeAt, placeLevels, levels } = this
    for (let place = 0; place < size; place++) placeLevels[place] = levels[plain[place]]
    for (let index = 0; index < plainAt.length; index++) plainAt[index] = plain[placeAt[index]]
    this.pack()
  }

  private pack(): void {
    const { packed, placeLevels, placeAt } = this
    let lanes = 0
    for (let index = packed.length - 1; index >= 0; index--) {
      packed[index] = lanes = ((lanes << LANE_BITS) | placeLevels[placeAt[index]]) & LANES_MASK
    }
  }

  private slide(column: number): void {
    const { size, offsets, packed, distinct, counts, columnStarts } = this
    const end = columnStarts[column + 1]
    let best = 0
    for (let shift = 0; shift < size; shift += SHIFTS_PER_PASS) {
      let low = 0
      let middle = 0
      let high = 0
      for (let at = columnStarts[column]; at < end; at++) {
        const index = offsets[distinct[at]] + shift
        const count = counts[at]
        low = (low + Math.imul(count, packed[index])) | 0
        middle = (middle + Math.imul(count, packed[index + LANES])) | 0
        high = (high + Math.imul(count, packed[index + 2 * LANES])) | 0
      }
      best = larger(best, bestLane(low, shift))
      best = larger(
        best,
        larger(bestLane(middle, shift + LANES), bestLane(high, shift + 2 * LANES))
      )
    }
    this.shifts[column] = (best & SHIFT_MASK) % size
  }
}
