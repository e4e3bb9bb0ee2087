import { InputError } from '../../input-error'
import { IMPOSSIBLE } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import type { Key, Problem } from '../../scoring/problem'
import { LETTERS } from './pair-grams'
import { CELLS, SMALL_SQUARE } from './square'
import { SquareSpace, type SquareRules } from './square-space'

/** Takes the cells of a pair to those of another. */
export type PairRule = (first: number, second: number) => readonly [number, number]

export const CELL_BITS = 5

/** A rule as a table: at `first << CELL_BITS | second`, the two cells that those give. */
export interface PairTable {
  readonly firsts: Uint8Array
  readonly seconds: Uint8Array
}

export function tabulate(rule: PairRule): PairTable {
  const firsts = new Uint8Array(1 << (2 * CELL_BITS))
  const seconds = new Uint8Array(firsts.length)
  for (let first = 0; first < CELLS; first++) {
    for (let second = 0; second < CELLS; second++) {
      const cells = (first << CELL_BITS) | second
      ;[firsts[cells], seconds[cells]] = rule(first, second)
    }
  }
  return { firsts, seconds }
}

/** Applies a rule to each pair of cells. */
export function mapPairs(cells: readonly number[], rule: PairRule): number[] {
  if (cells.length % 2 > 0) throw new InputError('This cipher needs an even number of letters.')
  return cells.flatMap((cell, at) => (at % 2 > 0 ? [] : rule(cell, cells[at + 1])))
}

/**
 * A cipher that works on pairs. Each letter of a pair is found in its own square, if there are two,
 * and the plain pair is then read from the straight one.
 */
export abstract class PairSpace extends SquareSpace {
  /** The ciphertext, with I for J. */
  protected readonly cipher = this.letters.map((letter) => SMALL_SQUARE.writtenFor(letter))
  protected readonly rule: PairTable
  private readonly firstCells = new Uint8Array(LETTERS)
  private readonly secondCells: Uint8Array

  constructor(problem: Problem, language: Language, rules: SquareRules, decipher: PairRule) {
    super(problem, language, rules)
    this.secondCells = rules.squareCount > 1 ? new Uint8Array(LETTERS) : this.firstCells
    this.rule = tabulate(decipher)
  }

  /** The letters that a search reads. */
  protected get searched(): Uint8Array {
    return this.cipher.subarray(0, 2 * this.pairCount)
  }

  read(key: Key, bounds: Int32Array, slack: number, totals: Int32Array): number {
    const { cipher, firstCells, secondCells, reading } = this
    const { firsts: plainFirsts, seconds: plainSeconds } = this.rule
    const { costs, radix, pairCount, opening } = this.pairGrams
    const { size, places } = SMALL_SQUARE
    const hasTwoSquares = secondCells !== firstCells
    const plainSquare = hasTwoSquares ? places : key
    for (let cell = 0; cell < size; cell++) firstCells[key[cell]] = cell
    if (hasTwoSquares) for (let cell = 0; cell < size; cell++) secondCells[key[size + cell]] = cell
    let total = 0
    let previous = opening
    for (let pair = 0, at = 0; pair < bounds.length; pair++, at += 2) {
      const cells = (firstCells[cipher[at]] << CELL_BITS) | secondCells[cipher[at + 1]]
      const first = (reading[at] = plainSquare[plainFirsts[cells]])
      const second = (reading[at + 1] = plainSquare[plainSeconds[cells]])
      const letters = first * radix + second
      total += costs[previous * pairCount + letters]
      if (total - bounds[pair] > slack) return IMPOSSIBLE
      totals[pair] = total
      previous = letters
    }
    return total
  }
}
