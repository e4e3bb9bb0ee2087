import { upperCase } from './fold'
import { plainGap } from './layout'
import { hasLongSymbols, type Ciphertext } from './split'

/** The layout before a position. The position after the last gives the text's tail. */
export function gapBefore(ciphertext: Ciphertext, position: number): string {
  const { text, starts, ends, separator, wordGap, split } = ciphertext
  const start = position === 0 ? 0 : ends[position - 1]
  const end = position === starts.length ? text.length : starts[position]
  if (start === end) return ''
  const gap = text.slice(start, end)
  if (split.spaces === 'enciphered') return hasLongSymbols(split) ? '' : gap
  if (!separator && !wordGap) return gap
  const plain = plainGap(gap, ciphertext)
  return position === 0 || position === starts.length ? plain.replace(/^ | $/g, '') : plain
}

/** For each character below U+10000: 0 if not yet known, 1 for a capital, 2 for any other. */
const CAPITALS = new Uint8Array(0x10000)

/** Whether the symbol at a position is a capital whose case the plaintext should keep. */
export function keepsCapital({ text, starts, ends, split }: Ciphertext, position: number): boolean {
  if (split.matchCase || ends[position] - starts[position] > 1) return false
  const unit = text.charCodeAt(starts[position])
  CAPITALS[unit] ||= /\p{Lu}/u.test(String.fromCharCode(unit)) ? 1 : 2
  return CAPITALS[unit] === 1
}

/** Joined now and then, since a string of a million parts is slow to flatten. */
const PARTS_PER_CHUNK = 4096

/**
 * The text with a letter in place of each symbol, as far as `length` symbols.
 *
 * With `wordStarts`, the solver's word gaps replace the cipher's meaningless ones, and a line end
 * inside a word moves to the end of that word.
 */
export function renderPlaintext(
  ciphertext: Ciphertext,
  letterAt: (position: number) => string,
  wordStarts?: ArrayLike<number>,
  length = ciphertext.sequence.length
): string {
  const capitals = new Map<string, string>()
  const chunks: string[] = []
  let parts: string[] = []
  let nextWord = 0
  let heldLineEnds = ''
  for (let position = 0; position < length; position++) {
    let gap = gapBefore(ciphertext, position)
    if (wordStarts && position > 0) {
      if (gap) {
        heldLineEnds += gap.replace(/[^\n]+/g, '')
        gap = gap.replace(/\s+/g, '')
      }
      while (nextWord < wordStarts.length && wordStarts[nextWord] < position) nextWord++
      if (wordStarts[nextWord] === position) {
        gap += heldLineEnds || ' '
        heldLineEnds = ''
      }
    }
    if (gap) parts.push(gap)
    let letter = letterAt(position)
    if (keepsCapital(ciphertext, position)) {
      let capital = capitals.get(letter)
      if (capital === undefined) capitals.set(letter, (capital = upperCase(letter)))
      letter = capital
    }
    if (parts.push(letter) >= PARTS_PER_CHUNK) {
      chunks.push(parts.join(''))
      parts = []
    }
  }
  if (length === ciphertext.sequence.length) parts.push(gapBefore(ciphertext, length))
  return chunks.join('') + parts.join('')
}
