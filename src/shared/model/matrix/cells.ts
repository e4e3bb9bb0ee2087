import Papa from 'papaparse'
import { InputError } from '../../input-error'
import { MAX_MATRIX_SIZE } from './rows'

export interface Row {
  /** As a spreadsheet counts rows, from 1. */
  readonly number: number
  readonly cells: readonly string[]
}

/** The comma comes late, since it may be a decimal mark where another separator fits as well. */
const SEPARATORS = [';', '\t', '|', ',', ' ']
/** Enough to get past a title and into the numbers. */
const ROWS_TO_GUESS_FROM = 30

// Far more than the largest matrix needs, so that a larger table is refused before it is parsed.
const MAX_LINES = 20 * MAX_MATRIX_SIZE
const MAX_LINE_LENGTH = 100 * MAX_MATRIX_SIZE

const NUMBER = /^[+\-−]?(?:\d[\d.,'\u00a0\u202f]*|[.,]\d+)(?:e[+-]?\d+)? ?%?$/i
const GROUPED_BY = {
  ',': /^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/,
  '.': /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/
}

export const isBlank = (cell: string): boolean => cell.trim() === ''
export const isNumber = (cell: string): boolean => NUMBER.test(cell.trim())

/** The rows that are not empty, split by whichever separator gives the most numbers. */
export function splitRows(text: string): Row[] {
  const lines = text.split('\n', MAX_LINES + 1)
  if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH)) {
    throw new InputError(`The table is too large: a matrix has at most ${MAX_MATRIX_SIZE} symbols.`)
  }
  const numberCounts = SEPARATORS.map(
    (separator) => split(text, separator, ROWS_TO_GUESS_FROM).flat().filter(isNumber).length
  )
  return split(text, SEPARATORS[numberCounts.indexOf(Math.max(...numberCounts))])
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => !cells.every(isBlank))
}

function split(text: string, delimiter: string, preview = 0): string[][] {
  // Columns that are lined up with spaces have runs of them, and more at the ends of each line.
  const tidy = delimiter === ' ' ? text.replace(/ +/g, ' ').replace(/^ | $/gm, '') : text
  return Papa.parse<string[]>(tidy, { delimiter, newline: '\n', preview }).data
}

/** A reader for one table's numbers, where the rest show what 1,234 means. It gives NaN for text. */
export function numberReader(rows: readonly Row[]): (cell: string) => number {
  const grouping = decimalMark(rows) === ',' ? '.' : ','
  return (cell) => {
    if (!isNumber(cell)) return NaN
    const digits = cell.trim().replace(/[' \u00a0\u202f%]/g, '')
    const ungrouped = GROUPED_BY[grouping].test(digits) ? digits.replaceAll(grouping, '') : digits
    const value = Number(ungrouped.replace(',', '.').replace('−', '-'))
    return cell.includes('%') ? value / 100 : value
  }
}

/** Decided by the first number that can be read only one way. */
function decimalMark(rows: readonly Row[]): '.' | ',' {
  let doubt: string | undefined
  for (const row of rows) {
    for (const cell of row.cells.filter(isNumber).map((cell) => cell.trim())) {
      const marks = cell.replace(/[^.,]/g, '')
      if (marks === '') continue
      if (marks.length > 1) return GROUPED_BY['.'].test(cell) ? ',' : '.'
      const mark = marks === ',' ? ',' : '.'
      if (!GROUPED_BY[mark].test(cell)) return mark
      doubt ??= `Row ${row.number} has ${cell}, which may be a fraction or a count in thousands.`
    }
  }
  if (doubt) throw new InputError(`${doubt} Save the matrix without thousands separators.`)
  return '.'
}
