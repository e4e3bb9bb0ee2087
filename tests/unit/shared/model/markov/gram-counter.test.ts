import { expect, test } from 'vitest'
import { GramCounter, type GramCounterOptions } from '@shared/model/markov/gram-counter'
import { treeOf } from '@shared/model/markov/gram-list'
import { Random } from '@shared/random'

const random = new Random(1)
const noise = new Uint16Array(6000).map(() => random.below(4))

function count(options: GramCounterOptions) {
  const counter = new GramCounter(options)
  counter.count(noise, 1)
  const grams = counter.finish(4)
  return { order: grams.order, tree: treeOf(grams, grams.order, [0, 1, 2, 3]) }
}

test('gives up the orders that do not fit, and the rest stay exact', () => {
  expect(count({ order: 8, mayLowerOrder: true, maxGrams: 2048 })).toEqual(count({ order: 4 }))
})

test('refuses an order that was asked for and does not fit', () => {
  expect(() => count({ order: 8, maxGrams: 2048 })).toThrow('over 2,048 different n-grams')
})
