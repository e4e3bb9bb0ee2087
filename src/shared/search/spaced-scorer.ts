import { bitsToCost } from '../model/language/cost'
import type { Language } from '../model/language/language'
import { CLITIC_ROOT, NO_NODE, WORD_ROOT } from '../model/language/lexicon'
import {
  FIRST_WORD,
  FULL_STOP,
  NO_TOKEN,
  NUMBER,
  spacingIndex,
  TokenCursor,
  UNKNOWN_WORD
} from '../model/language/tokens'
import { CUT_OFF_COST, spellingCost } from './spelling'
import { T } from './tuning'

const DIGIT_COST = bitsToCost(4)
const EXTRA_SPACE_COST = bitsToCost(10)
const STRANGE_APOSTROPHE_COST = bitsToCost(10)
/** For punctuation that the encipherer left out: an apostrophe, or a mark between words. */
const DROPPED_MARK_COST = bitsToCost(T('drop', 3))
/** The longest clitic that is looked for where no apostrophe shows it, as the ll of theyll. */
const MAX_CLITIC_LENGTH = 2

/** The cost of a plaintext whose spaces are known, under the word model. */
export class SpacedScorer {
  private readonly cursor: TokenCursor
  private older = NO_TOKEN
  private previous = FULL_STOP

  /** @param mayBreakOff Whether the text may end inside a word. */
  constructor(
    private readonly language: Language,
    private readonly mayBreakOff: boolean
  ) {
    this.cursor = new TokenCursor(language.alphabet)
  }

  cost(plain: Uint8Array): number {
    const { cursor } = this
    const { spacingCosts } = this.language.words.tables
    this.older = NO_TOKEN
    this.previous = FULL_STOP
    let total = 0
    cursor.open(plain, plain.length)
    while (cursor.next()) {
      const { token, start, end, spacesBefore } = cursor
      if (start > 0 && !cursor.clitic) {
        const kind = token === NO_TOKEN ? FIRST_WORD : token
        total += spacingCosts[spacingIndex(this.previous, kind, spacesBefore > 0)]
        if (spacesBefore > 1) total += (spacesBefore - 1) * EXTRA_SPACE_COST
      }
      if (token === NO_TOKEN) total += this.wordCost(plain, start, end, cursor.clitic)
      else total += this.take(token) + (token === NUMBER ? (end - start) * DIGIT_COST : 0)
    }
    return total + Math.max(0, cursor.spacesBefore - 1) * EXTRA_SPACE_COST
  }

  private wordCost(plain: Uint8Array, start: number, end: number, clitic: boolean): number {
    const { lexicon } = this.language
    const node = lexicon.walk(clitic ? CLITIC_ROOT : WORD_ROOT, plain, start, end)
    const token = lexicon.token(node)
    let cost: number
    if (token !== NO_TOKEN) cost = this.take(token)
    else if (clitic) cost = STRANGE_APOSTROPHE_COST + this.wordCost(plain, start, end, false)
    else cost = this.unknownWordCost(plain, start, end)
    if (!this.mayBreakOff || end < plain.length || node === NO_NODE) return cost
    return Math.min(cost, lexicon.prefixCost(node) + CUT_OFF_COST)
  }

  private unknownWordCost(plain: Uint8Array, start: number, end: number): number {
    const { lexicon, spelling, words } = this.language
    const { older, previous } = this
    const spelled = this.take(UNKNOWN_WORD) + spellingCost(spelling, plain, start, end)
    for (let cut = end - 1; cut > start && cut >= end - MAX_CLITIC_LENGTH; cut--) {
      const clitic = lexicon.token(lexicon.walk(CLITIC_ROOT, plain, cut, end))
      if (clitic === NO_TOKEN) continue
      const stem = lexicon.token(lexicon.walk(WORD_ROOT, plain, start, cut))
      if (stem === NO_TOKEN) continue
      const joined =
        DROPPED_MARK_COST + words.cost(older, previous, stem) + words.cost(previous, stem, clitic)
      if (joined >= spelled) continue
      this.older = stem
      this.previous = clitic
      return joined
    }
    return spelled
  }

  private take(token: number): number {
    const { older, previous } = this
    const { words } = this.language
    this.older = previous
    this.previous = token
    const cost = words.cost(older, previous, token)
    if (token > NUMBER && token < FIRST_WORD) return cost
    return Math.min(cost, words.pausedCost(previous, token) + DROPPED_MARK_COST)
  }
}
