import { bitsToCost, IMPOSSIBLE } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import type { Random } from '../../random'
import type { ChainState, Task } from '../../sampling/chain-state'
import type { KeySpace, Pace, Start } from '../../sampling/key-space'
import type { Key, Problem } from '../../scoring/problem'
import { searchKeywords } from '../keywords/keyword-search'
import { keywordsOf } from '../keywords/keywords'
import { Sieve } from '../keywords/sieve'
import { dearPace } from '../pace'
import { perChain } from '../per-chain'
import { PositionSpace } from '../position-space'
import { pairGramsOf, type PairGrams } from './pair-grams'
import { restore, type Filling } from './restore'
import { CELLS, SMALL_SQUARE } from './square'
import { applyShuffle, mutateSquare, SHUFFLES, type Shuffle } from './square-moves'
import { SquareSearch, type Annealing } from './square-search'
import type { PairReader, RememberingWalker } from './square-walker'

/** This much of a text decides its square, and more would only slow each move. */
const SEARCHED_PAIRS = 200
/** With fewer pairs, annealing seldom finds a square, and keywords are the better hope. */
const SHORT_PAIRS = 55
/** The work of the likeliest keyword searches. */
const SOLO_MS = { short: 400, long: 60 }
/** Of a move beside its reading, and of each pair, of which about half are read. */
const MOVE_WORK = 12
const PAIR_WORK = 0.27
/** Of holding each letter against the clues. */
const CLUE_WORK = 1.4
/** Of trying a keyword. The sieve gives up after a few pairs. */
const KEYWORD_WORK = 8

/** What sets the search of one cipher apart. */
export interface SquareRules {
  /** A key begins with this many squares. What follows is the family's own. */
  readonly squareCount: number
  readonly filling: Filling
  /** The rearrangements of the first square that give the same cipher. */
  readonly symmetries: readonly Shuffle[]
  readonly annealing: Annealing
  readonly budgetMs: number
}

/** How many letters follow a lower one, as those after a keyword all do. */
function orderliness(square: Key): number {
  let count = 0
  for (let cell = 1; cell < CELLS; cell++) if (square[cell] > square[cell - 1]) count++
  return count
}

/** The keys of a cipher that is made with 5×5 squares. A square is the plain code in each cell. */
export abstract class SquareSpace extends PositionSpace implements KeySpace, PairReader {
  override readonly pace: Pace
  readonly singleRun = false
  /** How many pairs a search reads. */
  readonly pairCount = Math.min(SEARCHED_PAIRS, Math.ceil(this.sequence.length / 2))
  readonly isShort = this.pairCount < SHORT_PAIRS
  readonly moveWork =
    MOVE_WORK + PAIR_WORK * this.pairCount + (this.hasClues ? CLUE_WORK * this.sequence.length : 0)
  /** How many times a chain calls `tryKeywords`. */
  readonly keywordRounds: number = 1
  /** Where `read` leaves the plaintext, with room to make up the last pair. */
  protected readonly reading = new Uint8Array(2 * Math.ceil(this.sequence.length / 2))
  protected readonly keywords = keywordsOf(this.language, SMALL_SQUARE)
  private readonly allTotals = new Int32Array(this.reading.length / 2)
  private readonly searchOf = perChain((chain) => new SquareSearch(chain, this))
  private table?: PairGrams

  constructor(
    problem: Problem,
    language: Language,
    readonly rules: SquareRules
  ) {
    super(problem, language)
    this.pace = {
      ...dearPace(rules.budgetMs, rules.budgetMs / 2),
      soloMs: this.isShort ? SOLO_MS.short : SOLO_MS.long
    }
  }

  abstract read(key: Key, bounds: Int32Array, slack: number, totals: Int32Array): number
  abstract writeKey(key: Key): string

  protected get pairGrams(): PairGrams {
    return (this.table ??= pairGramsOf(this.grams))
  }

  decipher(key: Key, plain: Uint8Array): number {
    this.read(key, this.allTotals, IMPOSSIBLE, this.allTotals)
    plain.set(this.reading.subarray(0, plain.length))
    return plain.length
  }

  /** The mean cost of a pair that is searched, without the clues. */
  pairCost(key: Key): number {
    const totals = this.allTotals.subarray(0, this.pairCount)
    return this.read(key, totals, IMPOSSIBLE, totals) / this.pairCount
  }

  originals(key: Key): Map<number, string> {
    return restore(super.judged(key), this.language, this.rules.filling).originals
  }

  keyCost(key: Key): number {
    const { keywords } = this
    const unkeyed = keywords.randomCost - bitsToCost(Math.log2(this.rules.symmetries.length + 1))
    const costs = this.squaresOf(key).map((square) => Math.min(unkeyed, keywords.cost(square)))
    return costs.reduce((total, cost) => total + cost)
  }

  complete(wish: Key | undefined, random: Random): Key {
    if (wish) return wish
    const squares = Array.from({ length: this.rules.squareCount }, () =>
      random.shuffle([...SMALL_SQUARE.places])
    )
    return new Uint8Array([...squares.flat(), ...(this.drawRest?.(random) ?? [])])
  }

  restart(chain: ChainState, from: Start): Task<Key> {
    return this.searchOf(chain).restart(from)
  }

  mutate(key: Key, trial: Key, random: Random): void {
    const { squareCount } = this.rules
    mutateSquare(key, trial, squareCount > 1 ? CELLS * random.below(squareCount) : 0, random)
  }

  /** A walker that is quicker than one which reads the whole text at each move, if the cipher allows that. It ignores clues. */
  quickWalker?(): RememberingWalker<unknown>

  /** The keys that one move leads to. */
  *neighbours(key: Key): Iterable<Key> {
    for (let start = 0; start < CELLS * this.rules.squareCount; start += CELLS) {
      for (const shuffle of SHUFFLES) yield applyShuffle(shuffle, key, key.slice(), start)
    }
  }

  /** Of the keys that give the same cipher, the one that is most like a keyword's. */
  tidied(key: Key): Key {
    return this.rules.symmetries
      .map((shuffle) => applyShuffle(shuffle, key, key.slice()))
      .reduce((best, other) => (orderliness(other) > orderliness(best) ? other : best), key)
  }

  /** The likeliest keys that are made from the lexicon's words. */
  abstract tryKeywords(chain: ChainState, round: number): Task<Key[]>

  /** Tries each keyword for the square of a key that begins at `start`. */
  protected keywordsIn(chain: ChainState, key: Key, start = 0, slack = 0): Task<Key[]> {
    const sieve = new Sieve(this.grams)
    const offer = this.sifter(sieve, slack)
    return searchKeywords(chain, this.keywords, sieve, (square) => {
      for (let cell = 0; cell < square.length; cell++) key[start + cell] = square[cell]
      return offer(key)
    })
  }

  /**
   * A function that reads a key until the sieve gives up on it, and returns its work.
   * @param slack What a text may cost beyond the sieve's limit.
   */
  protected sifter(sieve: Sieve, slack = 0): (key: Key) => number {
    const totals = new Int32Array(this.pairCount)
    const bounds = totals.map((_, pair) => sieve.limit(2 * pair + 2))
    const work = slack > 0 ? this.moveWork : KEYWORD_WORK
    return (key) => {
      const cost = this.read(key, bounds, slack, totals)
      if (cost !== IMPOSSIBLE) sieve.offer(key, cost + this.clueCost(key))
      return work
    }
  }

  /** What follows the squares, in a key to start from. */
  protected drawRest?(random: Random): number[]

  /** Each square as a recipe has it: by its keyword, if it has one. */
  protected writeSquares(key: Key): string {
    return this.squaresOf(key)
      .map((square) => this.keywords.keywordOf(square))
      .join(' ')
  }

  protected override judged(key: Key): Uint8Array {
    return restore(super.judged(key), this.language, this.rules.filling).letters
  }

  private squaresOf(key: Key): Key[] {
    return Array.from({ length: this.rules.squareCount }, (_, index) =>
      key.subarray(index * CELLS, (index + 1) * CELLS)
    )
  }
}
