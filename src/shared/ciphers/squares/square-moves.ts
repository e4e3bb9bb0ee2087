import type { Random } from '../../random'
import type { Key } from '../../scoring/problem'
import { CELLS, SIDE } from './square'

/** For each cell of a square, the cell whose letter moves into it. */
export type Shuffle = Uint8Array

/** The share of moves that shift whole rows or columns. */
const WHOLE_SHARE = 0.04
const LINES = [...Array(SIDE).keys()]

function shuffleOf(source: (row: number, column: number) => [number, number]): Shuffle {
  return Uint8Array.from({ length: CELLS }, (_, cell) => {
    const [row, column] = source(Math.floor(cell / SIDE), cell % SIDE)
    return row * SIDE + column
  })
}

/** Each two of `count` things. */
function twosOf(count: number): [number, number][] {
  return [...Array(count).keys()].flatMap((one) =>
    Array.from({ length: one }, (_, other): [number, number] => [one, other])
  )
}

/** Each way to exchange two of them. */
function exchanges(count: number): ((index: number) => number)[] {
  return twosOf(count).map(
    ([one, other]) =>
      (index) =>
        index === one ? other : index === other ? one : index
  )
}

/** Each undoes itself, so that proposals are symmetric. */
const WHOLE_SHUFFLES: readonly Shuffle[] = [
  ...[...exchanges(SIDE), (line: number) => SIDE - 1 - line].flatMap((other) => [
    shuffleOf((row, column) => [other(row), column]),
    shuffleOf((row, column) => [row, other(column)])
  ]),
  shuffleOf((row, column) => [column, row]),
  shuffleOf((row, column) => [SIDE - 1 - row, SIDE - 1 - column])
]

/** Every move that a square can make. */
export const SHUFFLES: readonly Shuffle[] = [
  ...exchanges(CELLS).map((other) => Uint8Array.from({ length: CELLS }, (_, cell) => other(cell))),
  ...WHOLE_SHUFFLES
]

/** The first of those exchange two cells, which are these. */
export const EXCHANGED_CELLS = Uint8Array.from(twosOf(CELLS).flat())
const EXCHANGE_COUNT = EXCHANGED_CELLS.length / 2

/** The ways to turn a square's rows and columns round, as on a torus. */
export const ROTATIONS: readonly Shuffle[] = LINES.flatMap((down) =>
  LINES.map((right) => shuffleOf((row, column) => [(row + down) % SIDE, (column + right) % SIDE]))
)

function orders(lines: readonly number[]): number[][] {
  if (lines.length === 0) return [[]]
  return lines.flatMap((first) =>
    orders(lines.filter((line) => line !== first)).map((rest) => [first, ...rest])
  )
}

/** The ways to put a square's rows in another order, and its columns in the same. */
export function renumberings(): Shuffle[] {
  return orders(LINES).map((order) => shuffleOf((row, column) => [order[row], order[column]]))
}

/** Writes into `to` the square of `from` that begins at `start`, shuffled. */
export function applyShuffle(shuffle: Shuffle, from: Key, to: Key, start = 0): Key {
  for (let cell = 0; cell < CELLS; cell++) to[start + cell] = from[start + shuffle[cell]]
  return to
}

/** The index of one of SHUFFLES. */
export function drawMove(random: Random): number {
  const draw = random.fraction()
  return draw < WHOLE_SHARE
    ? EXCHANGE_COUNT + (((draw / WHOLE_SHARE) * WHOLE_SHUFFLES.length) | 0)
    : (((draw - WHOLE_SHARE) / (1 - WHOLE_SHARE)) * EXCHANGE_COUNT) | 0
}

/** Makes one move in a square of `trial`, which is a copy of `key`. */
export function mutateSquare(key: Key, trial: Key, start: number, random: Random): void {
  const move = drawMove(random)
  if (move >= EXCHANGE_COUNT) {
    applyShuffle(SHUFFLES[move], key, trial, start)
    return
  }
  const cell = start + EXCHANGED_CELLS[2 * move]
  const other = start + EXCHANGED_CELLS[2 * move + 1]
  trial[cell] = key[other]
  trial[other] = key[cell]
}
