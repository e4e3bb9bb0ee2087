import { InputError } from '../../input-error'
import { bitsToCost, IMPOSSIBLE } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import type { Random } from '../../random'
import type { ChainState, Task } from '../../sampling/chain-state'
import { sequenceOf, type Key, type Problem } from '../../scoring/problem'
import type { Family } from '../family'
import { badKey, keyLetters } from '../key-text'
import { searchKeywords } from '../keywords/keyword-search'
import { Sieve } from '../keywords/sieve'
import { spelledKey } from '../keywords/spelled-key'
import {
  keyChoices,
  MAX_PERIOD,
  NO_CELL,
  numberOf,
  PLAIN_CELLS,
  possiblePeriods,
  readTotal
} from './nihilist-sums'
import { LETTERS } from './pair-grams'
import {
  CELLS,
  COORDINATE_LABELS,
  fitsSquare,
  makeSquare,
  readSquare,
  SMALL_SQUARE
} from './square'
import { SQUARE_FAMILY } from './square-family'
import { SquareSpace, type SquareRules } from './square-space'

const KEY_FORM = 'ZEBRAS RUSSIAN, for the square and the key'
const MADE_PERIOD = 6
/** Among fewer totals, some period is possible by chance. */
const MIN_LENGTH = 16
const MAX_VARIANTS = 3
/** The share of moves that change the key, and not the square. */
const KEY_MOVE_SHARE = 0.1
/** A keyword's key is chosen by the frequencies of this many letters in each of its places. */
const COUNTED_LETTERS = 8
/** Language costs about 4.2 bits a letter by frequency alone, and a few rare letters add to that. */
const MAX_LETTER_COST = bitsToCost(4.3)
const RARE_LETTERS_COST = bitsToCost(18)

const PLAIN_CODES = new Uint8Array(LETTERS).map((_, letter) => letter)

const RULES: SquareRules = {
  squareCount: 1,
  filling: 'none',
  symmetries: [],
  annealing: { heat: 3, steps: 20_000 },
  budgetMs: 1500
}

/** Undefined unless every symbol is a total. */
function totalsOf(problem: Problem): Uint8Array | undefined {
  const totals = problem.symbols.flatMap((symbol) => readTotal(symbol) ?? [])
  if (totals.length < problem.slotCount) return undefined
  return Uint8Array.from(sequenceOf(problem), (slot) => totals[slot])
}

/** A key is the square, and then the cell of each letter of the repeating key. */
class NihilistSpace extends SquareSpace {
  /** For each position, where its total begins in PLAIN_CELLS, and where its part of a key is. */
  private readonly totalRows: Int32Array
  private readonly keyPlaces: Uint8Array
  /** For each place in the repeating key, the cells that it can have. */
  private readonly choices: number[][]
  /** Each change that the repeating key can take. */
  private readonly changes: { readonly place: number; readonly cell: number }[]

  constructor(problem: Problem, language: Language) {
    super(problem, language, RULES)
    const totals = totalsOf(problem) ?? new Uint8Array()
    // A text of odd length is made up with its first letter.
    const positions = Array.from(this.reading, (_, at) => at % totals.length)
    this.totalRows = Int32Array.from(positions, (at) => totals[at] * CELLS)
    this.keyPlaces = Uint8Array.from(positions, (at) => CELLS + (at % problem.form))
    this.choices = keyChoices(totals, problem.form)
    this.changes = this.choices.flatMap((cells, index) =>
      cells.length > 1 ? cells.map((cell) => ({ place: CELLS + index, cell })) : []
    )
  }

  read(key: Key, bounds: Int32Array, slack: number, totals: Int32Array): number {
    const { totalRows, keyPlaces, reading } = this
    const { costs, radix, pairCount, opening } = this.pairGrams
    let total = 0
    let previous = opening
    for (let pair = 0, at = 0; pair < bounds.length; pair++, at += 2) {
      const first = (reading[at] = key[PLAIN_CELLS[totalRows[at] + key[keyPlaces[at]]]])
      const second = (reading[at + 1] =
        key[PLAIN_CELLS[totalRows[at + 1] + key[keyPlaces[at + 1]]]])
      const letters = first * radix + second
      total += costs[previous * pairCount + letters]
      if (total - bounds[pair] > slack) return IMPOSSIBLE
      totals[pair] = total
      previous = letters
    }
    return total
  }

  /** The repeating key is a known word, or else any letters. */
  override keyCost(key: Key): number {
    const { cost } = spelledKey(this.language, this.repeatingKey(key), LETTERS, PLAIN_CODES)
    return super.keyCost(key) + cost
  }

  override mutate(key: Key, trial: Key, random: Random): void {
    const { changes } = this
    if (changes.length === 0 || random.fraction() > KEY_MOVE_SHARE) {
      super.mutate(key, trial, random)
      return
    }
    const { place, cell } = changes[random.below(changes.length)]
    trial[place] = cell
  }

  override *neighbours(key: Key): Iterable<Key> {
    yield* super.neighbours(key)
    for (const { place, cell } of this.changes) yield key.slice().fill(cell, place, place + 1)
  }

  /** Under each square, each place of the repeating key takes the cell that gives the commonest letters. */
  tryKeywords(chain: ChainState): Task<Key[]> {
    const { choices, totalRows, grams, sequence } = this
    const period = choices.length
    const counted = Math.min(sequence.length, COUNTED_LETTERS * period)
    const { letterCosts } = grams
    const key = new Uint8Array(CELLS + period)
    const totals = new Int32Array(this.pairCount)
    const sieve = new Sieve(grams)
    const work = (choices.flat().length * counted) / period / 4
    return searchKeywords(chain, this.keywords, sieve, (square) => {
      let frequencyCost = 0
      for (let place = 0; place < period; place++) {
        let least = IMPOSSIBLE
        for (const cell of choices[place]) {
          let cost = 0
          for (let at = place; at < counted; at += period) {
            cost += letterCosts[square[PLAIN_CELLS[totalRows[at] + cell]]]
          }
          if (cost >= least) continue
          least = cost
          key[CELLS + place] = cell
        }
        frequencyCost += least
      }
      if (frequencyCost > MAX_LETTER_COST * counted + RARE_LETTERS_COST) return work
      key.set(square)
      sieve.offer(key, this.mendKey(key, totals) + this.clueCost(key))
      return work + (this.changes.length + 1) * this.pairCount * 0.4
    })
  }

  writeKey(key: Key): string {
    return `${this.writeSquares(key)} ${SMALL_SQUARE.spell(this.repeatingKey(key))}`
  }

  protected override drawRest(random: Random): number[] {
    return this.choices.map((cells) => cells[random.below(cells.length)])
  }

  /** Tries each change to the repeating key once, and keeps those that help. Returns the cost. */
  private mendKey(key: Key, totals: Int32Array): number {
    let least = this.read(key, totals, IMPOSSIBLE, totals)
    for (const { place, cell } of this.changes) {
      const kept = key[place]
      if (cell === kept) continue
      key[place] = cell
      const cost = this.read(key, totals, IMPOSSIBLE, totals)
      if (cost < least) least = cost
      else key[place] = kept
    }
    return least
  }

  private repeatingKey(key: Key): Uint8Array {
    return key.subarray(CELLS).map((cell) => key[cell])
  }
}

export const nihilist: Family = {
  ...SQUARE_FAMILY,
  name: 'Nihilist',
  priorBits: 5,
  needs: `totals from 22 to 110, which a key of at most ${MAX_PERIOD} letters can give`,
  // So few texts have a possible period that one which does is worth trying at once.
  tier: () => 0,
  variants(problem, { letters }, isChosen) {
    const totals = fitsSquare(letters) ? totalsOf(problem) : undefined
    if (!totals) return []
    const periods = possiblePeriods(totals)
    // With a key of one letter, it is a plain substitution.
    if (!isChosen && (totals.length < MIN_LENGTH || periods.includes(1))) return []
    return periods
      .slice(0, MAX_VARIANTS)
      .map((form) => ({ period: 1, form, priorBits: Math.log2(MAX_PERIOD) }))
  },
  keySpace: (problem, language) => new NihilistSpace(problem, language),
  makeKey(request) {
    const { keyword, random } = request
    const places = Array.from(
      { length: MADE_PERIOD },
      () => SMALL_SQUARE.places[random.below(CELLS)]
    )
    return `${makeSquare(request)} ${keyword?.slice(0, MAX_PERIOD).toUpperCase() || SMALL_SQUARE.spell(places)}`
  },
  withKey(key, ring) {
    const words = key.split(/[\s,]+/)
    if (words.length !== 2) throw badKey(key, KEY_FORM)
    const square = readSquare(words[0], KEY_FORM, ring)
    const word = SMALL_SQUARE.spell(keyLetters(words[1], KEY_FORM, ring))
    const keyCells = square.cellsOf(word)
    const keyAt = (position: number): number => keyCells[position % keyCells.length]
    const plainCell = (symbol: string, position: number): number => {
      const total = readTotal(symbol)
      const cell = total === undefined ? NO_CELL : PLAIN_CELLS[total * CELLS + keyAt(position)]
      if (cell !== NO_CELL) return cell
      throw new InputError(`Number ${position + 1} of the text, ${symbol}, does not fit this key.`)
    }
    return {
      description: square.keyword
        ? `Nihilist, ${square.description}, key ${word}`
        : `Nihilist, period ${word.length}, ${square.description}`,
      keyword: square.keyword,
      encipher: (plaintext) =>
        square
          .cellsOf(plaintext)
          .map((cell, position) => numberOf(cell) + numberOf(keyAt(position)))
          .join(' '),
      decipher(ciphertext) {
        const runs: string[] = ciphertext.match(/\d+/g) ?? []
        // Totals that are run together have two digits each.
        const areTotals = runs.every(({ length }) => length <= 3)
        return square.spell((areTotals ? runs : (runs.join('').match(/..?/g) ?? [])).map(plainCell))
      },
      draw: () => [
        square.draw('Square', COORDINATE_LABELS),
        { title: 'Key', head: [...word], rows: [keyCells.map((cell) => String(numberOf(cell)))] }
      ]
    }
  }
}
