import { expect, test } from 'vitest'
import { identify } from '@shared/lab/identify'
import { trainModel } from '../model/train-model'

const author = (name: string, text: string, alphabet?: string) =>
  trainModel(text, { name, alphabet, smoothing: 'witten-bell' })

test('applies Bayes’ rule', () => {
  const models = [
    trainModel('abbb', { name: 'B', order: 0 }),
    trainModel('aaab', { name: 'A', order: 0 })
  ]
  const [winner] = identify(models, 'aa').ranking
  expect(winner.name).toBe('A')
  expect(winner.logLikelihood).toBeCloseTo(Math.log(9 / 16), 12)
  expect(winner.posterior).toBeCloseTo(0.9, 12)
})

test('names the words that decided it', () => {
  const models = [author('Sea', 'the ship sails the sea'), author('Zoo', 'the zebra lazes the day')]
  const { ranking, decidingWords } = identify(models, 'the zebra')
  expect(ranking[0].name).toBe('Zoo')
  expect(decidingWords[0].word).toBe('zebra')
})

test('a model gains nothing by lacking the text’s symbols', () => {
  const text = 'a cat, a hat; a gnat!'
  const models = [author('DNA', 'CATGAT', 'ACGT'), author('Greek', 'αβγ'), author('Full', text)]
  expect(identify(models, text).ranking.map(({ name }) => name)).toEqual(['Full', 'DNA', 'Greek'])
  expect(() => identify(models, 'да нет')).toThrow('None of these models')
})

test('gives no probability where every model rules the text out', () => {
  const { ranking } = identify([trainModel('abab'), trainModel('baba')], 'aa')
  expect(ranking.map(({ posterior }) => posterior)).toEqual([0, 0])
})
