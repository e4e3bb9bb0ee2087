import { describe, expect, it } from 'vitest'
import { searchKeywords } from '@shared/ciphers/keywords/keyword-search'
import { keywordsOf } from '@shared/ciphers/keywords/keywords'
import { Sieve } from '@shared/ciphers/keywords/sieve'
import { invert, StraightAlphabet } from '@shared/ciphers/keywords/straight-alphabet'
import { readSquare, SMALL_SQUARE } from '@shared/ciphers/squares/square'
import { COST_PER_BIT } from '@shared/model/language/cost'
import type { Language } from '@shared/model/language/language'
import { LATIN } from '@shared/model/language/languages'
import { Random } from '@shared/random'
import { ChainState } from '@shared/sampling/chain-state'
import { english } from '../../scoring/problems'
import { models } from '../../solve/solving'

const straight = new StraightAlphabet(LATIN)
const keywords = keywordsOf(english(), straight)
const keyed = (word: string) => straight.keyed(straight.placesOf(word))

describe('keyed alphabets', () => {
  it('are a keyword without its repeats, then the other letters', () => {
    expect(straight.spell(keyed('Grandmother'))).toBe('GRANDMOTHEBCFIJKLPQSUVWXYZ')
  })

  it('write I for J in a square', () => {
    const { rows } = readSquare('Jujitsu', '', LATIN).draw()
    expect(rows.map((row) => row.join('')).join(' ')).toBe('IUTSA BCDEF GHKLM NOPQR VWXYZ')
  })

  it('are named by a known word, or else by their first letters', () => {
    expect(keywords.keywordOf(keyed('grandmothe'))).toBe('GRANDMOTHER')
    expect(keywords.keywordOf(keyed('zqxjkv'))).toBe('ZQXJKV')
  })

  it.each([
    ['en', straight],
    ['en', SMALL_SQUARE],
    ['de', straight]
  ])('of %s are listed once each, under their commonest words', (code, alphabet) => {
    const known = keywordsOf(models.load(code).language as Language, alphabet)
    const ranks = [...Array(20_000).keys()].filter((rank) => known.list.has(rank))
    expect(ranks.length).toBeGreaterThan(15_000)
    expect(new Set(ranks.map((rank) => known.alphabet(rank).join())).size).toBe(ranks.length)
    // A few tokens are no words, but endings such as the 'll of we'll.
    const priced = ranks.filter((rank) => known.cost(known.alphabet(rank)) === known.rankCost(rank))
    expect(priced.length / ranks.length).toBeGreaterThan(0.99)
    for (const letters of ranks.filter((_, at) => at % 97 === 0).map((at) => known.alphabet(at))) {
      expect(alphabet.keyed(alphabet.placesOf(known.keywordOf(letters)))).toEqual(letters)
    }
  })

  it('have code lengths that give the known words half of all chances', () => {
    let chance = 0
    for (let rank = 0; rank < keywords.count; rank++) {
      chance += 2 ** (-keywords.rankCost(rank) / COST_PER_BIT)
    }
    expect(chance).toBeCloseTo(0.5, 1)
    expect(keywords.cost(keyed('garden'))).toBeLessThan(keywords.cost(keyed('gdrnea')))
    expect(keywords.cost(keyed('gdrnea'))).toBeLessThan(keywords.randomCost)
  })
})

it('finds the keyword of a short text', () => {
  const key = keyed('lighthouse')
  const cipher = straight.placesOf('we shall meet at the bridge by six').map((place) => key[place])
  const scorer = { cost: () => 0, anchor: () => undefined, lastWork: () => 0 }
  const chain = new ChainState(scorer, new Random(1), straight.places)
  const sieve = new Sieve(english().unspaced)
  const inverse = new Uint8Array(straight.size)
  const plain = new Uint8Array(cipher.length)
  const search = searchKeywords(chain, keywords, sieve, (alphabet) => {
    invert(alphabet, inverse)
    cipher.forEach((place, at) => (plain[at] = inverse[place]))
    sieve.offer(alphabet, english().unspaced.cost(plain))
    return plain.length
  })
  let step = search.next()
  while (!step.done) step = search.next()
  expect(keywords.keywordOf(step.value[0])).toBe('LIGHTHOUSE')
})
