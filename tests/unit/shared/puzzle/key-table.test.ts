import { expect, it } from 'vitest'
import { type Direction, formatKeyRows, parseKeyRows, tabulateKey } from '@shared/puzzle/key-table'
import type { Solution } from '@shared/puzzle/result'
import { LETTERS, solutionOf } from './solutions'

const simple = { ...solutionOf('DAB', 'bad'), plainAlphabet: [...'abcde'] }
const tokens = solutionOf('10 9 100', 'bad', {
  split: { ...LETTERS, unit: 'tokens', spaces: 'ignored' }
})

const rowsOf = (
  solution: Solution,
  direction: Direction,
  filled = [] as { symbol: string; letter: string }[]
) =>
  formatKeyRows(
    tabulateKey(
      solution,
      solution.key.map(({ letter }) => letter),
      { direction, filled }
    )
  )

it('lists the key in the order of either alphabet, with gaps', () => {
  expect(rowsOf(simple, 'cipher')).toEqual({ cipher: 'ABCDE', plain: 'ad_b_' })
  expect(rowsOf(simple, 'plain')).toEqual({ plain: 'abcde', cipher: 'AD_B_' })
})

it('fills a gap from the keyword, but never overrides the text', () => {
  const filled = [
    { symbol: 'E', letter: 'c' },
    { symbol: 'C', letter: 'a' }
  ]
  expect(rowsOf(simple, 'cipher', filled).plain).toBe('ad_bc')
})

it('sorts numbers by value, and lines the letters up under them', () => {
  expect(rowsOf(tokens, 'cipher')).toEqual({ cipher: '9 10 100', plain: 'a b  d' })
})

it('reads back what it wrote, in either direction', () => {
  for (const solution of [simple, tokens]) {
    for (const direction of ['cipher', 'plain'] as const) {
      const placements = parseKeyRows(rowsOf(solution, direction), solution)
      expect(
        placements.sort((a, b) => a.position - b.position).map(({ letter }) => letter)
      ).toEqual([...'bad'])
    }
  }
})

it.each([
  ['ABD', 'ab', 'has 3 symbols'],
  ['ABD', 'aab', 'has a twice'],
  ['AaD', 'abc', 'has a twice'],
  ['ABD', 'ab7', '“7” is not a letter']
])('refuses %s over %s', (cipher, plain, cause) => {
  expect(() => parseKeyRows({ cipher, plain }, simple)).toThrow(cause)
})
