import { MAX_GRID_WIDTH } from '@shared/puzzle/puzzle'
import { gapBefore, keepsGap } from '@shared/text/render'
import type { Stretch } from '@shared/text/spans'
import type { Ciphertext } from '@shared/text/split'
import { graphemes } from '@shared/text/symbol-pattern'

/** A text as one run of cells. A cell is a position or, if negative, a mark that is not enciphered. */
export interface Flow {
  readonly cells: Int32Array
  /** The text of cell `c < 0` is `marks[~c]`. */
  readonly marks: readonly string[]
  /** For each position, its index in `cells`. */
  readonly indexOf: Uint32Array
}

export const SPACE = ~0
export const LINE_END = ~1

function build(length: number, gapAt: (position: number) => string): Flow {
  const marks = new Map([
    [' ', SPACE],
    ['\n', LINE_END]
  ])
  const cellsOfGap = new Map<string, number[]>()
  const markCell = (character: string): number => {
    const mark = character !== '\n' && character.trim() === '' ? ' ' : character
    if (!marks.has(mark)) marks.set(mark, ~marks.size)
    return marks.get(mark) ?? SPACE
  }

  const cells: number[] = []
  const indexOf = new Uint32Array(length)
  for (let position = 0; position <= length; position++) {
    const gap = gapAt(position)
    if (gap !== '') {
      const gapCells = cellsOfGap.get(gap) ?? graphemes(gap).map(markCell)
      cellsOfGap.set(gap, gapCells)
      for (const cell of gapCells) cells.push(cell)
    }
    if (position < length) indexOf[position] = cells.push(position) - 1
  }
  return { cells: Int32Array.from(cells), marks: [...marks.keys()], indexOf }
}

/** The text in its own layout or, given `wordStarts`, divided into those words instead. */
export function flowText(ciphertext: Ciphertext, wordStarts?: Uint32Array): Flow {
  const { length } = ciphertext.sequence
  const startsWord = new Uint8Array(length + 1)
  for (const start of wordStarts ?? []) startsWord[start] = Number(start > 0)
  return build(length, (position) => {
    const gap = gapBefore(ciphertext, position)
    if (wordStarts && !keepsGap(ciphertext, position))
      return gap.replace(/\s/g, '') + (startsWord[position] ? ' ' : '')
    if (position === 0) return gap.trimStart()
    // One empty line is enough to part paragraphs.
    return position === length
      ? gap.trimEnd()
      : gap.length > 2
        ? gap.replace(/\n\s*\n/g, '\n\n')
        : gap
  })
}

/** Only the symbols, in rows of a fixed width. */
export function flowGrid(length: number, width: number): Flow {
  return build(length, (at) => (at > 0 && at < length && at % width === 0 ? '\n' : ''))
}

/** For each cell, where it stands in the text. A blank takes no room there. */
export function locateCells(
  { cells, marks }: Flow,
  { text, starts, ends }: Ciphertext
): (index: number) => Stretch {
  const offsets = new Uint32Array(cells.length)
  const endOf = (index: number): number => {
    const cell = cells[index]
    return cell >= 0 ? ends[cell] : offsets[index] + marks[~cell].trim().length
  }
  let offset = 0
  cells.forEach((cell, index) => {
    offsets[index] =
      cell >= 0 ? starts[cell] : Math.max(offset, text.indexOf(marks[~cell].trim(), offset))
    offset = endOf(index)
  })
  return (index) => ({ start: offsets[index], end: endOf(index) })
}

/** The Zodiac ciphers' width, for a text that has none of its own. */
const USUAL_GRID_WIDTH = 17

/** The number of symbols in a row, where the text's first two lines agree on it. */
export function ownGridWidth(ciphertext: Ciphertext): number {
  const end = Math.min(ciphertext.sequence.length, 2 * MAX_GRID_WIDTH)
  const lineEnds = Array.from({ length: end }, (_, before) => before + 1).filter(
    (at) => at === ciphertext.sequence.length || gapBefore(ciphertext, at).includes('\n')
  )
  return lineEnds[1] === 2 * lineEnds[0] ? lineEnds[0] : USUAL_GRID_WIDTH
}
