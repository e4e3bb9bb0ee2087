import { InputError } from '../../input-error'
import { sum } from '../../model/matrix/rows'
import { formatNumber } from '../format'
import type { Bases } from './profiles'
import { KEY_COUNT, Typist } from './typist'

/** One typist aligns for all, so that all are judged on the same pairs. A sloppy one fits any copy. */
const ALIGNER = { hit: 0.7, repeat: 0.3 }
/** Rare enough that a badly typed word is not taken for one left out and another put in. */
const LOG_SLIP = Math.log(1e-5)
/** How many words a copy may drift by, beyond the difference in length. */
const DRIFT = 25
/** A random word also has to come out at its length, one of a dozen. */
const LOG_WORD_LENGTH = Math.log(1 / 12)
/** Fewer words may all be typed badly by chance. */
const FEWEST_PAIRS_TO_DOUBT = 8
/** A few seconds' work. */
const MAX_CELLS = 3_000_000

/** The words that each move takes: a pair, one left out, one put in, two joined, and one split. */
const MOVES = [
  { intended: 1, typed: 1 },
  { intended: 1, typed: 0 },
  { intended: 0, typed: 1 },
  { intended: 2, typed: 1 },
  { intended: 1, typed: 2 }
]

/** Words that belong together. A word that was left out or put in has an empty partner. */
export interface WordPair {
  readonly intended: string
  readonly typed: string
}

/** The likeliest pairing of a copy's words with the reference's, found in a band round the diagonal. */
export function alignWords(
  reference: readonly string[],
  copy: readonly string[],
  bases: Bases
): WordPair[] {
  const surplus = copy.length - reference.length
  const leastShift = Math.min(0, surplus) - DRIFT
  const mostShift = Math.max(0, surplus) + DRIFT
  const width = mostShift - leastShift + 1
  if (Math.min(reference.length, copy.length) * width > MAX_CELLS) {
    throw new InputError(
      `A copy of ${formatNumber(copy.length)} words is too far from the reference's ` +
        `${formatNumber(reference.length)} to align. Cut both to the part that they share.`
    )
  }

  const typist = new Typist(ALIGNER, bases)
  const pairAt = (row: number, column: number, move: number): WordPair => ({
    intended: lastWords(reference, row, MOVES[move].intended),
    typed: lastWords(copy, column, MOVES[move].typed)
  })
  const scoreOf = ({ intended, typed }: WordPair): number =>
    intended && typed ? typist.logProbability(typed, intended) : logOfRandomKeys(typed)

  // Cell (row, column) has paired off that many words of the reference and of the copy.
  const firstColumn = (row: number): number => Math.max(0, row + leastShift)
  const scores: Float64Array[] = []
  const moves: Uint8Array[] = []
  for (let row = 0; row <= reference.length; row++) {
    const first = firstColumn(row)
    const cells = Math.min(copy.length, row + mostShift) - first + 1
    scores.push(new Float64Array(cells).fill(-Infinity))
    moves.push(new Uint8Array(cells))
    if (row === 0) scores[0][0] = 0
    for (let cell = 0; cell < cells; cell++) {
      for (let move = 0; move < MOVES.length; move++) {
        const fromRow = row - MOVES[move].intended
        const fromCell = first + cell - MOVES[move].typed - firstColumn(fromRow)
        if (fromRow < 0 || fromCell < 0 || fromCell >= scores[fromRow].length) continue
        const ceiling = scores[fromRow][fromCell] + (move === 0 ? 0 : LOG_SLIP)
        if (ceiling <= scores[row][cell]) continue
        const score = ceiling + scoreOf(pairAt(row, first + cell, move))
        if (score <= scores[row][cell]) continue
        scores[row][cell] = score
        moves[row][cell] = move
      }
    }
  }

  const pairs: WordPair[] = []
  for (let row = reference.length, column = copy.length; row > 0 || column > 0;) {
    const move = moves[row][column - firstColumn(row)]
    pairs.push(pairAt(row, column, move))
    row -= MOVES[move].intended
    column -= MOVES[move].typed
  }
  return pairs.reverse()
}

/**
 * Whether the pairs are a copy's at all: whether some typist explains them better than random keys
 * do. `bestLogLikelihood` is that of the best candidate.
 */
export function isCopy(
  pairs: readonly WordPair[],
  bases: Bases,
  bestLogLikelihood: number
): boolean {
  if (pairs.length < FEWEST_PAIRS_TO_DOUBT) return pairs.length > 0
  const typist = new Typist(ALIGNER, bases)
  const aligned = sum(pairs.map(({ typed, intended }) => typist.logProbability(typed, intended)))
  const random = sum(pairs.map(({ typed }) => LOG_WORD_LENGTH + logOfRandomKeys(typed)))
  return Math.max(aligned, bestLogLikelihood) > random
}

function logOfRandomKeys(typed: string): number {
  return -typed.length * Math.log(KEY_COUNT)
}

/** The `count` words before `end`, run together. */
function lastWords(words: readonly string[], end: number, count: number): string {
  return count === 0 ? '' : count === 1 ? words[end - 1] : words[end - 2] + words[end - 1]
}
