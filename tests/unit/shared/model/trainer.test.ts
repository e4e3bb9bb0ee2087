import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createModel } from '@shared/model/model'
import { Trainer } from '@shared/model/trainer'
import { Random } from '@shared/random'
import { DNA, trainContents, trainModel } from './train-model'

const occurrences = (text: string, part: string) =>
  [...text].filter((_, start) => text.startsWith(part, start)).length

describe('Trainer', () => {
  test('counts the reference DNA', () => {
    const { probabilities } = trainModel(DNA, { alphabet: 'ACGT' }).matrix()
    expect(probabilities[0]).toBe(3 / 27)
    expect(probabilities[4]).toBe(9 / 29)
  })

  test('gives counts over the history’s total at every order, with no wrap-around', () => {
    const texts = fc.string({ unit: fc.constantFrom('a', 'b', 'C'), minLength: 1, maxLength: 80 })
    fc.assert(
      fc.property(texts, fc.integer({ min: 0, max: 8 }), (text, order) => {
        const chain = trainModel(text, { order }).chain()
        const { sequence } = chain.read(text)
        for (let position = order; position < text.length; position++) {
          const history = text.slice(position - order, position)
          const total = order === 0 ? text.length : occurrences(text.slice(0, -1), history)
          const count = occurrences(text, history + text[position])
          expect(chain.probability(sequence, position)).toBe(count / total)
        }
      })
    )
  })

  test('counts the same wherever a stream is cut', () => {
    const texts = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '🐒'), maxLength: 40 })
    const alphabets = fc.constantFrom(undefined, 'ab🐒 ')
    fc.assert(
      fc.property(texts, fc.nat(80), alphabets, (rest, cut, alphabet) => {
        const text = `a${rest}`
        const trainer = new Trainer({ name: 'Test', order: 3, smoothing: 'none', alphabet })
        trainer.write(text.slice(0, cut))
        trainer.write(text.slice(cut))
        expect(trainer.finish()).toEqual(trainContents(text, { order: 3, alphabet }))
      })
    )
  })

  test('keeps a character whole across the pieces of a very long line', () => {
    const { info } = trainContents(`a${'🐒'.repeat(100_000)}`)
    expect(info).toMatchObject({ alphabet: ['a', '🐒'], symbolCount: 100_001 })
  })

  test('weighs texts, and lets no n-gram span two', () => {
    const trainer = new Trainer({ name: 'Test', order: 1, smoothing: 'none' })
    trainer.add('ab', 1.5)
    trainer.add('aa', 0.5)
    trainer.add('ba')
    expect([...createModel(trainer.finish()).matrix().probabilities]).toEqual([0.25, 0.75, 1, 0])
  })

  test('keeps case and punctuation without an alphabet, but not stray white space', () => {
    expect(trainContents(' Ab,\u00a0 a \n\nb\n \n').info).toMatchObject({
      alphabet: [...'\n ,Aab'],
      symbolCount: 7
    })
  })

  test('reads DNA from a FASTA file, a record at a time', () => {
    const model = trainModel('>cat gene\nAA\nac\n>goat gene\nCCA', { alphabet: 'AC' })
    expect([...model.matrix().probabilities]).toEqual([2 / 3, 1 / 3, 1 / 2, 1 / 2])
  })

  test('finds the order of the source', () => {
    const random = new Random(1)
    const noise = Array.from({ length: 5000 }, () => random.below(4))
    const echoing = [...noise]
    for (let at = 3; at < echoing.length; at++)
      if (random.fraction() < 0.7) echoing[at] = echoing[at - 3]

    expect(trainContents(noise.join(''), { order: 'auto' }).info.order).toBe(0)
    const { info, tree, costs } = trainContents(echoing.join(''), { order: 'auto' })
    expect(info.order).toBe(3)
    expect(costs).toHaveLength(9)
    expect(tree).toEqual(trainContents(echoing.join(''), { order: 3 }).tree)
  })

  test.each([
    ['', undefined, 'no text'],
    ['123', 'abc', 'none of the alphabet'],
    ['abc', '', 'An alphabet has 1 to']
  ])('refuses %j over the alphabet %j', (text, alphabet, message) => {
    expect(() => trainContents(text, { alphabet })).toThrow(message)
  })
})
