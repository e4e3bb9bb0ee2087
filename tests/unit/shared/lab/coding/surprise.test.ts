import { expect, test } from 'vitest'
import { ScoredText } from '@shared/lab/coding/surprise'
import { trainModel } from '../../model/train-model'

const model = trainModel('aaaabbe🐒', { order: 0 })

test('gives each character −log₂ p, with extra for what the model lacks', () => {
  expect(new ScoredText('aB🐒, éz').characters(model).map(({ bits }) => bits)).toEqual([
    1,
    2,
    3,
    undefined,
    undefined,
    3 + 5,
    16
  ])
})

test('ranks models by bits a symbol', () => {
  const even = trainModel('ab', { name: 'Even', order: 0 })
  expect(new ScoredText('ab-ba').codeLengths([model, even])).toMatchObject([
    { model: 'Even', bits: 4, symbols: 4, bitsPerSymbol: 1 },
    { model: 'Test', bits: 6, symbols: 4, bitsPerSymbol: 1.5 }
  ])
})

test('refuses no text, and too much', () => {
  expect(() => new ScoredText(' \n')).toThrow('no text')
  expect(() => new ScoredText('a'.repeat(1_000_001))).toThrow('the limit is 1,000,000')
})
