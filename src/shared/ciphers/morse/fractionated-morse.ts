import type { Language } from '../../model/language/language'
import { LATIN, ringOf } from '../../model/language/languages'
import type { Random } from '../../random'
import type { ChainState, Task } from '../../sampling/chain-state'
import type { KeySpace, Start } from '../../sampling/key-space'
import type { Key, Problem } from '../../scoring/problem'
import { SOLE_VARIANT, type Family } from '../family'
import { keyLetters } from '../key-text'
import { editKeyword, swapTwo } from '../keywords/keyword-moves'
import { searchKeywords } from '../keywords/keyword-search'
import { keywordsOf } from '../keywords/keywords'
import { Sieve } from '../keywords/sieve'
import { invert, StraightAlphabet } from '../keywords/straight-alphabet'
import { dearPace } from '../pace'
import { isOnRing } from '../ring'
import { morseCipher } from './marks'
import { ArrangedSpace } from './morse-space'

const WIDTH = 3
const STRAIGHT = new StraightAlphabet(LATIN)
/** A keyword must read this many symbols as language before it is tried on the rest. */
const GLANCED_LENGTH = 16
const KEYWORD_STEPS = 6000
/** One restart in so many anneals a keyword. */
const KEYWORD_TURN = 3
const SWAP_STEPS = 60_000
/** For each symbol that is searched. */
const HOT = 0.09
const COLD = 0.065
const PACE = dearPace(2000, 600)

/** A key is the inverse of the keyed alphabet. */
class FractionatedSpace extends ArrangedSpace implements KeySpace {
  override readonly pace = PACE
  private readonly alphabet = new Uint8Array(STRAIGHT.size)
  private readonly keywords = keywordsOf(this.language, STRAIGHT)

  constructor(problem: Problem, language: Language) {
    super(problem, language, WIDTH, [...LATIN.toUpperCase()])
  }

  keyCost(key: Key): number {
    return this.keywords.cost(invert(key, this.alphabet))
  }

  writeKey(key: Key): string {
    return this.keywords.keywordOf(invert(key, this.alphabet))
  }

  /** Known words first. Then free arrangements take turns with keywords that the lexicon lacks. */
  *restart(chain: ChainState, from: Start): Task<Key> {
    const { searchedLength } = this
    const heat = { hot: HOT * searchedLength, cold: COLD * searchedLength }
    if (chain.restarts === 0) {
      const keys = [this.complete(from.key, chain.random), ...(yield* this.tryKeywords(chain))]
      return yield* this.climb(chain, yield* this.bestOf(chain, keys))
    }
    if (chain.restarts % KEYWORD_TURN !== 1) {
      return yield* this.bestOfRuns(chain, undefined, 1, {
        ...heat,
        steps: SWAP_STEPS,
        mutate: swapTwo
      })
    }
    const mutate = (key: Key, random: Random): void => {
      editKeyword(invert(key, this.alphabet), random)
      invert(this.alphabet, key)
    }
    const { key } = yield* this.annealed(chain, STRAIGHT.places, {
      ...heat,
      steps: KEYWORD_STEPS,
      mutate
    })
    return yield* this.climb(chain, key)
  }

  private tryKeywords(chain: ChainState): Task<Key[]> {
    const { searchedLength } = this
    const sieve = new Sieve(this.grams)
    const key = new Uint8Array(STRAIGHT.size)
    const glanced = Math.min(searchedLength, GLANCED_LENGTH)
    return searchKeywords(chain, this.keywords, sieve, (alphabet) => {
      invert(alphabet, key)
      if (this.gramCost(key, glanced) > sieve.limit(glanced)) return this.workOf(glanced)
      sieve.offer(key, this.gramCost(key, searchedLength) + this.clueCost(key))
      return this.workOf(glanced + searchedLength)
    })
  }
}

export const fractionatedMorse: Family = {
  name: 'Fractionated Morse',
  priorBits: 9,
  spaces: ['ignored'],
  readsBy: 'position',
  sharesLetters: true,
  takes: ['keyword'],
  tier: () => 3,
  variants: (problem, { letters }) =>
    ringOf(letters) === LATIN && isOnRing(problem, LATIN.length) ? [SOLE_VARIANT] : [],
  keySpace: (problem, language) => new FractionatedSpace(problem, language),
  makeKey: ({ keyword, random }) =>
    keyword ? keyword.toUpperCase() : STRAIGHT.spell(random.shuffle(STRAIGHT.places.slice())),
  withKey(key, ring) {
    const keyword = keyLetters(key, 'ROUNDTABLE', LATIN)
    const isWord = keyword.length < STRAIGHT.size
    const spelled = STRAIGHT.spell(keyword)
    const description = `Fractionated Morse, ${isWord ? 'keyword' : 'alphabet'} ${spelled}`
    const symbols = [...STRAIGHT.spell(STRAIGHT.keyed(keyword))]
    return {
      ...morseCipher(description, ring, WIDTH, symbols),
      keyword: isWord ? spelled : undefined
    }
  }
}
