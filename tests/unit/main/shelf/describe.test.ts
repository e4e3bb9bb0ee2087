import { expect, it } from 'vitest'
import { DEFAULT_VIEW, EMPTY_PUZZLE } from '@shared/puzzle/puzzle'
import { describe } from '../../../../src/main/shelf/describe'
import { solutionOf } from '../../shared/puzzle/solutions'

it('lists a finished game by the player’s letters, where the solver guessed others', () => {
  const sure = solutionOf('xyz', 'bag')
  const solution = { ...sure, key: sure.key.map((entry) => ({ ...entry, probability: 0.5 })) }
  const guesses = [...'XYZ'].map((symbol, at) => ({ symbol, letter: 'map'[at] }))
  const file = {
    puzzle: { ...EMPTY_PUZZLE, text: 'xyz', guesses },
    view: { ...DEFAULT_VIEW, playing: true }
  }
  expect(describe(file, solution)).toMatchObject({ state: 'won', plaintext: 'map' })
})
