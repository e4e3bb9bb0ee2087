import { IMPOSSIBLE } from '../../model/language/cost'
import { lowestBit } from '../../model/language/lexicon'
import type { Random } from '../../random'
import type { Key } from '../../scoring/problem'
import { LETTERS, type PairGrams } from './pair-grams'
import { CELL_BITS, type PairTable } from './pair-space'
import { CELLS } from './square'
import { applyShuffle, drawMove, EXCHANGED_CELLS, SHUFFLES } from './square-moves'
import type { RememberingWalker } from './square-walker'

/** Of a move, and of each pair in the text, of which it reads about one in six. */
const MOVE_WORK = 8
const PAIR_WORK = 0.1
const SET_BITS = 5
const SET_SIZE = 1 << SET_BITS

/**
 * Exchanging two letters of a Playfair's square changes only the pairs that have one of them, before
 * or after deciphering. Those are read until the move is seen to lose. A move is one of SHUFFLES.
 */
export class PlayfairWalker implements RememberingWalker<number> {
  readonly key = new Uint8Array(CELLS)
  readonly best = new Uint8Array(CELLS)
  readonly work: number
  bestCost = IMPOSSIBLE
  private cost = 0
  private readonly spare = new Uint8Array(CELLS)
  private readonly cellOf = new Uint8Array(LETTERS)
  /** Each pair's plain letters, and their cost after the pair before. A constant pair ends the text. */
  private readonly plain: Int16Array
  private readonly links: Uint8Array
  /** Sets of pairs, a bit each and `setCount` integers long: all, those that the last move changes, and by letter. */
  private readonly setCount: number
  private readonly allPairs: Int32Array
  private readonly changed: Int32Array
  private readonly byCipherLetter: Int32Array
  private readonly byPlainLetter: Int32Array

  /** @param cipher The letters that are searched. */
  constructor(
    private readonly cipher: Uint8Array,
    private readonly rule: PairTable,
    private readonly grams: PairGrams
  ) {
    const pairCount = cipher.length / 2
    const setCount = (this.setCount = Math.ceil(pairCount / SET_SIZE))
    this.work = MOVE_WORK + PAIR_WORK * pairCount
    this.plain = new Int16Array(pairCount + 1).fill(grams.opening)
    this.links = new Uint8Array(pairCount + 1)
    this.allPairs = new Int32Array(setCount)
    this.changed = new Int32Array(setCount)
    this.byCipherLetter = new Int32Array(LETTERS * setCount)
    this.byPlainLetter = new Int32Array(LETTERS * setCount)
    cipher.forEach((letter, at) => {
      const pair = at >> 1
      this.allPairs[pair >> SET_BITS] |= 1 << pair
      this.byCipherLetter[letter * setCount + (pair >> SET_BITS)] |= 1 << pair
    })
  }

  reset(key: Key): void {
    this.key.set(key)
    key.forEach((letter, cell) => (this.cellOf[letter] = cell))
    this.changed.set(this.allPairs)
    this.bestCost = IMPOSSIBLE
    this.reread()
  }

  propose(random: Random): number {
    return drawMove(random)
  }

  delta(move: number, limit: number): number {
    this.make(move)
    // Half of the allowance is enough: what a move loses early, it seldom wins back.
    const delta = this.added(limit >> 1)
    this.make(move)
    return delta
  }

  apply(move: number): void {
    this.make(move)
    this.reread()
  }

  /** Makes a move in the square, or undoes it, and notes the pairs that it changes. */
  private make(move: number): void {
    const { key, cellOf, changed, setCount, byCipherLetter, byPlainLetter } = this
    if (2 * move >= EXCHANGED_CELLS.length) {
      applyShuffle(SHUFFLES[move], key, this.spare)
      for (let cell = 0; cell < CELLS; cell++) cellOf[(key[cell] = this.spare[cell])] = cell
      for (let set = 0; set < setCount; set++) changed[set] = this.allPairs[set]
      return
    }
    const cell = EXCHANGED_CELLS[2 * move]
    const otherCell = EXCHANGED_CELLS[2 * move + 1]
    const letter = key[cell]
    const other = key[otherCell]
    cellOf[(key[cell] = other)] = cell
    cellOf[(key[otherCell] = letter)] = otherCell
    for (let set = 0, one = letter * setCount, two = other * setCount; set < setCount; set++) {
      changed[set] =
        byCipherLetter[one + set] |
        byCipherLetter[two + set] |
        byPlainLetter[one + set] |
        byPlainLetter[two + set]
    }
  }

  private plainPair(pair: number): number {
    const { key, cellOf, cipher, rule } = this
    const cells = (cellOf[cipher[2 * pair]] << CELL_BITS) | cellOf[cipher[2 * pair + 1]]
    return key[rule.firsts[cells]] * LETTERS + key[rule.seconds[cells]]
  }

  /** What the changed pairs add to the cost, or IMPOSSIBLE once that passes `most`. */
  private added(most: number): number {
    const { changed, plain, links } = this
    const { costs, pairCount, opening } = this.grams
    let delta = 0
    // The pair after the last one that was read, with what is now before it and what it now costs.
    let next = 0
    let before = opening
    let link = links[0]
    for (let set = 0; set < changed.length; set++) {
      for (let rest = changed[set]; rest !== 0; rest &= rest - 1) {
        const pair = (set << SET_BITS) + lowestBit(rest)
        if (pair !== next) {
          before = plain[pair - 1]
          link = links[pair]
        }
        const fresh = this.plainPair(pair)
        delta += costs[before * pairCount + fresh] - link
        if (delta > most) return IMPOSSIBLE
        next = pair + 1
        before = fresh
        link = costs[fresh * pairCount + plain[next]]
        delta += link - links[next]
      }
    }
    return delta
  }

  /** Takes in the changed pairs. */
  private reread(): void {
    const { changed, plain, byPlainLetter, setCount } = this
    for (let set = 0; set < setCount; set++) {
      for (let letter = 0; letter < LETTERS; letter++) {
        byPlainLetter[letter * setCount + set] &= ~changed[set]
      }
      for (let rest = changed[set]; rest !== 0; rest &= rest - 1) {
        const pair = (set << SET_BITS) + lowestBit(rest)
        const fresh = (plain[pair] = this.plainPair(pair))
        byPlainLetter[((fresh / LETTERS) | 0) * setCount + set] |= 1 << pair
        byPlainLetter[(fresh % LETTERS) * setCount + set] |= 1 << pair
        this.relink(pair)
        this.relink(pair + 1)
      }
    }
    if (this.cost >= this.bestCost) return
    this.bestCost = this.cost
    this.best.set(this.key)
  }

  private relink(pair: number): void {
    const { plain, links } = this
    const { costs, pairCount, opening } = this.grams
    const link = costs[(pair > 0 ? plain[pair - 1] : opening) * pairCount + plain[pair]]
    this.cost += link - links[pair]
    links[pair] = link
  }
}
