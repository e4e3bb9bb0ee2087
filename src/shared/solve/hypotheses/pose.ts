import type { Variant } from '../../ciphers/family'
import type { Problem } from '../../scoring/problem'
import { fullLines, isCutAnywhere } from '../../text/layout'
import { cipherGap } from '../../text/render'
import { encipheredText } from '../../text/spans'
import type { Ciphertext, Split } from '../../text/split'
import { BITS_PER_RAW_CHARACTER } from './code-length'
import { holesOf, MAX_HOLES } from './holes'
import type { PlainModel, PlainSide } from './plain-model'
import { readFlags } from './read-flags'
import type { Specimen } from './specimen'

/** A gap longer than this is a rule, a table or the like, and no part of a sentence. */
const MAX_GAP_LENGTH = 40

/** Of a stray letter's cost, what one with an accent pays, since ciphers over a–z pass those by. */
const ACCENT_SHARE = 0.3

/** An unreadable symbol is taken for this until there is a key. It does the least harm to a word. */
const STOPGAP = 'e'

/** A specimen as a chain sees it, and the way back from slots to the text. */
export interface Posed {
  readonly problem: Problem
  /** For each position, its key entry: a slot or, after those, an unreadable symbol's own. */
  readonly slotAt: Uint16Array
  /** The code that each of those is taken to be. */
  readonly fills: Uint8Array
  /** The code length of the excerpt's layout, where the model does not already pay for it. */
  readonly layoutBits: number
}

/** The offset of the first character that shows, from which a key that steps on gaps counts. */
function originOf(ciphertext: Ciphertext): number {
  return ciphertext.starts[0] - cipherGap(ciphertext, 0).trimStart().length
}

function slotsOf(
  ciphertext: Ciphertext,
  { period, stepsOnGaps }: Variant
): { slotAt: Uint16Array; slotSymbols: number[]; columns: number[]; holeCount: number } {
  const { sequence, symbols, starts } = ciphertext
  const holes = holesOf(ciphertext)
  if (period === 1 && holes.length === 0) {
    return {
      slotAt: sequence,
      slotSymbols: [...symbols.keys()],
      columns: symbols.map(() => 0),
      holeCount: 0
    }
  }
  const slotSymbols: number[] = []
  const columns: number[] = []
  const known = new Int16Array(period * symbols.length).fill(-1)
  const origin = originOf(ciphertext)
  const slotAt = sequence.map((symbol, position) => {
    if (symbol === sequence[holes[0]]) return 0
    const column = (stepsOnGaps ? starts[position] - origin : position) % period
    const pair = symbol * period + column
    if (known[pair] < 0) {
      known[pair] = slotSymbols.push(symbol) - 1
      columns.push(column)
    }
    return known[pair]
  })
  holes.forEach((at, hole) => (slotAt[at] = slotSymbols.length + Math.min(hole, MAX_HOLES)))
  return { slotAt, slotSymbols, columns, holeCount: Math.min(holes.length, MAX_HOLES + 1) }
}

/** Whether line ends only wrap the text, instead of standing where spaces would. */
function isWrapped(text: string): boolean {
  const [first, ...rest] = fullLines(text)
  return rest.every(({ length }) => length === first.length)
}

/** For each treatment of spaces, how to find the part of a gap that belongs to the plaintext. */
const GAP_READERS: Readonly<Record<Split['spaces'], (text: string) => (gap: string) => string>> = {
  words(text) {
    const lineEnd = isCutAnywhere(text) ? '' : ' '
    return (gap) =>
      gap === ' '
        ? gap
        : gap
            // Solvers' circles star a name, and other signs would only break a word's context.
            .replace(/[*\p{S}]/gu, '')
            .replace('\n', lineEnd)
            // These are rare in books but common in pastes, and divide words as a space does.
            .replace(/[\s/&_\p{Cc}]+/gu, ' ')
            .slice(0, MAX_GAP_LENGTH)
  },
  ignored: () => (gap) => gap.replace(/\P{L}/gu, '').slice(0, MAX_GAP_LENGTH),
  enciphered(text) {
    const lineEnd = isWrapped(text) ? '' : ' '
    return () => lineEnd
  }
}

/** The one code that is a symbol itself, or -1. */
function ownCode(symbol: string, side: PlainSide): number {
  return side.characters.indexOf(symbol.toLowerCase())
}

/** The problem before any clue: every slot may take every code. */
export function pose(specimen: Specimen, { side }: PlainModel, variant: Variant): Posed {
  const { period, form } = variant
  const { ciphertext, passages, codeLengths } = specimen
  const { spaces } = ciphertext.split
  const { slotAt, slotSymbols, columns, holeCount } = slotsOf(ciphertext, variant)
  const slotCount = slotSymbols.length
  const [stopgap = 0] = side.encode(STOPGAP).filter((code) => code < side.letterCount)
  const fills = new Uint8Array(holeCount).map(
    (_, hole) => specimen.fills?.at(hole)?.code ?? stopgap
  )
  const readGap = GAP_READERS[spaces](encipheredText(ciphertext))
  const [space] = side.encode(' ') as (number | undefined)[]
  const flags = specimen.isLiteral ? undefined : readFlags(ciphertext, slotAt)
  const cells: number[] = []
  // Each letter in clear is one more thing that the encipherer must have chosen.
  let strayCharacters = 0
  const addText = (text: string): void => {
    for (const code of side.encode(text)) {
      if (spaces !== 'ignored' || code < side.letterCount) cells.push(~code)
      if (code < side.hiddenCount) strayCharacters += /[a-z]/i.test(text) ? 1 : ACCENT_SHARE
    }
  }
  const isAfterSpace = (): boolean => cells.length === 0 || ~cells[cells.length - 1] === space
  const addFlagGap = (gap: string): void => {
    for (const code of side.encode(gap)) if (code !== space || !isAfterSpace()) cells.push(~code)
  }
  const addGap = (position: number): void => {
    const flagGap = flags?.gapAt(position)
    if (flagGap !== undefined) {
      addFlagGap(flagGap)
      return
    }
    const gap = cipherGap(ciphertext, position)
    if (!gap) return
    const isEdge = position === 0 || position === slotAt.length
    const text = readGap(gap)
    if (text === ' ' && gap === ' ' && space !== undefined && !isEdge) {
      cells.push(~space)
      return
    }
    addText(isEdge ? text.trim() : text)
    if (gap !== text) strayCharacters += Math.max(0, gap.trim().length - text.trim().length)
  }
  for (const { start, end } of passages) {
    for (let position = start; position < end; position++) {
      addGap(position)
      if (flags?.asidePositions.has(position)) continue
      const entry = slotAt[position]
      cells.push(entry < slotCount ? entry : ~fills[entry - slotCount])
    }
    if (end === slotAt.length) addGap(end)
  }
  if (flags && isAfterSpace()) cells.pop()

  const openingLength = passages.at(0)?.end ?? 0
  const positions: number[] = []
  for (let at = 0; at < openingLength; at++)
    if (slotAt[at] < slotCount && !flags?.asidePositions.has(at)) positions.push(at)
  const origin = originOf(ciphertext)
  const codeCount =
    spaces === 'enciphered' || side.phrases ? side.characters.length : side.letterCount
  const problem: Problem = {
    cells: new Int16Array(cells),
    spaces,
    slotCount,
    symbols: slotSymbols.map((symbol) => ciphertext.symbols[symbol]),
    codeCount,
    phrases: side.phrases,
    allowed: new Uint8Array(slotCount * codeCount).fill(1),
    ownCodes: new Int16Array(
      slotSymbols.map((symbol) => ownCode(ciphertext.symbols[symbol], side))
    ),
    period,
    columns: new Uint8Array(columns),
    positions: new Uint32Array(positions),
    offsets: new Uint32Array(positions.map((position) => ciphertext.starts[position] - origin)),
    form,
    positionClues: [],
    crib: [],
    asides: flags?.asides
  }
  const layoutBits =
    spaces === 'words' ? strayCharacters * BITS_PER_RAW_CHARACTER : codeLengths.gapBits
  return { problem, slotAt, fills, layoutBits }
}
