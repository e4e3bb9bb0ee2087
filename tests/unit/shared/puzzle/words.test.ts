import { expect, it } from 'vitest'
import type { Solution } from '@shared/puzzle/result'
import { placeWord, wordAt } from '@shared/puzzle/words'
import { solutionOf } from './solutions'

const wordIn = (solution: Solution, position: number) =>
  wordAt(
    position,
    solution.key.map(({ letter }) => letter),
    solution
  )

it('finds a word between gaps, across an apostrophe but not a hyphen', () => {
  const solution = solutionOf("A BCD'E FG-HC", 'idontrego')
  expect([0, 4, 5].map((position) => wordIn(solution, position))).toEqual([
    { start: 0, end: 1 },
    { start: 1, end: 5 },
    { start: 5, end: 7 }
  ])
})

it('finds a word by the solver’s division, or by an enciphered space', () => {
  expect(wordIn({ ...solutionOf('ABC DE', 'itsme'), wordStarts: Uint32Array.of(0, 2) }, 3)).toEqual(
    { start: 2, end: 5 }
  )
  expect(wordIn(solutionOf('ABCDEF', 'to me.'), 3)).toEqual({ start: 3, end: 5 })
})

it('places a word whatever its case, accents and apostrophes', () => {
  const placements = placeWord('L’Éa', { start: 1, end: 4 }, solutionOf('WXYZ', 'abcd'))
  expect(placements).toEqual([...'lea'].map((letter, offset) => ({ position: offset + 1, letter })))
})

it.each([
  ['that', 'has 3 letters'],
  ['cat', 'X cannot be both c and t'],
  ['eee', 'X and Y cannot both be e'],
  ['e7e', '“7” is not a letter']
])('says why %s does not fit', (word, cause) => {
  expect(() => placeWord(word, { start: 0, end: 3 }, solutionOf('XYX', 'did'))).toThrow(cause)
})
