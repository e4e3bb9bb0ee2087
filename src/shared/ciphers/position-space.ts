import { bitsToCost } from '../model/language/cost'
import type { Language } from '../model/language/language'
import type { ChainState, Finding, Scorer, Task } from '../sampling/chain-state'
import type { PositionView } from '../sampling/key-space'
import { clueCost } from '../scoring/clue-cost'
import { sequenceOf, type Key, type Problem } from '../scoring/problem'
import type { TextScorer } from '../scoring/words/text-scorer'
import { LanguageSpace } from './language-space'

/** The word model reads this much of a text. The rest is left to the 4-grams. */
export const WORDED_LENGTH = 600
/** What language costs in words, over what it costs in 4-grams. */
const WORDED_SHARE = 0.75
/** Keys this far behind the best under the letter model are not worth the word model's time. */
const SCREEN_COST = bitsToCost(40)
const MAX_SCREENED_KEYS = 50
/** One wrong key in 2 to this power saves so many bits over noise. */
const SURE_BITS = 20

/**
 * The keys of a family that moves letters or combines them, so that a symbol has no letter of its
 * own. It needs only to be told how to decipher. A key that breaks a clue is charged for it.
 */
export abstract class PositionSpace extends LanguageSpace implements PositionView {
  readonly by = 'position'
  readonly view: PositionView = this
  /** The slot at each position of the ciphertext, and that symbol's own code. */
  readonly sequence: Int16Array
  readonly letters: Uint8Array
  readonly hasClues: boolean
  protected readonly wordedLength: number = WORDED_LENGTH
  private readonly plain: Uint8Array
  /** The problem's cells with the letters in their places, if anything stands between those. */
  private readonly woven?: Uint8Array

  /** @param capacity The longest plaintext that a key can give. */
  constructor(
    problem: Problem,
    language: Language,
    readonly spaces = problem.spaces,
    capacity?: number
  ) {
    super(problem, language, spaces)
    const { cells, ownCodes, positionClues, crib } = problem
    this.sequence = sequenceOf(problem)
    this.letters = new Uint8Array(this.sequence.map((slot) => ownCodes[slot]))
    this.hasClues = positionClues.length + crib.length > 0
    this.plain = new Uint8Array(capacity ?? this.sequence.length)
    if (spaces === 'words') this.woven = new Uint8Array(cells.map((cell) => ~cell))
  }

  /** Writes as much of the plaintext as fits, and returns how much that was. */
  abstract decipher(key: Key, plain: Uint8Array): number

  plainOf(key: Key): Uint8Array {
    return this.deciphered(key).slice()
  }

  /** What a key pays for the clues that it breaks. */
  clueCost(key: Key): number {
    return this.hasClues ? clueCost(this.problem, this.deciphered(key)) : 0
  }

  createScorer(): Scorer {
    // A scorer's memory of its last text holds only for texts of that length.
    const scorers = new Map<number, TextScorer>()
    let work = 0
    const cost = (key: Key): number => {
      const charges = this.keyCost(key) + this.clueCost(key)
      const plain = this.judged(key)
      const opening = plain.subarray(0, this.wordedLength)
      const text = scorers.get(opening.length) ?? this.spacing.textScorer(this.language)
      scorers.set(opening.length, text)
      const restCost = WORDED_SHARE * this.grams.cost(plain.subarray(this.wordedLength))
      const total = charges + text.anchor(opening) + Math.round(restCost)
      work = text.work + plain.length
      return total
    }
    return { cost, anchor: () => undefined, lastWork: () => work }
  }

  review(finding: Finding): number {
    const opening = this.judged(finding.key).subarray(0, WORDED_LENGTH)
    return this.reviewText(finding, opening, this.spacing.textScorer(this.language).cost(opening))
  }

  /** Screens keys by 4-grams, and puts the likely ones to the word model. Returns the best. */
  protected *bestOf(chain: ChainState, keys: Iterable<Key>): Task<Key> {
    const screened: Finding[] = []
    let limit = Infinity
    for (const key of keys) {
      const cost = this.keyCost(key) + this.clueCost(key) + this.roughCost(key)
      if (cost <= limit) screened.push({ key: key.slice(), cost })
      if (cost + SCREEN_COST < limit) [limit, chain.current] = [cost + SCREEN_COST, key.slice()]
      chain.steps++
      chain.work += this.sequence.length
      yield
    }
    const likely = screened.filter(({ cost }) => cost <= limit).sort((a, b) => a.cost - b.cost)
    for (const { key } of likely.slice(0, MAX_SCREENED_KEYS)) {
      if (chain.score(key) < chain.score(chain.current)) chain.current = key
    }
    return chain.current
  }

  /** Whether a key reads so well that no other is worth looking for. */
  protected isSurelyRead(chain: ChainState, key: Key): boolean {
    const noiseBits = this.sequence.length * Math.log2(this.language.alphabet.letterCount)
    return (
      chain.score(key) < bitsToCost(noiseBits - SURE_BITS) &&
      this.clueCost(key) === 0 &&
      !this.isHopeless(key)
    )
  }

  protected judged(key: Key): Uint8Array {
    const { woven } = this
    const plain = this.deciphered(key)
    if (!woven) return plain
    const { cells } = this.problem
    for (let at = 0, position = 0; at < cells.length; at++) {
      if (cells[at] >= 0) woven[at] = plain[position++]
    }
    return woven
  }

  private deciphered(key: Key): Uint8Array {
    return this.plain.subarray(0, this.decipher(key, this.plain))
  }
}
