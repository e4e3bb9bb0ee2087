import { expect, test } from 'vitest'
import { DEFAULT_BASES } from '@shared/lab/typists/profiles'
import { Typist } from '@shared/lab/typists/typist'
import { Random } from '@shared/random'

test('gives the reference probability', () => {
  const typist = new Typist({ hit: 0.6, repeat: 0.2 }, DEFAULT_BASES)
  expect(Math.exp(typist.logProbability('his', 'his'))).toBeCloseTo(0.02570774, 8)
})

test('types each attempt as often as its probability says, whatever the bases', () => {
  const typist = new Typist({ hit: 0.7, repeat: 0.3 }, { keyBase: 3, skipBase: 1.5 })
  const random = new Random(1)
  const attempts = Array.from({ length: 50_000 }, () => typist.type('cab', random))
  for (const typed of ['cab', 'b', 'cb', 'caab', 'cz']) {
    const expected = Math.exp(typist.logProbability(typed, 'cab')) * attempts.length
    const seen = attempts.filter((attempt) => attempt === typed).length
    expect(Math.abs(seen - expected)).toBeLessThan(4 * Math.sqrt(expected))
  }
})

test('does not underflow on a long word', () => {
  const typist = new Typist({ hit: 0.001, repeat: 0.5 }, DEFAULT_BASES)
  expect(typist.logProbability('a'.repeat(200), 'a')).toBeCloseTo(200 * Math.log(0.001 * 0.5), 6)
})

test('a perfect aim rules out a wrong key', () => {
  expect(new Typist({ hit: 1, repeat: 0 }, DEFAULT_BASES).logProbability('x', 'cab')).toBe(
    -Infinity
  )
})
