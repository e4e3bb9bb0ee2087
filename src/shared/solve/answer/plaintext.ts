import type { Key } from '../../scoring/problem'
import { renderPlaintext } from '../../text/render'
import type { Ciphertext } from '../../text/split'
import type { Hypothesis } from '../hypotheses/hypothesis'
import type { PlainModel } from '../hypotheses/plain-model'
import { type Board, boardOf, codesOf, plainOf } from './board'
import { phrasedWordStarts } from './spell-out'

/** How many symbols a chain's line or another reading shows. */
export const SHOWN_LENGTH = 240

export interface Plaintext {
  readonly plaintext: string
  readonly wordStarts?: Uint32Array
}

/** Words are found in the text as it was before the cipher's rules changed it, so that a filler splits none. */
function wordStartsUnder(
  { model, space: { view } }: Hypothesis,
  key: Key,
  plain: Uint8Array,
  ciphertext: Ciphertext
): Uint32Array | undefined {
  const { spaces } = ciphertext.split
  if (model.side.phrases) return phrasedWordStarts(model, plain, ciphertext)
  const originals = view.by === 'position' ? view.originals?.(key) : undefined
  if (!originals?.size) return model.wordStarts(plain, spaces)
  const kept = [...plain.keys()].filter((position) => originals.get(position) !== '')
  const restored = Uint8Array.from(kept, (position) => {
    const original = originals.get(position)
    return original ? model.side.encode(original)[0] : plain[position]
  })
  return model.wordStarts(restored, spaces)?.map((start) => kept[start])
}

/** A board's text, as far as `length` symbols. */
export function render(
  { ciphertext, entryAt, codes }: Board,
  { side: { characters } }: PlainModel,
  wordStarts: Uint32Array | undefined,
  length: number
): string {
  const letterAt = (position: number): string => characters[codes[entryAt[position]]]
  return renderPlaintext(ciphertext, letterAt, wordStarts, Math.min(length, entryAt.length))
}

/** The text under a key, as far as `length` symbols, divided into words where the cipher is not. */
export function plaintextOf(
  hypothesis: Hypothesis,
  key: Key,
  length = Infinity,
  divide = true
): Plaintext {
  const board = boardOf(hypothesis, key)
  const wordStarts = divide
    ? wordStartsUnder(hypothesis, key, plainOf(board, length), board.ciphertext)
    : undefined
  return { plaintext: render(board, hypothesis.model, wordStarts, length), wordStarts }
}

export function openingOf(hypothesis: Hypothesis, key: Key, divide: boolean): string {
  return plaintextOf(hypothesis, key, SHOWN_LENGTH, divide).plaintext
}

export function lettersOf(hypothesis: Hypothesis, key: Key): string[] {
  return Array.from(codesOf(hypothesis, key), (code) => hypothesis.model.side.characters[code])
}
