import Papa from 'papaparse'

export type Cell = string | number

/** What a spreadsheet would run as a formula, and the apostrophe that marks a cell as text. */
const NEEDS_APOSTROPHE = /^[=+\-@\t\r']/

/** Rows as CSV. Text that a spreadsheet would run gets a leading apostrophe; numbers stay numbers. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `${Papa.unparse([...rows], { escapeFormulae: NEEDS_APOSTROPHE, newline: '\n' })}\n`
}

/** The text that `toCsv` wrote as this cell. A lone apostrophe stands for itself. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && NEEDS_APOSTROPHE.test(cell.slice(1)) ? cell.slice(1) : cell
}
