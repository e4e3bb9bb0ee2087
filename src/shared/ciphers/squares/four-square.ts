import { bitsToCost } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import type { ChainState, Task } from '../../sampling/chain-state'
import { sequenceOf, type Key, type Problem } from '../../scoring/problem'
import { SOLE_VARIANT, type Family } from '../family'
import { badKey } from '../key-text'
import { searchKeywords } from '../keywords/keyword-search'
import { Sieve } from '../keywords/sieve'
import { inGroups } from '../ring'
import { FourSquareWalker } from './four-square-walker'
import { FILLER, LETTERS } from './pair-grams'
import { mapPairs, PairSpace } from './pair-space'
import { CELLS, makeSquare, otherCorners, readSquare, SMALL_SQUARE, Square } from './square'
import { isFromSquare, SQUARE_FAMILY } from './square-family'
import type { SquareRules } from './square-space'

const KEY_FORM = 'EXAMPLE KEYWORD, for the upper right square and the lower left'
const STRAIGHT = new Square(SMALL_SQUARE.places)
/** Round by round, how many of each square's likeliest keywords are tried with each of the other's. */
const SHORTLIST_LENGTHS = [300, 1500]
/** Lets a text through the sieve while one of its squares is only nearly right. */
const HALF_RIGHT_COST = bitsToCost(30)
const FREQUENCY_WORK = 3

const RULES: SquareRules = {
  squareCount: 2,
  filling: 'end',
  symmetries: [],
  annealing: { heat: 2.1, steps: 400_000 },
  budgetMs: 6000
}

class FourSquareSpace extends PairSpace {
  override readonly keywordRounds = this.isShort ? SHORTLIST_LENGTHS.length : 1

  constructor(problem: Problem, language: Language) {
    super(problem, language, RULES, otherCorners)
  }

  *tryKeywords(chain: ChainState, round: number): Task<Key[]> {
    const firsts = yield* this.shortlist(chain, 0, SHORTLIST_LENGTHS[round])
    const seconds = (yield* this.shortlist(chain, 1, SHORTLIST_LENGTHS[round])).map((key) =>
      key.subarray(CELLS)
    )
    const sieve = new Sieve(this.grams)
    const offer = this.sifter(sieve)
    for (const key of firsts) {
      for (const second of seconds) {
        key.set(second, CELLS)
        chain.work += offer(key)
      }
      yield
    }
    let keys = sieve.best().map((finding) => finding.key)
    // Either keyword, once it is nearly right, picks the other out of the whole lexicon.
    for (const start of keys.length > 0 ? [0, CELLS, 0] : []) {
      keys = yield* this.keywordsIn(chain, keys[0].slice(), start, HALF_RIGHT_COST)
    }
    return keys
  }

  override quickWalker(): FourSquareWalker {
    return new FourSquareWalker(this.searched, this.pairGrams)
  }

  writeKey(key: Key): string {
    return this.writeSquares(key)
  }

  /** The plain squares are known, so the language says how often each cell of a keyed one is used. */
  private shortlist(chain: ChainState, side: number, length: number): Task<Key[]> {
    const { letterFrequencies } = this.language
    const chances = new Float64Array(CELLS)
    STRAIGHT.letters.forEach((first, firstCell) =>
      STRAIGHT.letters.forEach((second, secondCell) => {
        const cell = otherCorners(firstCell, secondCell)[side]
        chances[cell] += letterFrequencies[first] * letterFrequencies[second]
      })
    )
    const cellCosts = Int32Array.from(chances, (chance) => bitsToCost(-Math.log2(chance)))
    const counts = new Int32Array(LETTERS)
    for (let at = side; at < 2 * this.pairCount; at += 2) counts[this.cipher[at]]++
    const sieve = new Sieve(this.grams, length)
    const key = chain.current.slice()
    const start = side * CELLS
    return searchKeywords(chain, this.keywords, sieve, (square) => {
      let cost = 0
      for (let cell = 0; cell < square.length; cell++) {
        key[start + cell] = square[cell]
        cost += counts[square[cell]] * cellCosts[cell]
      }
      sieve.offer(key, cost)
      return FREQUENCY_WORK
    })
  }
}

export const fourSquare: Family = {
  ...SQUARE_FAMILY,
  name: 'Four-square',
  priorBits: 8,
  needs: 'an even number of the letters A to Z',
  variants: (problem, language, isChosen) =>
    isFromSquare(problem, language, isChosen) && sequenceOf(problem).length % 2 === 0
      ? [SOLE_VARIANT]
      : [],
  keySpace: (problem, language) => new FourSquareSpace(problem, language),
  makeKey: (request) => `${makeSquare(request)} ${makeSquare(request)}`,
  withKey(key, ring) {
    const words = key.split(/[\s,]+/)
    if (words.length !== 2) throw badKey(key, KEY_FORM)
    const squares = words.map((word) => readSquare(word, KEY_FORM, ring))
    const [upper, lower] = squares
    return {
      description: `Four-square, ${upper.description} and ${lower.description}`,
      keyword: upper.keyword && lower.keyword && `${upper.keyword} ${lower.keyword}`,
      encipher(plaintext) {
        const cells = STRAIGHT.cellsOf(plaintext)
        if (cells.length % 2 > 0) cells.push(STRAIGHT.cellOf[FILLER])
        const places = mapPairs(cells, otherCorners).map(
          (cell, at) => squares[at % 2].letters[cell]
        )
        return inGroups(SMALL_SQUARE.spell(places))
      },
      decipher(ciphertext) {
        const cells = SMALL_SQUARE.placesOf(ciphertext).map(
          (place, at) => squares[at % 2].cellOf[place]
        )
        return STRAIGHT.spell(mapPairs(cells, otherCorners))
      },
      draw: () => [STRAIGHT.draw('Plain'), upper.draw('Upper right'), lower.draw('Lower left')]
    }
  }
}
