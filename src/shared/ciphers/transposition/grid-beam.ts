import { bitsToCost } from '../../model/language/cost'
import type { ChainState, Task } from '../../sampling/chain-state'
import type { Key } from '../../scoring/problem'
import { Shortlist } from '../substitution/beams/shortlist'
import { straightKey } from './column-order'
import type { GramJudge } from './gram-judge'
import { judged, type Transposition } from './transposition'

/** More rows than this would only make a clear choice clearer. */
const MAX_ROWS = 16
const MARGIN = bitsToCost(60)
/** So many of the finished keys are judged as whole texts. */
const MAX_FINALISTS = 60
const WORK_PER_LETTER = 0.35
const WORK_PER_KEY = 12
const KEYS_PER_PAUSE = 100

const UNPLACED = 255
const RANK_BITS = 8
const RANK_MASK = (1 << RANK_BITS) - 1

/**
 * Builds a columnar's grid from left to right, and keeps the partial grids whose rows read best.
 *
 * The column of a rank starts in the ciphertext at rank × height + shift, where the shift counts the
 * long columns of lower rank. Those are not all placed yet, so a column's shift is guessed with it,
 * within what the guesses for the ranks on either side allow.
 */
export class GridBeam {
  private readonly height: number
  private readonly longCount: number
  private readonly rows: number
  private readonly shortlist: Shortlist
  /** A partial key: each column's rank, then each rank's shift, then the shift that follows that rank. */
  private readonly stride: number
  private keys: Uint8Array
  private nextKeys: Uint8Array
  private readonly costs: Int32Array
  /** For each row, the index of the letters before the column that is being placed. */
  private readonly contexts: Int32Array
  private lettersRead = 0

  /** @param size How many partial keys are kept. */
  constructor(
    private readonly judge: GramJudge,
    private readonly width: number,
    private readonly size: number
  ) {
    this.height = Math.floor(judge.length / width)
    this.longCount = judge.length % width
    this.rows = Math.min(this.height, MAX_ROWS)
    // Nothing tells first columns apart, so all must fit.
    const capacity = Math.max(size, width * (this.longCount || 1))
    this.shortlist = new Shortlist(capacity, MARGIN)
    this.stride = 3 * width
    this.keys = new Uint8Array(capacity * this.stride).fill(UNPLACED, 0, this.stride)
    this.nextKeys = new Uint8Array(capacity * this.stride)
    this.costs = new Int32Array(capacity)
    this.contexts = new Int32Array(this.rows)
  }

  *search(chain: ChainState, columnar: Transposition): Task<Key> {
    const { width, judge, stride } = this
    let count = 1
    for (let column = 0; column < width; column++) {
      for (let parent = 0; parent < count; parent++) {
        this.extend(parent, column)
        chain.work += WORK_PER_KEY + WORK_PER_LETTER * this.lettersRead
        if (parent % KEYS_PER_PAUSE === 0) yield
      }
      count = this.advance(column)
      this.shortlist.narrow(this.size)
    }
    let best = { key: straightKey(width), cost: Infinity }
    for (let rank = 0; rank < Math.min(count, MAX_FINALISTS); rank++) {
      const key = new Uint8Array(width + 1)
      key.set(this.keys.subarray(rank * stride, rank * stride + width))
      const cost = judged(columnar, judge, key)
      chain.work += judge.work
      if (cost < best.cost) best = { key, cost }
    }
    return best.key
  }

  /** Offers every column that can come next. */
  private extend(parent: number, column: number): void {
    const { width, keys, longCount } = this
    const shiftsAt = parent * this.stride + width
    const extra = column < longCount ? 1 : 0
    this.readContexts(parent, column)
    for (let first = 0; first < width; first++) {
      if (keys[shiftsAt + first] !== UNPLACED) continue
      let end = first + 1
      while (end < width && keys[shiftsAt + end] === UNPLACED) end++
      const lowest = first > 0 ? keys[shiftsAt + width + first - 1] : 0
      const highest = (end < width ? keys[shiftsAt + end] : longCount) - extra
      for (let rank = first; rank < end; rank++) {
        const most = Math.min(highest, lowest + rank - first)
        for (let shift = Math.max(lowest, highest - (end - 1 - rank)); shift <= most; shift++) {
          const cost = this.costs[parent] + this.columnCost(rank * this.height + shift)
          this.shortlist.offer(cost, parent, (shift << RANK_BITS) | rank)
        }
      }
      first = end
    }
  }

  private readContexts(parent: number, column: number): void {
    const { contexts, keys, rows, width, height } = this
    const { digits, grams } = this.judge
    const { radix, wildcard } = grams
    const at = parent * this.stride
    contexts.fill(0)
    for (let earlier = column - 3; earlier < column; earlier++) {
      const rank = earlier < 0 ? 0 : keys[at + earlier]
      const start = rank * height + keys[at + width + rank]
      for (let row = 0; row < rows; row++) {
        contexts[row] = (contexts[row] + (earlier < 0 ? wildcard : digits[start + row])) * radix
      }
    }
    this.lettersRead = 3 * rows
  }

  private columnCost(start: number): number {
    const { contexts, rows } = this
    const { digits, bareCosts } = this.judge
    const { costs } = this.judge.grams
    // Every grid holds all the letters in the end, so common ones must give no head start.
    let cost = bareCosts[start] - bareCosts[start + rows]
    for (let row = 0; row < rows; row++) cost += costs[contexts[row] + digits[start + row]]
    this.lettersRead += rows
    return cost
  }

  /** Makes the best offers the partial keys, and returns how many there are. */
  private advance(column: number): number {
    const { shortlist, keys, nextKeys, stride, width } = this
    const count = shortlist.rank()
    for (let child = 0; child < count; child++) {
      const from = shortlist.parents[child] * stride
      const to = child * stride
      const rank = shortlist.choices[child] & RANK_MASK
      const shift = shortlist.choices[child] >> RANK_BITS
      for (let at = 0; at < stride; at++) nextKeys[to + at] = keys[from + at]
      nextKeys[to + column] = rank
      nextKeys[to + width + rank] = shift
      nextKeys[to + 2 * width + rank] = column < this.longCount ? shift + 1 : shift
    }
    this.costs.set(shortlist.costs)
    this.keys = nextKeys
    this.nextKeys = keys
    return count
  }
}
