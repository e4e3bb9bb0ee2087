import type { KeyDrawing } from '@shared/ciphers/family'

/** A long text's drawing is shown a page at a time. */
const PAGE_ROWS = 40
const PAGE_COLUMNS = 120

/** For each cell of a drawing, the position of its plain letter, or -1. */
export type Positions = readonly (readonly number[])[]

export interface CellPlace {
  readonly row: number
  readonly column: number
}

export function positionsIn({ rows }: KeyDrawing, start: number): Positions {
  return rows.map((row) => row.map((cell) => (typeof cell === 'number' ? start + cell : -1)))
}

export function findCell(positions: Positions, position?: number): CellPlace | undefined {
  if (position === undefined) return undefined
  const row = positions.findLastIndex((cells) => cells.includes(position))
  return row < 0 ? undefined : { row, column: positions[row].indexOf(position) }
}

function pageAround(index: number, size: number, count: number): number[] {
  const first = index - (index % size)
  return Array.from({ length: Math.min(size, count - first) }, (_, offset) => first + offset)
}

/** The rows and columns of the page that holds a cell. */
export function pageOf(
  positions: Positions,
  { row, column }: CellPlace = { row: 0, column: 0 }
): { rows: number[]; columns: number[] } {
  const width = positions.reduce((widest, { length }) => Math.max(widest, length), 0)
  return {
    rows: pageAround(row, PAGE_ROWS, positions.length),
    columns: pageAround(column, PAGE_COLUMNS, width)
  }
}

/** Whether a drawing is the plaintext in rows, under the labels of its columns. */
export function hasMovableColumns({ head, rows }: KeyDrawing): boolean {
  return head?.every((label, column) => !label || typeof rows[0][column] === 'number') === true
}

/** For each column of a drawing, the key's column. One with no label belongs to the one before it. */
export function keyColumnsOf({ head = [] }: KeyDrawing): number[] {
  let last = -1
  return head.map((label) => (label ? ++last : last))
}

/** The letters of one of the key's columns, from the top down, each with its place in another. */
export function columnPairs(
  positions: Positions,
  keyColumns: readonly number[],
  from: number,
  to: number
): [number, number][] {
  const [leaving, arriving] = [from, to].map((wanted) =>
    positions.flatMap((row) => row.filter((at, column) => at >= 0 && keyColumns[column] === wanted))
  )
  return leaving.slice(0, arriving.length).map((position, at) => [position, arriving[at]])
}
