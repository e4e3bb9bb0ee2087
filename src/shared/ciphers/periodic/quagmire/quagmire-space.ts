import { bitsToCost } from '../../../model/language/cost'
import { ringOf } from '../../../model/language/languages'
import type { ChainState, Task } from '../../../sampling/chain-state'
import type { KeySpace, Start } from '../../../sampling/key-space'
import type { Key } from '../../../scoring/problem'
import { spellingCost } from '../../../scoring/words/spelling'
import { cheapestBy } from '../../cheapest'
import { keywordsOf } from '../../keywords/keywords'
import { spelledKey } from '../../keywords/spelled-key'
import { invert, StraightAlphabet } from '../../keywords/straight-alphabet'
import { dearPace } from '../../pace'
import { perChain } from '../../per-chain'
import { PositionSpace } from '../../position-space'
import { tidied } from './equal-keys'
import { MAX_PERIOD, periodsByCoincidence } from './periods'
import { indicatorUnder, joinKey, keyedAlphabets, splitKey, typeOf, TYPES } from './quagmire-key'
import { QuagmireSearch } from './quagmire-search'
import { Agenda } from './tactics'

const PACE = { ...dearPace(5500, 2000), soloMs: 1200 }
const FORM_COST = bitsToCost(Math.log2(TYPES.length * MAX_PERIOD))
/** Of an indicator that stands under neither A nor the plain alphabet's first letter. */
const UNUSUAL_PLACE_COST = bitsToCost(6)
/** Of an indicator that is no known word, but is spelt like one. */
const NEW_WORD_COST = bitsToCost(4)

/** A key is the plain alphabet, the cipher alphabet, and a shift for each column. */
export class QuagmireSpace extends PositionSpace implements KeySpace {
  override readonly pace = PACE
  readonly singleRun = false
  private readonly straight = new StraightAlphabet(ringOf(this.language.letters))
  private readonly size = this.straight.size
  private readonly keywords = keywordsOf(this.language, this.straight)
  private readonly places = new Uint8Array(this.size)
  private readonly agendaOf = perChain(
    ({ restarts }) => new Agenda(periodsByCoincidence(this.letters, this.size), restarts === 0)
  )
  /** By period. */
  private readonly searchesOf = perChain((): QuagmireSearch[] => [])

  decipher(key: Key, into: Uint8Array): number {
    const { letters, size } = this
    const { plain, cipher, shifts } = splitKey(key, size)
    const places = invert(cipher, this.places)
    for (let at = 0; at < into.length; at++) {
      into[at] = plain[(places[letters[at]] + size - shifts[at % shifts.length]) % size]
    }
    return into.length
  }

  keyCost(key: Key): number {
    const parts = splitKey(key, this.size)
    const alphabets = keyedAlphabets(parts).reduce((sum, each) => sum + this.keywords.cost(each), 0)
    const indicators = [0, parts.plain[0]].map((letter) =>
      this.wordCost(indicatorUnder(parts, letter))
    )
    return FORM_COST + alphabets + Math.min(...indicators)
  }

  complete(wish?: Key): Key {
    const { places } = this.straight
    return wish ?? joinKey({ plain: places, cipher: places, shifts: [0, 0] })
  }

  writeKey(key: Key): string {
    const { straight, keywords, language } = this
    const parts = splitKey(key, this.size)
    // The indicator may stand under any letter, and is likeliest where it looks most like a word.
    const under = cheapestBy([...straight.places], (letter) => {
      const indicator = indicatorUnder(parts, letter)
      const spelling = spellingCost(
        language.spelling,
        Uint8Array.from(indicator),
        0,
        indicator.length
      )
      const placeCost = letter === 0 || letter === parts.plain[0] ? 0 : UNUSUAL_PLACE_COST
      return placeCost + Math.min(this.wordCost(indicator), spelling + NEW_WORD_COST)
    })
    return [
      typeOf(parts),
      ...keyedAlphabets(parts).map((alphabet) => keywords.keywordOf(alphabet)),
      straight.spell(indicatorUnder(parts, under)),
      ...(under > 0 ? ['under', straight.spell([under])] : [])
    ].join(' ')
  }

  *restart(chain: ChainState, from: Start): Task<Key> {
    const found = from.key && !from.visibly ? from.key : yield* this.explore(chain)
    const search = this.searchAt(chain, splitKey(found, this.size).shifts.length)
    let best = yield* search.mend(chain, found)
    if (!search.isPromising(best)) return best
    // Placing the rare letters may bring a keyword within reach, and the other way round.
    for (let earlier = Infinity; chain.score(best) < earlier;) {
      earlier = chain.score(best)
      const climbed = yield* this.climb(chain, best)
      if (chain.score(climbed) >= earlier) break
      best = cheapestBy([climbed, yield* search.mend(chain, climbed)], (key) => chain.score(key))
    }
    const tidy = joinKey(tidied(splitKey(best, this.size), this.keywords))
    return chain.score(tidy) <= chain.score(best) ? tidy : best
  }

  private *climb(chain: ChainState, from: Key): Task<Key> {
    for (let key = from; ;) {
      const next = yield* this.bestOf(chain, this.neighbours(key))
      if (chain.score(next) >= chain.score(key)) return key
      key = next
    }
  }

  private explore(chain: ChainState): Task<Key> {
    const { period, tactic } = this.agendaOf(chain).next(chain.random)
    return this.searchAt(chain, period).follow(chain, tactic)
  }

  /** A key, and those with two letters of an alphabet swapped. Confidence depends on their scores. */
  private *neighbours(key: Key): Generator<Key> {
    const { size } = this
    const type = typeOf(splitKey(key, size))
    const starts = { I: [[0]], II: [[size]], III: [[0, size]], IV: [[0], [size]] }[type]
    yield key
    for (const alike of starts) {
      for (let one = 0; one < size; one++) {
        for (let other = 0; other < one; other++) {
          const trial = key.slice()
          for (const start of alike) {
            trial[start + one] = key[start + other]
            trial[start + other] = key[start + one]
          }
          yield trial
        }
      }
    }
  }

  private wordCost(indicator: readonly number[]): number {
    return spelledKey(this.language, indicator, this.size, this.straight.places).cost
  }

  private searchAt(chain: ChainState, period: number): QuagmireSearch {
    return (this.searchesOf(chain)[period] ??= new QuagmireSearch(this, this.keywords, period))
  }
}
