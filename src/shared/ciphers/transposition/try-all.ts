import { bitsToCost } from '../../model/language/cost'
import type { ChainState, Finding, Task } from '../../sampling/chain-state'
import type { Key } from '../../scoring/problem'
import { cheapest } from '../cheapest'
import { judged, type Judge, type Transposition } from './transposition'

/** A key this far behind the best cannot win on a closer look. */
const SCREEN_COST = bitsToCost(40)
/** Keys open a long text with different passages, and one may cost this much more a letter. */
const PASSAGE_COST = bitsToCost(0.8)
const KEYS_PER_PAUSE = 50

function marginOf({ sources, length }: Judge): number {
  return SCREEN_COST + (sources.length < length ? PASSAGE_COST * sources.length : 0)
}

export function likelyKeys(found: readonly Finding[], judge: Judge): Key[] {
  const limit = cheapest(found).cost + marginOf(judge)
  return found.filter(({ cost }) => cost <= limit).map(({ key }) => key)
}

/** Judges every key, and returns the likely ones. */
export function* tryAll(
  chain: ChainState,
  transposition: Transposition,
  judge: Judge,
  keys: Iterable<Key>
): Task<Finding[]> {
  const findings: Finding[] = []
  let least = Infinity
  for (const key of keys) {
    const cost =
      judged(transposition, judge, key) + bitsToCost(transposition.keyBits(key, judge.length))
    if (cost <= least + marginOf(judge)) findings.push({ key, cost })
    if (cost < least) [least, chain.current] = [cost, key]
    chain.work += 2 * judge.work
    if (++chain.steps % KEYS_PER_PAUSE === 0) yield
  }
  return findings
}
