import type { Random } from '../random'
import type { Key } from '../scoring/problem'
import type { Split } from '../text/split'
import type { ChainState, Finding, Scorer, Task } from './chain-state'

/** How much search a puzzle gets. Times are work, in milliseconds of one core. */
export interface Pace {
  /** The most at normal effort, and at quick. */
  readonly budgetMs: number
  readonly quickBudgetMs: number
  /** The least, for a best reading that has no evidence. */
  readonly patienceMs: number
  /** How many restarts must end on a convincing key. One will do where each is dear. */
  readonly agreement: number
  /** Whether a family that is tried early may still need the long search, as for a wide key. */
  readonly isLasting?: boolean
  /** What the first chain does alone, since it goes through a list that others could only repeat. */
  readonly soloMs?: number
}

/** The keys of one puzzle under one family of ciphers, and how to search them. */
export interface KeySpace {
  readonly pace: Pace
  /** Whether one restart is all that a chain does, as when it tries every key. */
  readonly singleRun: boolean
  /** How a key gives the plaintext: each symbol its own letter, or each position. */
  readonly view: SlotView | PositionView
  createScorer(): Scorer
  /** The part of a key's cost that is its own code length. */
  keyCost(key: Key): number
  /** The part of that which grows with the text: the encipherer's choices among homophones. */
  choiceCost?(key: Key): number
  /** A closer judgement than the scorer's, and a slower one. It is on a like scale, but has its own zero. */
  review?(finding: Finding): number
  /** A quick, rough cost, for showing a chain's progress. */
  roughCost(key: Key): number
  /** A key that obeys the clues and keeps what it can of `wish`. Undefined if none obeys them. */
  complete(wish: Key | undefined, random: Random): Key | undefined
  /** One search from the start, or from a key that is already good. Returns its best key. */
  restart(chain: ChainState, from: Start): Task<Key>
  /** The key as a recipe has it, and as its family's `withKey` reads it, or else a recipe of stages. */
  writeKey(key: Key): string
}

export interface SlotView {
  readonly by: 'slot'
  /** Gives a slot a code, and changes whatever else the family then demands. Ignores clues. */
  assign(key: Key, slot: number, code: number): void
  /** The slots whose letters only the spelling of a name or two speaks for. */
  looseSlots?(key: Key): Set<number>
  /** The slots that may well stand for something that was never tried. */
  guessedSlots?(key: Key): Set<number>
}

export interface PositionView {
  readonly by: 'position'
  /** What becomes of the plaintext's spaces. Morse has them, though its ciphertext shows none. */
  readonly spaces: Split['spaces']
  /** The plain code at each position. */
  plainOf(key: Key): Uint8Array
  /** What stands for each plain letter, where that is not the ciphertext's symbol at its position. */
  symbolsUnder?(key: Key): string[]
  /** For each plain letter, the position of the ciphertext that it was moved from. */
  sources?(key: Key): ArrayLike<number>
  /** The positions that the encipherer's rules changed, with what they had: nothing, for a filler. */
  originals?(key: Key): Map<number, string>
}

export interface Start {
  readonly key?: Key
  /** Whether someone is watching, so that the search should go by visible steps. */
  readonly visibly: boolean
}
