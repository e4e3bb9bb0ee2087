import Papa from 'papaparse'
import { InputError } from '../../input-error'

const SPACE_NAME = /^[<[(]?space[>\])]?$|^␣$|^$/i

export const isSymbol = (label: string): boolean => [...label].length === 1

/** The symbol that a cell names. Tools that trim their cells leave the space as an empty one. */
export function labelOf(cell: string): string {
  if (isSymbol(cell) && cell !== '␣') return cell
  const label = cell.trim()
  return SPACE_NAME.test(label) ? ' ' : label
}

/** Refuses labels that cannot be an alphabet. `place` says where they stand, as in "The header". */
export function checkAlphabet(labels: readonly string[], place: string): void {
  const seen = new Set<string>()
  for (const label of labels) {
    const shown = JSON.stringify(label.slice(0, 20))
    if (!isSymbol(label)) throw new InputError(`${place} has ${shown}, which is not one character.`)
    if (seen.has(label)) throw new InputError(`${place} has ${shown} twice.`)
    seen.add(label)
  }
  if (labels.length === 0) throw new InputError(`${place} is empty.`)
}

/** An alphabet file: a symbol on each line, one row of CSV, or just the symbols in a row. */
export function parseAlphabet(text: string): string[] {
  const lines = text.split('\n').filter((line) => !/^$|^[,;\t]{2,}$/.test(line))
  const labels = lines.length === 1 ? splitLine(lines[0]) : lines.map(unquote).map(labelOf)
  checkAlphabet(labels, 'The alphabet')
  return labels
}

function splitLine(line: string): string[] {
  for (const delimiter of [',', ';', '\t', '|', ' ']) {
    const [cells] = Papa.parse<string[]>(line, { delimiter }).data
    const labels = cells.map(labelOf)
    // A space that is listed already makes an empty last cell a stray separator.
    if (cells.at(-1) === '' && labels.indexOf(' ') < labels.length - 1) labels.pop()
    if (labels.length > 1 && labels.every(isSymbol)) return labels
  }
  return [...line]
}

function unquote(line: string): string {
  return /^".+"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line
}
