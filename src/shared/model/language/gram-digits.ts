import { GramTable, type StoredGrams } from './gram-table'
import type { PlainAlphabet } from './plain-alphabet'

/** A key's entry for a symbol that has no letter yet. Every gram table reads it as its wildcard. */
export const UNASSIGNED = 255

/** The letter models, each with the number of digits that it has between letters and wildcard. */
const EXTRA_DIGITS = {
  /** Running text: the space, the apostrophe, and one digit for all other marks. */
  spaced: 3,
  /** Letters alone. */
  unspaced: 0,
  /** Distinct words, each between boundaries. It spells the words that the lexicon lacks. */
  spelling: 1
} as const

export type GramStyle = keyof typeof EXTRA_DIGITS

export function gramRadix(style: GramStyle, alphabet: PlainAlphabet): number {
  return alphabet.letterCount + EXTRA_DIGITS[style] + 1
}

export function gramDigits(style: GramStyle, alphabet: PlainAlphabet): Uint8Array {
  const wildcard = gramRadix(style, alphabet) - 1
  const highest = Math.max(alphabet.letterCount, wildcard - 1)
  return Uint8Array.from({ length: UNASSIGNED + 1 }, (_, code) =>
    code === UNASSIGNED ? wildcard : Math.min(code, highest)
  )
}

export function gramTableOf(
  style: GramStyle,
  alphabet: PlainAlphabet,
  stored: StoredGrams
): GramTable {
  return new GramTable(gramRadix(style, alphabet), gramDigits(style, alphabet), stored)
}
