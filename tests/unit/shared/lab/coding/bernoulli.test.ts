import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  bernoulliExperiment,
  kraftSum,
  mixtureBits,
  twoPartBits
} from '@shared/lab/coding/bernoulli'

test('both codes match their definitions', () => {
  fc.assert(
    fc.property(
      fc.nat(20),
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 15 }),
      (ones, zeros, grid) => {
        const probabilities = Array.from(
          { length: grid + 1 },
          (_, step) => (step / grid) ** ones * (1 - step / grid) ** zeros
        )
        const mean = probabilities.reduce((a, b) => a + b) / (grid + 1)
        const twoPart = Math.log2(grid + 1) - Math.log2(Math.max(...probabilities))
        expect(twoPartBits(ones + zeros, ones, grid)).toBeCloseTo(twoPart, 9)
        expect(mixtureBits(ones + zeros, ones, grid)).toBeCloseTo(-Math.log2(mean), 9)
      }
    )
  )
})

test.each([2, 3, 7, 20])('with m = %d, only the mixture’s Kraft sum reaches 1', (grid) => {
  expect(kraftSum(twoPartBits, 8, grid)).toBeLessThan(0.999)
  expect(kraftSum(mixtureBits, 8, grid)).toBeCloseTo(1, 12)
})

test('the best grid stays coarse for a certain coin, and otherwise grows more slowly than √n', () => {
  const run = (theta: number) =>
    bernoulliExperiment({ theta, maxLength: 3000, draws: 9, seed: 1 }).points
  expect(run(1).at(-1)).toMatchObject({ twoPart: 1, mixture: 1 })
  const points = run(0.382)
  expect(points[19].twoPart).toBeGreaterThan(points[2].twoPart)
  expect(points[19].twoPart).toBeLessThan(points[19].root)
})
