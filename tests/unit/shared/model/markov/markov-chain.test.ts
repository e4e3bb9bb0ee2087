import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SMOOTHINGS } from '@shared/model/markov/settings'
import { sum } from '@shared/model/matrix/rows'
import { trainModel } from '../train-model'

test('gives a distribution after any history, seen or not', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 1 })
  const histories = fc.array(fc.nat(3), { maxLength: 6 })
  fc.assert(
    fc.property(
      texts,
      fc.nat(5),
      fc.constantFrom(...SMOOTHINGS),
      histories,
      (text, order, smoothing, history) => {
        const chain = trainModel(text, { alphabet: 'abcd', order, smoothing }).chain()
        const probabilities = [0, 1, 2, 3].map((next) =>
          chain.probability([...history, next], history.length)
        )
        expect(sum(probabilities)).toBeCloseTo(1, 12)
        expect(probabilities[3] > 0).toBe(smoothing !== 'none')
      }
    )
  )
})

test.each([
  ['none', 2 / 3],
  ['add-one', 3 / 5],
  // At order 0, b has (2 + 2 × ½) / (5 + 2). Two different symbols follow a.
  ['witten-bell', (2 + 2 * (3 / 7)) / (3 + 2)]
] as const)(
  'with %s smoothing, b follows a in "aabab" with probability %d',
  (smoothing, expected) => {
    expect(trainModel('aabab', { smoothing }).chain().probability([0, 1], 1)).toBeCloseTo(
      expected,
      12
    )
  }
)

test('fills the row of a symbol that nothing follows with the frequencies', () => {
  expect([...trainModel('aaab').matrix().probabilities]).toEqual([2 / 3, 1 / 3, 3 / 4, 1 / 4])
})
