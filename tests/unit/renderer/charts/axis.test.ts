import { expect, it } from 'vitest'
import { ticksBetween } from '../../../../src/renderer/charts/axis'

it.each([
  [0, 7.3, [0, 2, 4, 6]],
  [-1480, -310, [-1000, -500]],
  [0, 10_000, [0, 5000, 10_000]],
  [5, 5, []],
  [Infinity, -Infinity, []]
])('marks round numbers from %d to %d', (low, high, ticks) => {
  expect(ticksBetween(low, high, 4)).toEqual(ticks)
})
