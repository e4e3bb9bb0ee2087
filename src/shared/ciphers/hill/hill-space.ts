import { IMPOSSIBLE } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import { ringOf } from '../../model/language/languages'
import type { ChainState, Task } from '../../sampling/chain-state'
import type { KeySpace } from '../../sampling/key-space'
import type { Key, PositionClue, Problem } from '../../scoring/problem'
import { findWords, ofLength } from '../keywords/find-words'
import { Sieve } from '../keywords/sieve'
import { spelledKey, type SpelledKey } from '../keywords/spelled-key'
import { StraightAlphabet } from '../keywords/straight-alphabet'
import { ColumnBeam } from '../periodic/column-beam'
import { clueSets, mapSlots, openingOf } from '../periodic/columns'
import { PositionSpace } from '../position-space'
import { FILLERS, spell } from '../ring'
import { wheelsOf } from '../shift/wheel'
import { inverseOf, multiply, orderOf, type Matrix } from './matrix'
import { RankedRows } from './ranked-rows'

const FEW_ROWS = 40
const WIDENING = 7
/** The fewer the blocks, the further down a true row may be: as far as this over their square. */
const ROW_DEPTH = 160_000
const MAX_ROWS = 2000
/** A crib leaves few rows to choose from at each of its places. */
const CRIB_ROWS = 24
/** Most matrices have no inverse, so a beam needs room for those that do. */
const MIN_WIDTH = 100
const MAX_MATRICES = 500
const WORD_WORK = 40

export const ORDERS = [2, 3]

/** The orders whose blocks fill a text of some length. */
export function ordersFor(length: number): number[] {
  return ORDERS.filter((order) => length % order === 0)
}

/** A key is the matrix that deciphers. */
export class HillSpace extends PositionSpace implements KeySpace {
  readonly singleRun = true
  private readonly ring: string
  private readonly orders: readonly number[]

  constructor(problem: Problem, language: Language) {
    super(problem, language)
    this.ring = ringOf(language.letters)
    const filling = ordersFor(this.letters.length)
    this.orders = filling.length > 0 ? filling : ORDERS
  }

  decipher(key: Key, plain: Uint8Array): number {
    multiply(key, this.letters, this.ring.length, plain)
    return plain.length
  }

  keyCost(key: Key): number {
    return this.spelled(key).cost
  }

  complete(wish?: Key): Key {
    if (wish) return wish
    const [order] = this.orders
    return new Uint8Array(order * order).map((_, at) => Number(at % (order + 1) === 0))
  }

  writeKey(key: Key): string {
    const { letters, isWord } = this.spelled(key)
    return isWord ? spell(letters, this.ring) : letters.join(' ')
  }

  /** A last word that is only fillers, and too short to be a block. */
  originals(key: Key): Map<number, string> {
    const plain = this.plainOf(key)
    const { start } = this.piecesOf(plain).at(-1) ?? { start: 0 }
    const tail = [...plain.subarray(start)]
    const isFiller =
      tail.length < orderOf(key) && tail.every((code) => FILLERS.includes(this.ring[code]))
    return new Map(isFiller ? tail.map((_, at) => [start + at, '']) : [])
  }

  *restart(chain: ChainState): Task<Key> {
    let best = chain.current
    for (const order of this.orders) {
      const rows = new RankedRows(this.letters, order, this.ring.length)
      yield* rows.rank(chain, this.language.unspaced.letterCosts)
      for (const search of this.searches(chain, rows)) {
        const found = yield* this.bestOf(chain, yield* search)
        if (chain.score(found) < chain.score(best)) best = found
        chain.current = best
        if (this.isSurelyRead(chain, best)) return best
      }
    }
    return best
  }

  /** The quickest first. */
  private *searches(chain: ChainState, rows: RankedRows): Generator<Task<Key[]>> {
    const { order, blockCount } = rows
    const [pins, ...placedCribs] = clueSets(this.problem, this.letters.length)
    const most = Math.min(
      MAX_ROWS,
      this.ring.length ** order,
      Math.ceil(ROW_DEPTH / blockCount ** 2)
    )
    yield this.combine(chain, rows, FEW_ROWS, pins)
    for (const clues of placedCribs) yield this.combine(chain, rows, CRIB_ROWS, clues)
    // Words are worth trying only where many rows are in doubt, and not all get their turn.
    if (most > FEW_ROWS * WIDENING && most < this.ring.length ** order)
      yield this.tryWords(chain, order)
    for (let count = FEW_ROWS; count < most;) {
      count = Math.min(most, count * WIDENING)
      yield this.combine(chain, rows, count, pins)
    }
  }

  /** The matrices that read best, of those made from the best rows. */
  private *combine(
    chain: ChainState,
    rows: RankedRows,
    count: number,
    clues: readonly PositionClue[]
  ): Task<Key[]> {
    const { letters } = this
    const { order, blockCount } = rows
    const whole = letters.length - (letters.length % order)
    const choices = Array.from({ length: order }, (_, column) =>
      rows.best(
        chain,
        count,
        clues.filter(({ position }) => position < whole && position % order === column)
      )
    )
    const rowCount = Math.max(...choices.map(({ length }) => length))
    const opening = openingOf(this.problem.cells, blockCount * order)
    const codes = new Uint8Array(blockCount * order * rowCount)
    const charges = new Int32Array(order * rowCount).fill(IMPOSSIBLE)
    choices.forEach((choice, column) => {
      charges.fill(0, column * rowCount, column * rowCount + choice.length)
      for (let position = column; position < blockCount * order; position += order) {
        choice.forEach(
          (row, index) => (codes[position * rowCount + index] = rows.letter(row, position))
        )
      }
    })
    chain.work += 2 * codes.length
    const cells = mapSlots(opening, (position) => position % order)
    const starts = Int32Array.from(
      mapSlots(opening, (position) => position),
      (position) => position * rowCount
    )
    const beam = new ColumnBeam(
      { period: order, rowCount, cells, codes, starts, charges },
      this.grams
    )
    const found = yield* beam.search(chain, Math.max(count, MIN_WIDTH))
    return found
      .slice(0, MAX_MATRICES)
      .map(({ rows: picks }) =>
        new Uint8Array(order * order).map((_, at) => {
          const column = Math.floor(at / order)
          return rows.entry(choices[column][picks[column]], at % order)
        })
      )
      .filter((matrix) => inverseOf(matrix, this.ring.length))
  }

  private *tryWords(chain: ChainState, order: number): Task<Key[]> {
    const words = findWords(this.language, new StraightAlphabet(this.ring), ofLength(order ** 2))
    const sieve = new Sieve(this.grams)
    for (const { places } of words) {
      const key = inverseOf(Uint8Array.from(places), this.ring.length)
      if (key) sieve.offer(key, this.roughCost(key))
      chain.work += WORD_WORK
      yield
    }
    return sieve.best().map(({ key }) => key)
  }

  /** The matrix that enciphers. */
  private spelled(key: Matrix): SpelledKey {
    const { language, ring } = this
    return spelledKey(
      language,
      inverseOf(key, ring.length) ?? key,
      ring.length,
      wheelsOf(language)[0].codes
    )
  }
}
