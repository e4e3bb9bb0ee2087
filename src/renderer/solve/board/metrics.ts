import { visible } from '@shared/puzzle/key-table'
import type { Ciphertext, Split } from '@shared/text/split'
import { graphemes } from '@shared/text/symbol-pattern'

/** Sizes in pixels at scale 1. A monospace character is 0.6 of its size wide. */
const LETTER_WIDTH = 15
const SYMBOL_CHARACTER_WIDTH = 7
const SYMBOL_PADDING = 8
const LINE_HEIGHT = 50

/** A longer token is cut short. */
const MAX_SYMBOL_CHARACTERS = 12
/** Emoji and East Asian characters are about this many characters wide. */
const WIDE_CHARACTER = 2.4
const WIDE =
  /\p{Extended_Pictographic}|\p{Regional_Indicator}|[\u1100-\u11ff\u2e80-\ud7ff\uff00-\uffef]/u

/** A text is drawn at the first of these scales at which all of it fits, or else at 1. */
const SCALES = [1.75, 1.6, 1.45, 1.3, 1.15, 1, 0.9]
/** Room for ragged line ends, and for spaces and punctuation where those are no symbols. */
const CELLS_PER_SYMBOL: Record<Split['spaces'], number> = {
  words: 1.36,
  ignored: 1.36,
  enciphered: 1.1
}

export interface Metrics {
  readonly scale: number
  readonly symbol: number
  readonly mark: number
  readonly lineHeight: number
}

/** The plaintext alone is set as close as running text, in lines short enough to read with ease. */
export const READING_METRICS: Metrics = { scale: 0.9, symbol: 11, mark: 11, lineHeight: 28 }
export const READING_WIDTH = 80 * READING_METRICS.symbol

/** The width of a cell whose symbol stands for nothing or for several letters. */
export function phraseWidth(phrase: string, { symbol, mark }: Metrics, isReading: boolean): number {
  return Math.max(isReading ? 0 : symbol, phrase.length * mark)
}

/** About how many cells a text takes, however the solver divides it into words. */
export function countCells({ sequence, split, clear }: Ciphertext): number {
  const inClear = clear.reduce((total, { start, end }) => total + end - start, 0)
  return sequence.length * CELLS_PER_SYMBOL[split.spaces] + inClear
}

/** A symbol as a cell shows it. An emoji may be long in code units, so it is never cut. */
export function shorten(symbol: string): string {
  const isLong = symbol.length > MAX_SYMBOL_CHARACTERS && !WIDE.test(symbol)
  return isLong ? `${symbol.slice(0, MAX_SYMBOL_CHARACTERS - 1)}…` : visible(symbol)
}

/** The width of a cell that holds any of these symbols. */
export function cellWidth(symbols: readonly string[]): number {
  const charactersOf = (symbol: string): number =>
    graphemes(symbol).reduce(
      (sum, character) => sum + (WIDE.test(character) ? WIDE_CHARACTER : 1),
      0
    )
  const widest = Math.min(MAX_SYMBOL_CHARACTERS, Math.max(...symbols.map(charactersOf)))
  return Math.max(LETTER_WIDTH, widest * SYMBOL_CHARACTER_WIDTH + SYMBOL_PADDING)
}

/** Depends only on the text's length and the room, so the solver's progress never rescales it. */
export function measureBoard(
  text: { cells: number; cellWidth: number; gridWidth?: number },
  room: { width: number; height: number }
): Metrics {
  const fits = (scale: number): boolean => {
    const perLine = room.width / (text.cellWidth * scale)
    const lines = text.cells / (text.gridWidth ?? perLine)
    return perLine >= (text.gridWidth ?? 0) && Math.ceil(lines) * LINE_HEIGHT * scale <= room.height
  }
  const scale = SCALES.find(fits) ?? 1
  return {
    scale,
    symbol: Math.round(text.cellWidth * scale),
    mark: Math.round(LETTER_WIDTH * scale),
    lineHeight: Math.round(LINE_HEIGHT * scale)
  }
}
