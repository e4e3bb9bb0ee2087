import { expect, it } from 'vitest'
import {
  formatMends,
  type Mend,
  mendedPlaintext,
  mendsAfterEdit,
  moveBreak,
  parseCluesAndMends
} from '@shared/puzzle/mends'
import { applyMove } from '@shared/puzzle/moves'
import { EMPTY_PUZZLE } from '@shared/puzzle/puzzle'
import { findSlips } from '@shared/puzzle/slips'
import { ModelStore } from '../../../../src/main/models/model-store'
import { LETTERS, solutionOf } from './solutions'

const unspaced = {
  ...solutionOf('abcdefg', 'nowhere', { split: { ...LETTERS, spaces: 'ignored' } }),
  wordStarts: Uint32Array.of(0, 2)
}
const slip: Mend = { type: 'letter', position: 3, letter: 'w' }

it('changes one letter, and moves a break', () => {
  expect(mendedPlaintext(unspaced, [])).toBe('no where')
  expect(mendedPlaintext(unspaced, [slip, ...moveBreak(unspaced.wordStarts, 3)])).toBe('now were')
})

it('reads mends among clues, and writes them back', () => {
  const { clues, mends } = parseCluesAndMends('@4~w A=n @3- @4+ @7~" "', unspaced.ciphertext)
  expect(clues).toEqual([{ type: 'is', symbol: 'A', letter: 'n' }])
  expect(formatMends(mends)).toBe('@4~w @3- @4+ @7~" "')
  expect(() => parseCluesAndMends('@8+', unspaced.ciphertext)).toThrow('@8+ lies outside')
})

it('unpins a mended letter before the pin under it', () => {
  const pinned = applyMove(
    EMPTY_PUZZLE,
    { type: 'pin', placements: [{ position: 3, letter: 'h' }] },
    unspaced
  )
  const mended = applyMove(pinned, { type: 'mend', mends: [slip] }, unspaced)
  expect(applyMove(mended, { type: 'unpin', position: 3 }, unspaced)).toEqual(pinned)
})

it('follows its symbol through an edit, unless that is what changed', () => {
  const after = (text: string) =>
    mendsAfterEdit([slip], unspaced.ciphertext, text).map(({ position }) => position)
  expect(['x y abcdefg', 'abcdef', 'abcxefg'].map(after)).toEqual([[5], [3], []])
})

it('points out a word that one sure letter spoils, but no name', () => {
  const { language } = new ModelStore().load('en')
  const slipsOf = (text: string) =>
    language && findSlips(solutionOf(text, text.toLowerCase().replaceAll(' ', '')), language)
  expect(slipsOf('the captaen is here')).toEqual([{ position: 8, letter: 'i', word: 'captain' }])
  expect(slipsOf('the Captaen is here')).toEqual([])
  expect(slipsOf('the captaxn was here')).toEqual([])
  expect(slipsOf('the captaxn is in')).toMatchObject([{ position: 8, letter: 'i' }])
})

it('sees no slip in a word that the key lacks a letter of, or where nothing reads', () => {
  const { language } = new ModelStore().load('en')
  const lacking = solutionOf('the quick duck', 'the_uickduck')
  const unread = { ...solutionOf('the captaen', 'thecaptaen'), unread: [{ start: 3, end: 10 }] }
  expect([lacking, unread].map((each) => language && findSlips(each, language))).toEqual([[], []])
})
