import { expect, test } from 'vitest'
import { GramCounter } from '@shared/model/markov/gram-counter'
import { treeOf } from '@shared/model/markov/gram-list'
import { cheapestOrder } from '@shared/model/markov/order-cost'
import { OrderFinder } from '@shared/model/markov/order-finder'
import { MAX_ORDER } from '@shared/model/markov/settings'
import { Random } from '@shared/random'

const alphabet = [...'abcdefghijkl']

function noise(length: number) {
  const random = new Random(length)
  return new Uint16Array(length).map(() => random.below(alphabet.length))
}

function count(counter: GramCounter | OrderFinder, texts: Uint16Array[]) {
  for (const text of texts) {
    counter.count(text, 1)
    counter.endText()
  }
  const grams = counter.finish(alphabet.length)
  const best = cheapestOrder(grams.costs)
  return { counted: grams.order, model: { best, tree: treeOf(grams, best, [...alphabet.keys()]) } }
}

const finder = (heldLength = Infinity) =>
  new OrderFinder(alphabet, { trialLength: 2000, trialGrams: 2048, heldLength })

const inFull = (texts: Uint16Array[]) => count(new GramCounter({ order: MAX_ORDER }), texts).model

test('leaves out the highest orders of a long text, and finds the same model', () => {
  const texts = [noise(20_000)]
  const { counted, model } = count(finder(), texts)
  expect(counted).toBeLessThan(6)
  expect(model).toEqual(inFull(texts))
})

test('counts again where the sample misleads', () => {
  const verse = noise(2000)
  const texts = [new Uint16Array(20 * verse.length).map((_, at) => verse[at % verse.length])]
  const { model } = count(finder(), texts)
  expect(model.best).toBeGreaterThan(3)
  expect(model).toEqual(inFull(texts))
})

test('loses nothing of a text that is too long to keep', () => {
  const texts = [noise(3000), noise(2000), noise(1000)]
  expect(count(finder(4000), texts).model).toEqual(inFull(texts))
})
