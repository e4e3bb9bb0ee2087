import { expect, test } from 'vitest'
import { generate } from '@shared/lab/generate'
import { DNA, trainModel } from '../model/train-model'

test('starts as the training text did, and repeats with its seed', () => {
  const model = trainModel(DNA, { order: 3 })
  const { text } = generate(model, { length: 30, seed: 1 })
  expect(text).toMatch(/^TCG[ACGT]{27}$/)
  expect(generate(model, { length: 30, seed: 1 }).text).toBe(text)
  expect(generate(model, { length: 30, seed: 2 }).text).not.toBe(text)
  expect(generate(model, { length: 2, seed: 1 }).text).toBe('TC')
})

test('draws by the model’s probabilities', () => {
  const model = trainModel(DNA)
  const drawn = trainModel(generate(model, { length: 100_000, seed: 1 }).text).matrix()
  model.matrix().probabilities.forEach((expected, cell) => {
    expect(Math.abs(drawn.probabilities[cell] - expected)).toBeLessThan(0.015)
  })
})

test('backs off from a history that has no successor', () => {
  const model = trainModel('xab cd', { order: 2 })
  expect(generate(model, { length: 6, seed: 1, start: 'da' }).text).toBe('dab cd')
  expect(generate(model, { length: 4, seed: 1, start: 'x ' }).text).toBe('x cd')
  expect(generate(model, { length: 50, seed: 1 }).text).toHaveLength(50)
})

test('refuses a start that the model cannot spell, or that is too long', () => {
  const model = trainModel(DNA)
  expect(() => generate(model, { length: 9, seed: 1, start: 'AUG' })).toThrow('no symbol for "U"')
  expect(() => generate(model, { length: 2, seed: 1, start: 'ACG' })).toThrow(
    'more than the length'
  )
})
