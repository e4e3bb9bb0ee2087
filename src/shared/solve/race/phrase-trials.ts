import { FAMILIES } from '../../ciphers/kinds'
import type { Finding } from '../../sampling/chain-state'
import type { Key } from '../../scoring/problem'
import { isLanguage } from '../answer/verdict'
import type { Hypothesis } from '../hypotheses/hypothesis'
import type { Proposer } from '../hypotheses/proposer'
import { givesEachSymbolALetter } from '../hypotheses/with-phrases'
import type { Contender } from './contender'
import { entrant, heat, type Rounds } from './heats'
import { leaderOf, ranked } from './standings'
import { isConvincing } from './stopping'

/** A key that half reads loses at most this many bits a symbol against no key at all. */
const MAX_LOSS = 0.6

function* climbed(hypothesis: Hypothesis, from?: Key): Rounds<Contender> {
  const contender = entrant(hypothesis, from)
  yield* heat([contender], 0)
  return contender
}

function isOfLetters(key: Key, { job: { kind, problem } }: Hypothesis): boolean {
  return FAMILIES[kind].sharesLetters && key.every((code) => code < problem.codeCount)
}

/**
 * A text with nulls or code words half reads without them, and may even convince. So where a symbol
 * fits badly under the best key of letters, that key is climbed again with phrases allowed.
 */
export class PhraseTrials {
  private tried?: Finding

  constructor(private readonly proposer: Proposer) {}

  /** Adds that contender to the field if it is called for, and returns the leader. */
  *tryOn(field: Contender[]): Rounds<Contender> {
    const standing = ranked(field)
    const [leader] = standing
    const plain = standing.find(({ hypothesis }) => givesEachSymbolALetter(hypothesis))
    if (!plain?.best || plain.best === this.tried) return leader
    if (plain !== leader && isConvincing(leader)) return leader
    if (plain.evidence < -MAX_LOSS * plain.length) return leader
    this.tried = plain.best
    const phrased = this.proposer.phrased(plain.hypothesis, plain.best.key)
    if (!phrased) return leader
    const first = yield* climbed(phrased, plain.best.key)
    // Where no symbol took a phrase, all that was found is a better key of letters.
    if (first.best && isOfLetters(first.best.key, plain.hypothesis)) {
      plain.replaceChains(first.best.key)
      yield* heat([plain], 0)
      this.tried = plain.best
      return leaderOf(field)
    }
    const key = isLanguage(first) && first.bits < leader.bits ? first.best?.key : undefined
    const wider = key && this.proposer.withRarerWords(phrased, key)
    field.push(wider ? yield* climbed(wider, key) : first)
    return leaderOf(field)
  }
}
