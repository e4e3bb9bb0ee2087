import type { ChainState, Task } from '../../../sampling/chain-state'
import type { Key } from '../../../scoring/problem'
import { cheapestBy } from '../../cheapest'
import { searchKeywords } from '../../keywords/keyword-search'
import type { Keywords } from '../../keywords/keywords'
import type { Sieve } from '../../keywords/sieve'
import { inverseModulo } from '../../ring'
import { indicatorUnder, keyWith, type QuagmireKey } from './quagmire-key'

// Alphabets give the same cipher from any start, and both together at any stride.

/** What a letter that has another after it than it should counts against a keyword. */
const UNLIKENESS_COST = 32
const LIKENESS_WORK = 5

export function stridesOf(size: number): number[] {
  return [...Array(size).keys()].filter((stride) => inverseModulo(stride, size) !== undefined)
}

export function turned(alphabet: Uint8Array, stride: number, start = 0): Uint8Array {
  return alphabet.map((_, place) => alphabet[(start + stride * place) % alphabet.length])
}

/** How many letters are followed by the next one of the ring. */
function orderliness(alphabet: Uint8Array): number {
  return alphabet.filter((letter, place) => alphabet[place + 1] === letter + 1).length
}

/** The same cipher at its shortest period, with its alphabets as near to keyed ones as they come. */
export function tidied(key: QuagmireKey, keywords: Keywords): QuagmireKey {
  const { plain, cipher } = key
  const stride = cheapestBy(
    stridesOf(plain.length),
    (each) => -orderliness(turned(plain, each)) - orderliness(turned(cipher, each))
  )
  const tidy = (alphabet: Uint8Array): Uint8Array =>
    cheapestBy(
      Array.from(alphabet, (_, start) => turned(alphabet, stride, start)),
      // Where all starts cost the same, equal alphabets must still choose the same one.
      (each) => keywords.cost(each) + each[0] / each.length
    )
  const indicator = indicatorUnder(key, 0)
  const repeatsAfter = (period: number): boolean =>
    indicator.every((letter, at) => letter === indicator[(at + period) % indicator.length])
  const period = 1 + indicator.findIndex((_, at) => repeatsAfter(at + 1))
  return keyWith(tidy(plain), tidy(cipher), indicator.slice(0, period), 0)
}

/**
 * Keys in which the known words that are most like an alphabet take its place. Annealing leaves
 * rare letters astray, and these put them right.
 */
export function keywordsLike(
  chain: ChainState,
  alphabet: Uint8Array,
  keywords: Keywords,
  sieve: Sieve,
  keyOf: (other: Uint8Array) => Key
): Task<Key[]> {
  const next = new Uint8Array(alphabet.length)
  alphabet.forEach((letter, place) => (next[letter] = alphabet[(place + 1) % alphabet.length]))
  return searchKeywords(chain, keywords, sieve, (other) => {
    let unlike = 0
    for (let place = 1; place < other.length; place++)
      unlike += Number(next[other[place - 1]] !== other[place])
    const cost = unlike * UNLIKENESS_COST
    if (unlike < other.length / 2 && sieve.wants(cost)) sieve.offer(keyOf(other), cost)
    return LIKENESS_WORK
  })
}
