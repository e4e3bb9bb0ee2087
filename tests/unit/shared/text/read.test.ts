import fc from 'fast-check'
import { expect, it } from 'vitest'
import { possibleSplits } from '@shared/text/guess-splits'
import { normaliseText, readCiphertext } from '@shared/text/read'
import { renderPlaintext } from '@shared/text/render'
import type { Split } from '@shared/text/split'

const read = (text: string, unit: Split['unit'], rest: Partial<Split> = {}) =>
  readCiphertext(text, { unit, spaces: 'words', matchCase: false, ...rest })

it.each([
  ['Ab, é a1', 'letters', ['A', 'B']],
  ['Ab, e\u0301 a1', 'all-letters', ['A', 'B', 'É']],
  ['q\u0303 q 1\ufe0f\u20e3 1', 'characters', ['Q\u0303', 'Q', '1\ufe0f\u20e3', '1']],
  ['σςΣ', 'all-letters', ['Σ', 'ς']],
  ['👍🏽👍🇫🇷👩‍🔬, ❤️❤', 'glyphs', ['👍🏽', '👍', '🇫🇷', '👩‍🔬', '❤️']],
  ['‡; (‡', 'characters', ['‡', ';', '(']],
  ['3-14-7 / 14-9', 'tokens', ['3', '14', '7', '9']],
  ['.- -... / .-', 'tokens', ['.-', '-...']],
  ['01020 30102', 'digits', ['01', '02', '03']]
] as const)('cuts %j into %s', (text, unit, symbols) => {
  expect(read(text, unit).symbols).toEqual(symbols)
})

it.each([
  ['1-2-3 / 4-5, 6-7-8.', 'xxx xx, xxx.'],
  ['1 2 3   4 5\n6 7', 'xxx xx\nxx'],
  ['1,2,3;4,5,6;7,8', 'xxx xxx xx'],
  ['[1][2][3] [4][5][6] [7][8]', 'xxx xxx xx'],
  ['1-2-3 4-5-\n6 7-8\n9-1', 'xxx xxx xx\nxx']
])('shows the tokens %j as %j', (text, shown) => {
  expect(renderPlaintext(read(text, 'tokens'), () => 'x')).toBe(shown)
})

it('keeps capitals, and puts found word gaps in place of false ones', () => {
  const letterAt = (position: number) => 'onetwosix'[position]
  expect(renderPlaintext(read('Abc, DEF 9 ghi!', 'letters'), letterAt)).toBe('One, TWO 9 six!')
  expect(renderPlaintext(read('ab cde\nfghi', 'letters'), letterAt, [0, 3, 6])).toBe('one two\nsix')
})

it('keeps the layout of any writing', () => {
  const writing = fc.string({ unit: fc.constantFrom(...'abcXYZé19 \t\r\n.,-/’“🐍'), maxLength: 80 })
  fc.assert(
    fc.property(writing, (rest) => {
      const text = `so it ${rest}`
      const ciphertext = read(text, 'letters')
      const { symbols, sequence } = ciphertext
      const shown = renderPlaintext(ciphertext, (at) => symbols[sequence[at]].toLowerCase())
      expect(shown).toBe(normaliseText(text))
    })
  )
})

it('reads any text, under every split guessed for it, into symbols that lie in order', () => {
  const pasted = fc.string({ unit: fc.constantFrom(...'0123ab -/,.\n🐍'), maxLength: 120 })
  fc.assert(
    fc.property(fc.oneof(pasted, fc.string({ unit: 'grapheme' })), (text) => {
      fc.pre(normaliseText(text).trim() !== '')
      for (const split of [...possibleSplits(text)].flat()) {
        const ciphertext = readCiphertext(text, split)
        const { starts, ends } = ciphertext
        const edges = [...starts].flatMap((start, position) => [start, ends[position]])
        expect(edges).toEqual([...edges].sort((a, b) => a - b))
        expect(renderPlaintext(ciphertext, () => '¤').split('¤').length).toBeGreaterThan(
          starts.length
        )
      }
    })
  )
})
