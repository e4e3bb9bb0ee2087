import { bitsToCost, IMPOSSIBLE } from '../../model/language/cost'
import type { GramTable } from '../../model/language/gram-table'
import type { Language } from '../../model/language/language'
import { lowestBit } from '../../model/language/lexicon'
import type { ChainState, Task } from '../../sampling/chain-state'
import { obeys, type Key, type Problem } from '../../scoring/problem'
import { searchKeywords } from '../keywords/keyword-search'
import { keywordsOf, type Keywords } from '../keywords/keywords'
import { Sieve } from '../keywords/sieve'
import { invert, type StraightAlphabet } from '../keywords/straight-alphabet'
import { modulo } from '../ring'
import { KEYED_ROWS, KEYWORD_TYPES, type KeywordKey, type KeywordType } from './keyword-key'
import { SlideReader } from './slide-reader'

/**
 * A key that comes from a known word says so after its slots' letters: the type, the shift and the
 * word's rank, in digits of seven bits. The eighth is set, so that none is taken for a letter.
 */
const DIGIT_BITS = 7
const DIGIT_FLAG = 1 << DIGIT_BITS
const RANK_SHIFTS = [0, DIGIT_BITS, 2 * DIGIT_BITS]

/** Of one word's alphabet in each type, and of one slide that is read. */
const ALPHABET_WORK = 25
const SLIDE_WORK = 4

interface Origin {
  readonly type: KeywordType
  readonly shift: number
  readonly rank: number
}

/** A substitution's keys that are made from the lexicon's words. The symbols must be letters. */
export class KeyedAlphabets {
  private readonly keywords: Keywords

  constructor(
    private readonly problem: Problem,
    private readonly language: Language,
    private readonly straight: StraightAlphabet
  ) {
    this.keywords = keywordsOf(language, straight)
  }

  /** The code length of a key that `search` found. Undefined if its letters have changed since. */
  cost(key: Key): number | undefined {
    const origin = this.originOf(key)
    const choiceCost = bitsToCost(Math.log2(KEYWORD_TYPES.length * this.straight.size))
    return origin && choiceCost + this.keywords.rankCost(origin.rank)
  }

  keywordKey(key: Key): KeywordKey | undefined {
    const origin = this.originOf(key)
    return origin && this.named(origin)
  }

  /** Tries each word of some ranks in each type and at each slide. Returns the best keys by 4-grams. */
  *search(chain: ChainState, grams: GramTable, first: number, last: number): Task<Key[]> {
    const { problem, straight } = this
    const sieve = new Sieve(grams)
    const reader = new SlideReader(problem, this.language, straight.size, sieve)
    const places = new Uint8Array(straight.size)
    const trial = (alphabet: Uint8Array, rank: number): number => {
      let work = ALPHABET_WORK
      invert(alphabet, places)
      for (const type of KEYWORD_TYPES) {
        const { plain, cipher } = KEYED_ROWS[type]
        reader.setRows(plain ? alphabet : straight.places, cipher ? places : straight.places)
        for (let shifts = reader.likelyShifts(); shifts !== 0; shifts &= shifts - 1) {
          const shift = lowestBit(shifts)
          const cost = reader.cost(shift)
          work += SLIDE_WORK
          if (cost === IMPOSSIBLE || !sieve.wants(cost)) continue
          const key = this.keyOf({ type, shift, rank })
          if (obeys(problem, key)) sieve.offer(key, cost)
        }
      }
      return work
    }
    return yield* searchKeywords(chain, this.keywords, sieve, trial, { first, last })
  }

  private named({ type, shift, rank }: Origin): KeywordKey {
    return { type, shift, keyword: this.keywords.keywordOf(this.keywords.alphabet(rank)) }
  }

  private keyOf({ type, shift, rank }: Origin): Key {
    const { places, size } = this.straight
    const keyed = this.keywords.alphabet(rank)
    const { plain, cipher } = KEYED_ROWS[type]
    const [upper, lower] = [plain ? keyed : places, cipher ? keyed : places]
    const codes = Array.from(
      this.problem.ownCodes,
      (own) => upper[modulo(lower.indexOf(own) - shift, size)]
    )
    const digits = [KEYWORD_TYPES.indexOf(type), shift, ...RANK_SHIFTS.map((bits) => rank >> bits)]
    return Uint8Array.of(...codes, ...digits.map((digit) => digit | DIGIT_FLAG))
  }

  private originOf(key: Key): Origin | undefined {
    const [type, shift, ...digits] = key
      .slice(this.problem.slotCount)
      .map((digit) => digit - DIGIT_FLAG)
    const rank = digits.reduce((sum, digit, at) => sum + (digit << RANK_SHIFTS[at]), 0)
    const origin = { type: KEYWORD_TYPES[type], shift, rank }
    return this.keyOf(origin).every((code, at) => code === key[at]) ? origin : undefined
  }
}
