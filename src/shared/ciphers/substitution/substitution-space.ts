import { ringOf } from '../../model/language/languages'
import type { Language } from '../../model/language/language'
import type { Random } from '../../random'
import type { KeySpace, Start } from '../../sampling/key-space'
import { tableOf, writeTable } from '../symbol-table'
import { SlotSpace } from '../slot-space'
import { arrangementCost, completePermutation, swapInto } from '../../sampling/permutation'
import { plainPrior, type PlainPrior } from '../../scoring/plain-prior'
import { slotCodes, type Key, type Problem } from '../../scoring/problem'
import type { ChainState, Task } from '../../sampling/chain-state'
import { StraightAlphabet } from '../keywords/straight-alphabet'
import { isOnRing } from '../ring'
import { KeyedAlphabets } from './keyed-alphabets'
import { writeKeywordKey, type KeywordKey } from './keyword-key'
import { KeywordTurns } from './keyword-turns'
import { looksKeyed, nameKeyword } from './name-keyword'
import { SubstitutionSearch } from './substitution-search'
import { TACTICS } from './tactics'

/** Simple substitution: each symbol stands for one character, and no two for the same. */
export class SubstitutionSpace extends SlotSpace implements KeySpace {
  readonly singleRun: boolean = false
  private readonly prior: PlainPrior
  private readonly arrangementCost: number
  private readonly searches = new Map<ChainState, (from: Start) => Task<Key>>()
  private readonly ring = ringOf(this.language.letters)
  private keyedAlphabets?: KeyedAlphabets

  constructor(problem: Problem, language: Language) {
    super(problem, language)
    this.prior = plainPrior(problem, language.alphabet)
    this.arrangementCost = arrangementCost(this.prior.usualCount, problem.slotCount)
  }

  get keyed(): KeyedAlphabets {
    const { problem, language, ring } = this
    return (this.keyedAlphabets ??= new KeyedAlphabets(
      problem,
      language,
      new StraightAlphabet(ring)
    ))
  }

  keyCost(key: Key): number {
    const { ownCodes, spaces, slotCount } = this.problem
    let cost = this.arrangementCost
    let standsForItself = false
    for (let slot = 0; slot < slotCount; slot++) {
      cost += this.prior.codeCosts[key[slot]]
      if (key[slot] === ownCodes[slot]) standsForItself = true
    }
    if (key.length > slotCount) cost = this.keyed.cost(key) ?? cost
    return standsForItself ? cost + TACTICS[spaces].selfCost : cost
  }

  looksKeyed(key: Key): boolean {
    return looksKeyed(key, this.problem, this.ring.length)
  }

  looseSlots(key: Key): Set<number> {
    return this.slotsInNamesAlone(key)
  }

  assign(key: Key, slot: number, code: number): void {
    swapInto(key, slot, code)
  }

  complete(wish: Key | undefined, random: Random): Key | undefined {
    const { problem } = this
    return completePermutation(
      problem,
      wish && slotCodes(problem, wish),
      random,
      this.prior.commonCodes
    )
  }

  writeKey(key: Key): string {
    const keywordKey = this.keywordKey(key)
    if (keywordKey) return writeKeywordKey(keywordKey)
    return writeTable(tableOf(key, this.problem, this.language.alphabet.characters), this.ring)
  }

  restart(chain: ChainState, from: Start): Task<Key> {
    const search = this.searches.get(chain) ?? this.searchFor(chain)
    this.searches.set(chain, search)
    return search(from)
  }

  /** A keyword gives letters for letters. */
  private get mayHaveKeyword(): boolean {
    return !TACTICS[this.problem.spaces].hidesSpace && isOnRing(this.problem, this.ring.length)
  }

  private searchFor(chain: ChainState): (from: Start) => Task<Key> {
    const { cells, spaces } = this.problem
    const search = new SubstitutionSearch(chain, this, this.prior.commonCodes)
    if (cells.length > TACTICS[spaces].keywordLengths.ifOrderly || !this.mayHaveKeyword) {
      return (from) => search.restart(from)
    }
    const turns = new KeywordTurns(chain, this)
    return (from) => turns.restart(() => search.restart(from))
  }

  private keywordKey(key: Key): KeywordKey | undefined {
    const { problem, language, ring } = this
    if (key.length > problem.slotCount) return this.keyed.keywordKey(key)
    if (!this.mayHaveKeyword) return undefined
    return nameKeyword(key, problem, language, new StraightAlphabet(ring))
  }
}
