import fc from 'fast-check'
import { expect, it } from 'vitest'
import { type Repeat, countStatistics } from '@shared/puzzle/statistics'
import type { Split } from '@shared/text/split'
import { readCiphertext } from '@shared/text/read'

function count(text: string, spaces: Split['spaces'], unit: Split['unit'] = 'letters') {
  return countStatistics(readCiphertext(text, { unit, spaces, matchCase: false }))
}

const spell = (repeats: readonly Repeat[]) =>
  repeats.map((repeat) => `${repeat.symbols.join('')} ${repeat.count}`)

it('counts BANANA', () => {
  const { frequencies, pairs, triples, indexOfCoincidence } = count('Banana', 'words')
  expect(frequencies).toEqual([
    { symbol: 'A', count: 3, share: 3 / 6 },
    { symbol: 'N', count: 2, share: 2 / 6 },
    { symbol: 'B', count: 1, share: 1 / 6 }
  ])
  expect(spell(pairs)).toEqual(['AN 2', 'NA 2'])
  expect(spell(triples)).toEqual(['ANA 2'])
  expect(indexOfCoincidence).toBe((3 * 2 + 2 * 1) / (6 * 5))
})

it('counts across gaps only where they mean nothing', () => {
  expect(spell(count('ab ab ab', 'words').pairs)).toEqual(['AB 3'])
  expect(spell(count('ab ab ab', 'ignored').pairs)).toEqual(['AB 3', 'BA 2'])
})

it('tells the gaps between words from those between tokens', () => {
  expect(spell(count('1 2 / 1 2 / 1 2', 'words', 'tokens').pairs)).toEqual(['12 3'])
})

it('gives a single symbol no coincidences', () => {
  expect(count('a', 'words').indexOfCoincidence).toBe(0)
})

it('lists the commonest triples, as a plain count finds them', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'ABC'), minLength: 60, maxLength: 120 })
  fc.assert(
    fc.property(texts, (text) => {
      const all = Array.from(text.slice(2), (_, start) => text.slice(start, start + 3))
      const expected = [...new Set(all)]
        .map((run) => ({ symbols: [...run], count: all.filter((each) => each === run).length }))
        .filter((repeat) => repeat.count > 1)
        .sort((first, second) => second.count - first.count)
      expect(count(text, 'ignored').triples).toEqual(expected.slice(0, 12))
    })
  )
})
