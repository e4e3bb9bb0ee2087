import { InputError } from '../../input-error'
import { isBlank, isNumber, type Row } from './cells'
import { isSymbol, labelOf } from './labels'
import { MAX_MATRIX_SIZE } from './rows'

const TOTAL = /^(all|sum|(grand )?totals?)$/i

/** A square of cells, with the labels that were found around it. */
export interface Grid {
  readonly rows: readonly Row[]
  readonly header?: readonly string[]
  readonly index?: readonly string[]
}

/** Finds the matrix among a file's rows, past any title, notes or empty margins. */
export function findGrid(fileRows: readonly Row[]): Grid {
  const isData = fileRows.map(holdsNumbers)
  const first = isData.indexOf(true)
  if (first < 0) throw new InputError('No row of numbers was found.')
  // A last row that is broken must not pass for a note, or its fault would go unnamed.
  const columns = fileRows[first].cells.filter(isNumber).length
  const block = fileRows.slice(first, Math.max(isData.lastIndexOf(true) + 1, first + columns))
  const above = fileRows[first - 1]

  const hasHeaderAbove = above !== undefined && isHeaderOf(above, columns)
  const table = withoutTotals(trimMargins(hasHeaderAbove ? [above, ...block] : block))
  const hasHeader = hasHeaderAbove || startsWithDigitHeader(table)
  const body = hasHeader ? table.slice(1) : table
  const header = hasHeader ? table[0].cells.map(labelOf) : undefined

  const index = body.map(({ cells }) => labelOf(cells.at(0) ?? ''))
  const hasIndex = isIndex(index, commonestWidth(body), header)
  const rows = hasIndex ? body.map((row) => ({ ...row, cells: row.cells.slice(1) })) : body
  checkSquare(rows)
  if (header && (header.length < rows.length || header.length > rows.length + Number(hasIndex))) {
    throw new InputError(
      `Row ${table[0].number}, the header, has ${header.length} labels for ${rows.length} columns.`
    )
  }
  return { rows, header: header?.slice(-rows.length), index: hasIndex ? index : undefined }
}

/** Whether labels only number the rows or columns, as 0, 1, 2 or V1, V2, V3 do. */
export function isNumbering(labels: readonly string[]): boolean {
  const numbers = labels.map((label) => Number(/^[VX]?(\d+)$/.exec(label)?.[1]))
  return numbers[0] <= 1 && numbers.every((number, place) => number === numbers[0] + place)
}

function holdsNumbers({ cells }: Row): boolean {
  const numbers = cells.filter(isNumber).length
  return numbers >= 2 && numbers * 2 > cells.filter((cell) => !isBlank(cell)).length
}

/** A header is mostly single symbols or as wide as the numbers, and a title is neither. */
function isHeaderOf({ cells }: Row, columns: number): boolean {
  const labels = cells.filter((cell) => cell !== '').map(labelOf)
  const symbols = labels.filter(isSymbol).length
  const hasGap = cells.length > labels.length
  return (
    (symbols >= 2 && symbols * 2 > labels.length) ||
    (hasGap && symbols === 1 && columns === 2) ||
    (labels.length >= columns && labels.length <= columns + 1)
  )
}

/** Labels that are digits look like data, and show only as one row too many. */
function startsWithDigitHeader([{ cells }, ...rest]: readonly Row[]): boolean {
  const labels = cells.slice(-rest.length).map(labelOf)
  const corner = cells.slice(0, -rest.length)
  if (rest.length < 2 || labels.length < rest.length) return false
  if (corner.length > 1 || corner.some(isNumber)) return false
  return isNumbering(labels) || (labels.every(isSymbol) && new Set(labels).size === labels.length)
}

function isIndex(column: readonly string[], width: number, header?: readonly string[]): boolean {
  if (column.filter(isNumber).length * 2 < column.length) return true
  if (width !== column.length + 1) return false
  return isNumbering(column) || column.every((label) => header?.includes(label))
}

/** Drops the columns at either side that are empty in every row. */
function trimMargins(rows: readonly Row[]): Row[] {
  let left = Infinity
  let right = Infinity
  for (const { cells } of rows) {
    const isFilled = cells.map((cell) => cell !== '')
    left = Math.min(left, isFilled.indexOf(true))
    right = Math.min(right, cells.length - 1 - isFilled.lastIndexOf(true))
  }
  return rows.map((row) => ({ ...row, cells: row.cells.slice(left, row.cells.length - right) }))
}

/** Drops the last row and column of a pivot table. */
function withoutTotals(table: readonly Row[]): Row[] {
  const rows = table.filter(({ cells }, place) => place < 2 || !TOTAL.test(cells[0].trim()))
  const hasTotalColumn =
    table[0].cells.length > 2 && TOTAL.test(table[0].cells.at(-1)?.trim() ?? '')
  return hasTotalColumn ? rows.map((row) => ({ ...row, cells: row.cells.slice(0, -1) })) : rows
}

function commonestWidth(rows: readonly Row[]): number {
  const tally = new Map<number, number>()
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1)
  const isSquare = (width: number): number => Number(width === rows.length)
  return [...tally].sort((a, b) => b[1] - a[1] || isSquare(b[0]) - isSquare(a[0]))[0][0]
}

function checkSquare(rows: readonly Row[]): void {
  const width = commonestWidth(rows)
  const ragged = rows.find(({ cells }) => cells.length !== width)
  if (ragged) {
    const { number, cells } = ragged
    throw new InputError(
      `Row ${number} is ragged: it has ${cells.length} values where the others have ${width}.`
    )
  }
  if (width > rows.length) {
    const stray = rows[0].cells.find(
      (_, column) => !rows.some(({ cells }) => isNumber(cells[column]))
    )
    if (stray) {
      throw new InputError(
        `Row ${rows[0].number} has ${JSON.stringify(stray.slice(0, 30))} in a column of text. Only the first may hold labels.`
      )
    }
  }
  if (rows.length !== width) {
    throw new InputError(
      `The matrix is not square: it has ${width} columns but ${rows.length} rows, ` +
        `from row ${rows[0].number} to row ${rows[rows.length - 1].number}.`
    )
  }
  if (width > MAX_MATRIX_SIZE) {
    throw new InputError(`The matrix has ${width} symbols, and the limit is ${MAX_MATRIX_SIZE}.`)
  }
}
