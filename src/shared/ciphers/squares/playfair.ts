import type { Language } from '../../model/language/language'
import { LATIN } from '../../model/language/languages'
import type { ChainState, Task } from '../../sampling/chain-state'
import { sequenceOf, type Key, type Problem } from '../../scoring/problem'
import { SOLE_VARIANT, type Family } from '../family'
import { inGroups } from '../ring'
import { FILLER, pairGramsOf } from './pair-grams'
import { mapPairs, PairSpace, type PairRule } from './pair-space'
import { PlayfairWalker } from './playfair-walker'
import {
  CELLS,
  columnOf,
  makeSquare,
  otherCorners,
  readSquare,
  rowOf,
  SIDE,
  SMALL_SQUARE
} from './square'
import { isFromSquare, SQUARE_FAMILY } from './square-family'
import { ROTATIONS } from './square-moves'
import type { SquareRules } from './square-space'

const KEY_FORM = 'MONARCHY, or all 25 letters of the square'
/** Splits a doubled X. */
const SPARE_FILLER = LATIN.indexOf('q')

/** Some encipherers leave doubled pairs whole. In a text this long, it is quick to find out. */
const QUICK_LENGTH = 300

const RULES: SquareRules = {
  squareCount: 1,
  filling: 'doubles',
  symmetries: ROTATIONS,
  annealing: { heat: 3.6, steps: 400_000 },
  budgetMs: 8000
}

/** A pair in one row or column moves along it by `step`. Any other exchanges columns. */
function ruleOf(step: number): PairRule {
  const along = (cell: number): number => SIDE * rowOf(cell) + ((cell + step) % SIDE)
  const down = (cell: number): number => (cell + SIDE * step) % CELLS
  return (first, second) => {
    if (rowOf(first) === rowOf(second)) return [along(first), along(second)]
    if (columnOf(first) === columnOf(second)) return [down(first), down(second)]
    return otherCorners(first, second)
  }
}

const ENCIPHER = ruleOf(1)
const DECIPHER = ruleOf(SIDE - 1)

/** The letters with a filler in each doubled pair, and one to make up the last. */
function filled(places: readonly number[]): number[] {
  const paired: number[] = []
  const fill = (): number => paired.push(paired.at(-1) === FILLER ? SPARE_FILLER : FILLER)
  for (const place of places) {
    if (paired.length % 2 > 0 && paired.at(-1) === place) fill()
    paired.push(place)
  }
  if (paired.length % 2 > 0) fill()
  return paired
}

class PlayfairSpace extends PairSpace {
  constructor(problem: Problem, language: Language) {
    super(problem, language, RULES, DECIPHER)
  }

  tryKeywords(chain: ChainState): Task<Key[]> {
    return this.keywordsIn(chain, new Uint8Array(CELLS))
  }

  override quickWalker(): PlayfairWalker {
    return new PlayfairWalker(this.searched, this.rule, pairGramsOf(this.grams, 'heavy'))
  }

  writeKey(key: Key): string {
    return this.writeSquares(key)
  }
}

export const playfair: Family = {
  ...SQUARE_FAMILY,
  name: 'Playfair',
  priorBits: 6,
  needs: 'an even number of the letters A to Z',
  variants(problem, language, isChosen) {
    if (!isFromSquare(problem, language, isChosen)) return []
    const slots = sequenceOf(problem)
    const hasDoubledPair = slots.some((slot, at) => at % 2 > 0 && slot === slots[at - 1])
    const isPossible = isChosen || !hasDoubledPair || slots.length >= QUICK_LENGTH
    return slots.length % 2 === 0 && isPossible ? [SOLE_VARIANT] : []
  },
  keySpace: (problem, language) => new PlayfairSpace(problem, language),
  makeKey: (request) => makeSquare(request),
  withKey(key, ring) {
    const square = readSquare(key.replace(/\s/g, ''), KEY_FORM, ring)
    return {
      description: `Playfair, ${square.description}`,
      keyword: square.keyword,
      encipher(plaintext) {
        const cells = filled(SMALL_SQUARE.placesOf(plaintext)).map((place) => square.cellOf[place])
        return inGroups(square.spell(mapPairs(cells, ENCIPHER)))
      },
      decipher: (ciphertext) => square.spell(mapPairs(square.cellsOf(ciphertext), DECIPHER)),
      draw: () => [square.draw()]
    }
  }
}
