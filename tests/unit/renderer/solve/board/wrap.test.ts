import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readCiphertext } from '@shared/text/read'
import { flowText, ownGridWidth } from '../../../../../src/renderer/solve/board/flow'
import { lineOf, positionAcross, wrapLines } from '../../../../../src/renderer/solve/board/wrap'
import { LETTERS } from '../../../shared/puzzle/solutions'

function lay(text: string, line: number, options: { wordStarts?: number[]; space?: string } = {}) {
  const ciphertext = readCiphertext(text, LETTERS)
  const symbolAt = (position: number) => ciphertext.symbols[ciphertext.sequence[position]]
  const flow = flowText(ciphertext, options.wordStarts && Uint32Array.from(options.wordStarts))
  const widths = { line, symbol: 1, mark: 1 }
  const starts = wrapLines(flow, widths, (position) => symbolAt(position) === options.space)
  const lines = starts.slice(1).map((end, index) =>
    Array.from(flow.cells.subarray(starts[index], end), (cell) =>
      cell < 0 ? flow.marks[~cell] : symbolAt(cell)
    )
      .join('')
      .trimEnd()
  )
  return { flow, widths, starts, lines }
}

it('wraps by word, with punctuation attached, and cuts only an overlong word', () => {
  expect(lay('AB CD, EF GHIJKLMNO P', 7).lines).toEqual(['AB CD,', 'EF', 'GHIJKLM', 'NO P'])
})

it('keeps line ends, and one empty line between paragraphs', () => {
  expect(lay('AB\nCD\n\n\n\nEF\n', 20).lines).toEqual(['AB', 'CD', '', 'EF'])
})

it('breaks after an enciphered space', () => {
  expect(lay('ABXCDXEF', 5, { space: 'X' }).lines).toEqual(['ABX', 'CDXEF'])
})

it('replaces groups with the solver’s words', () => {
  expect(lay('ABCDE FGHIJ', 20, { wordStarts: [0, 3, 7] }).lines).toEqual(['ABC DEFG HIJ'])
})

it('takes a grid’s width from even lines, and from no others', () => {
  const widthOf = (text: string) => ownGridWidth(readCiphertext(text, LETTERS))
  expect(['A B C\nD E F\nG', 'AB\nCD', 'ABC\nDE\nF', 'ABC'].map(widthOf)).toEqual([3, 2, 17, 17])
})

it('loses nothing, and overfills no line', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ABC  ,\n'), minLength: 1, maxLength: 80 })
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 12 }), (each, width) => {
      const { lines, flow, starts } = lay(each, width)
      expect(lines.join('').replace(/\s/g, '')).toBe(each.replace(/\s/g, ''))
      expect(lines.filter((line) => line.length > width)).toEqual([])
      for (const index of flow.indexOf) {
        expect(index).toBeGreaterThanOrEqual(starts[lineOf(starts, index)])
        expect(index).toBeLessThan(starts[lineOf(starts, index) + 1])
      }
    })
  )
})

it('moves straight up and down, over empty lines and round the ends', () => {
  const { flow, starts, widths } = lay('ABCD\n\nEF\nGHIJ', 20)
  const across = (position: number, step: number) =>
    positionAcross(flow, starts, widths, position, step)
  expect([across(1, 1), across(3, 1), across(9, 1), across(2, -1)]).toEqual([5, 5, 3, 8])
})
