import { COST_PER_BIT } from '../model/language/cost'
import { GRAM_ORDER, type GramTable } from '../model/language/gram-table'
import { Random } from '../random'
import { allows, type Key, type Problem } from './problem'

const PADDING = GRAM_ORDER - 1
/** Halved and capped, the costs of a position's four grams add up inside one byte. */
const MAX_PACKED_COST = 63
/** Sums are kept in 16-bit lanes, which hold this many positions. */
const MAX_SUMMED_POSITIONS = 128
const EVEN_BYTES = 0x00ff00ff
const FORBIDDEN_COST = 1 << 20

const NOISE_COUNT = 4096
/** Gumbel noise, as costs. The least of some costs, each plus its own noise, is a draw from them. */
const NOISE = ((random) =>
  Int32Array.from({ length: NOISE_COUNT + 64 }, () =>
    Math.round(Math.log2(-Math.log(random.fraction())) * COST_PER_BIT * 16)
  ))(new Random(0))

const rowsByTable = new WeakMap<GramTable, Int32Array>()

/** The table four times over, with each of a gram's places innermost, four costs to an integer. */
function rowsOf(table: GramTable, rowLength: number): Int32Array {
  const known = rowsByTable.get(table)
  if (known) return known
  const { costs, radix, wildcard } = table
  const rows = new Int32Array(GRAM_ORDER * radix ** PADDING * rowLength)
  let row = 0
  for (let place = 1; place < costs.length; place *= radix) {
    for (let block = 0; block < costs.length; block += place * radix) {
      for (let index = block; index < block + place; index++, row += rowLength) {
        for (let digit = 0; digit < wildcard; digit++) {
          const cost = Math.min(MAX_PACKED_COST, (costs[index + digit * place] + 1) >> 1)
          rows[row + (digit >> 2)] |= cost << (8 * (digit & 3))
        }
      }
    }
  }
  rowsByTable.set(table, rows)
  return rows
}

/** For each n, the cost n log n. */
export function countCosts(most: number): Int32Array {
  return Int32Array.from({ length: most + 1 }, (_, n) =>
    n === 0 ? 0 : Math.round(n * Math.log2(n) * COST_PER_BIT)
  )
}

/**
 * Redraws one symbol of a homophonic key at a time, from its distribution over all the letters.
 * The costs of all letters come from adding whole table rows, four letters to an addition.
 */
export class GibbsSampler {
  readonly key: Key
  private readonly rows: Int32Array
  private readonly rowLength: number
  /** The plaintext as digits, between wildcards. */
  private readonly digits: Uint8Array
  private readonly placesOf: Int32Array[]
  private readonly letterCounts: Int32Array
  private readonly countCosts: Int32Array
  /** At `slot × wildcard + digit`: what the clues and the prior add. */
  private readonly extraCosts: Int32Array
  private readonly lanes: Int32Array
  private readonly sums: Int32Array

  constructor(
    private readonly problem: Problem,
    private readonly table: GramTable,
    codeCosts: Int32Array
  ) {
    const { cells, slotCount, codeCount } = problem
    const { wildcard } = table
    this.key = new Uint8Array(slotCount)
    this.rowLength = Math.ceil(wildcard / 4)
    this.rows = rowsOf(table, this.rowLength)
    this.digits = new Uint8Array(cells.length + 2 * PADDING).fill(wildcard)
    const places = Array.from({ length: slotCount }, (): number[] => [])
    cells.forEach((cell, at) => cell >= 0 && places[cell].push(at + PADDING))
    this.placesOf = places.map((list) => Int32Array.from(list))
    this.letterCounts = new Int32Array(wildcard)
    this.countCosts = countCosts(cells.length)
    this.extraCosts = new Int32Array(slotCount * wildcard).fill(FORBIDDEN_COST)
    for (let slot = 0; slot < slotCount; slot++) {
      for (let code = 0; code < Math.min(codeCount, wildcard); code++) {
        if (allows(problem, slot, code)) this.extraCosts[slot * wildcard + code] = codeCosts[code]
      }
    }
    this.lanes = new Int32Array(2 * this.rowLength)
    this.sums = new Int32Array(4 * this.rowLength)
  }

  reset(key: Key): void {
    const { digitOf } = this.table
    this.key.set(key)
    this.letterCounts.fill(0)
    this.problem.cells.forEach((cell, at) => {
      const digit = (this.digits[at + PADDING] = digitOf[cell < 0 ? ~cell : key[cell]])
      if (cell >= 0) this.letterCounts[digit]++
    })
  }

  /**
   * Redraws every slot once, and returns how many changed.
   * @param spreading The weight, out of 16, of the cost of choosing among a letter's symbols.
   */
  sweep(random: Random, temperature: number, spreading: number): number {
    const { key, sums, letterCounts, countCosts, extraCosts, digits } = this
    const { wildcard, digitOf } = this.table
    const heat = Math.round(temperature * 16)
    let changes = 0
    for (let slot = 0; slot < key.length; slot++) {
      const places = this.placesOf[slot]
      const count = places.length
      const old = digitOf[key[slot]]
      this.sumRows(places)
      letterCounts[old] -= count
      const noise = random.bits() & (NOISE_COUNT - 1)
      let best = old
      let bestCost = FORBIDDEN_COST / 2
      for (let digit = 0; digit < wildcard; digit++) {
        const others = letterCounts[digit]
        const cost =
          2 * sums[digit] +
          (Math.imul(countCosts[others + count] - countCosts[others], spreading) >> 4) +
          (Math.imul(NOISE[noise + digit], heat) >> 8) +
          extraCosts[slot * wildcard + digit]
        if (cost >= bestCost) continue
        bestCost = cost
        best = digit
      }
      letterCounts[best] += count
      if (best === old) continue
      key[slot] = best
      for (let at = 0; at < count; at++) digits[places[at]] = best
      changes++
    }
    return changes
  }

  /** Where a gram holds the symbol twice, its other place is taken to keep the old letter. */
  private sumRows(places: Int32Array): void {
    const { rows, rowLength, digits, lanes, sums } = this
    const { radix } = this.table
    const count = Math.min(places.length, MAX_SUMMED_POSITIONS)
    for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = 0
    for (let index = 0; index < count; index++) {
      const at = places[index]
      const before = digits[at - 2] * radix + digits[at - 1]
      const after = digits[at + 1] * radix + digits[at + 2]
      const last = (digits[at - 3] * radix * radix + before) * rowLength
      const third = ((radix * radix + before) * radix + digits[at + 1]) * rowLength
      const second = ((2 * radix + digits[at - 1]) * radix * radix + after) * rowLength
      const first = ((3 * radix * radix + after) * radix + digits[at + 3]) * rowLength
      for (let word = 0; word < rowLength; word++) {
        const sum =
          (rows[last + word] + rows[third + word] + rows[second + word] + rows[first + word]) | 0
        lanes[2 * word] += sum & EVEN_BYTES
        lanes[2 * word + 1] += (sum >>> 8) & EVEN_BYTES
      }
    }
    for (let word = 0; word < rowLength; word++) {
      sums[4 * word] = lanes[2 * word] & 0xffff
      sums[4 * word + 1] = lanes[2 * word + 1] & 0xffff
      sums[4 * word + 2] = lanes[2 * word] >>> 16
      sums[4 * word + 3] = lanes[2 * word + 1] >>> 16
    }
    if (count === places.length) return
    for (let digit = 0; digit < sums.length; digit++) sums[digit] *= places.length / count
  }
}
