import type { ChainState, Task } from '../../sampling/chain-state'
import type { Key } from '../../scoring/problem'
import type { Keywords } from './keywords'
import type { Sieve } from './sieve'

/** Of fetching an alphabet. */
const ALPHABET_WORK = 3
const WORK_PER_PAUSE = 20_000
/** Neighbouring ranks cost so nearly the same that one logarithm serves this many. */
const RANKS_PER_COST = 64

/**
 * Tries the keys that one keyed alphabet gives (one for each slide, say), and offers them to the
 * sieve. Returns the work that it took. The array is reused for the next alphabet.
 */
export type KeywordTrial = (alphabet: Uint8Array, rank: number) => number

/**
 * Tries the alphabets of the ranks from `first` up to `last`, commonest word first. Returns the
 * keys that the sieve has kept, best first, for the word model to choose among.
 */
export function* searchKeywords(
  chain: ChainState,
  keywords: Keywords,
  sieve: Sieve,
  trial: KeywordTrial,
  { first = 0, last = Infinity } = {}
): Task<Key[]> {
  const { list } = keywords
  const alphabet = new Uint8Array(keywords.straight.size)
  const end = Math.min(last, keywords.count)
  const tryFrom = (start: number): number => {
    let rank = start
    let work = 0
    for (; rank < end && work < WORK_PER_PAUSE; rank++) {
      if ((rank - first) % RANKS_PER_COST === 0) sieve.keywordCost = keywords.rankCost(rank)
      if (list.has(rank)) work += ALPHABET_WORK + trial(list.alphabet(rank, alphabet), rank)
    }
    chain.steps += rank - start
    chain.work += work
    return rank
  }
  for (let rank = first; rank < end; yield) {
    rank = tryFrom(rank)
    chain.current = sieve.best().at(0)?.key ?? chain.current
  }
  return sieve.best().map(({ key }) => key)
}
