import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '@shared/input-error'
import { createModel } from '@shared/model/model'
import { decodeModel, encodeModel, readModelHeader } from '@shared/model/model-file'
import { DNA, trainContents } from './train-model'

const { info, tree } = trainContents(DNA, { order: 2 })
const file = encodeModel({ info, tree })

describe('the model file', () => {
  test('reads back what was written, from any offset', () => {
    const sections = fc.dictionary(
      fc.stringMatching(/^[a-z]{1,8}$/),
      fc.oneof(
        fc.uint8Array(),
        fc.uint16Array(),
        fc.int32Array(),
        fc.uint32Array(),
        fc.float64Array()
      )
    )
    const texts = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `a${text}`)
    fc.assert(
      fc.property(texts, fc.nat(8), sections, fc.nat(8), (text, order, language, offset) => {
        const { costs, ...contents } = {
          ...trainContents(text, { order, credits: text }),
          language
        }
        const shifted = Uint8Array.from([...new Uint8Array(offset), ...encodeModel(contents)])
        expect(decodeModel(shifted.subarray(offset), 'x')).toEqual(contents)
      })
    )
  })

  test('uses its arrays in place', () => {
    expect(decodeModel(file, 'x').tree.counts.buffer).toBe(file.buffer)
  })

  test('opens a file of version 1', () => {
    const bytes = readFileSync(new URL('../../../fixtures/dna-v1.model', import.meta.url))
    const model = createModel(decodeModel(bytes, 'x'))
    expect(model.info).toMatchObject({ name: 'DNA', order: 1, alphabet: [...'ACGT'] })
    expect(model.matrix().probabilities[4]).toBe(9 / 29)
  })

  test('says that it is cut short, wherever the cut is', () => {
    for (let length = 1; length < file.length; length++) {
      expect(() => decodeModel(file.subarray(0, length), 'x')).toThrow('x is cut short')
    }
  })

  test('notices a change to any byte', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 255 }), (flip) => {
        for (let at = 0; at < file.length; at++) {
          expect(() => decodeModel(file.with(at, file[at] ^ flip), 'x')).toThrow(InputError)
        }
      }),
      { numRuns: 5 }
    )
  })

  test('refuses a newer version, and other files', () => {
    expect(() => decodeModel(file.with(8, 2), 'x')).toThrow('newer version')
    expect(() => decodeModel(new TextEncoder().encode('a,b,c'), 'x')).toThrow(
      'not an Uncipher model'
    )
    expect(() => decodeModel(new Uint8Array(), 'x')).toThrow('x is empty')
  })

  test('refuses a huge claim from the header alone', () => {
    const json = JSON.stringify({
      info,
      markov: [{ name: 'counts', type: 'f64', length: 2 ** 40 }]
    })
    const head = Buffer.concat([file.subarray(0, 24), Buffer.from(json)])
    head.writeUInt32LE(json.length, 12)
    expect(() => readModelHeader(head, 10_000, 'x')).toThrow('corrupt')
    head.writeUInt32LE(2 ** 32 - 1, 12)
    expect(() => readModelHeader(head, 10_000, 'x')).toThrow('corrupt')
    expect(() => readModelHeader(file, 2 ** 33, 'x')).toThrow('larger than a model can be')
  })

  test.each([
    ['a symbol outside the alphabet', { symbols: tree.symbols.with(3, 4) }],
    ['children out of order', { firstChild: tree.firstChild.with(3, 0) }],
    ['a count of zero', { counts: tree.counts.with(3, 0) }],
    ['too few levels', trainContents(DNA).tree]
  ])('refuses counts with %s, though the checksum is right', (_, change) => {
    const model = createModel(decodeModel(encodeModel({ info, tree: { ...tree, ...change } }), 'x'))
    expect(() => model.chain()).toThrow('corrupt')
  })
})
