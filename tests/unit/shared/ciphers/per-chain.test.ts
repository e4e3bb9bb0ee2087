import { expect, it } from 'vitest'
import { FAMILIES } from '@shared/ciphers/kinds'
import { ringPlaces } from '@shared/ciphers/ring'
import { LATIN } from '@shared/model/language/languages'
import { Random } from '@shared/random'
import { Chain } from '@shared/sampling/chain'
import type { KeySpace } from '@shared/sampling/key-space'
import type { Key } from '@shared/scoring/problem'
import { english, problemOf } from '../scoring/problems'
import { LONG } from '../solve/plaintexts'
import { enciphered } from './recipes'

it.each([
  ['quagmire', 'quagmire III HARBOUR WINTER'],
  ['vigenere-transposition', 'vigenere WINTER | columnar HARBOUR']
] as const)('a chain on %s goes the same way beside another as alone', (kind, recipe) => {
  const problem = {
    ...problemOf(ringPlaces(enciphered(recipe, LONG), LATIN), LATIN.length, 'ignored'),
    ownCodes: Int16Array.from(LATIN, (_, code) => code)
  }
  const run = (spaces: KeySpace[]) => {
    const chains = spaces.map((space, stream) => {
      const random = new Random(1, stream)
      return new Chain(space, random, space.complete(undefined, random) as Key, { visibly: false })
    })
    // The first is a little ahead, and they take turns often.
    chains[0].advance({ steps: Infinity, work: 1_000_000 })
    return Array.from({ length: 250 }, () =>
      chains.map((chain) => chain.advance({ steps: Infinity, work: 30_000 }).work)
    )
  }
  const [shared, own] = [0, 1].map(() => FAMILIES[kind].keySpace(problem, english()))
  expect(run([shared, shared])).toEqual(run([shared, own]))
})
