import { UNASSIGNED } from '../model/language/gram-digits'
import type { Split } from '../text/split'

/**
 * Bytes that only their family can read. Where a symbol has one letter, they are a plain code for
 * each *slot*: a symbol, or one in a given column.
 */
export type Key = Uint8Array

/** That a position of the plaintext has a code or, for a ban, that it has not. */
export interface PositionClue {
  readonly position: number
  readonly code: number
  readonly isBan: boolean
}

/** A flag's name, or a word of it that may be hex or leetspeak. */
export interface Aside {
  readonly isName: boolean
  /** A slot for each letter, and each other character as it stands. */
  readonly cells: readonly (number | string)[]
}

/** What a chain needs to know of a puzzle. */
export interface Problem {
  /** The text, or a telling excerpt. A cell holds a slot or, complemented, a code that is in clear. */
  readonly cells: Int16Array
  readonly spaces: Split['spaces']
  readonly slotCount: number
  /** Each slot's symbol. */
  readonly symbols: readonly string[]
  /** A slot may take the plain codes below this. */
  readonly codeCount: number
  /** What the codes after the alphabet's stand for, where that may be nothing or several letters. */
  readonly phrases?: readonly string[]
  /** At `slot × codeCount + code`: 1 unless a clue rules that out. */
  readonly allowed: Uint8Array
  /** For each slot, the code of its own cipher symbol, or -1 if that is no plain character. */
  readonly ownCodes: Int16Array
  /** The number of alphabets that take turns, and the one that each slot belongs to. */
  readonly period: number
  readonly columns: Uint8Array
  /** For each slot in the opening's cells, how many symbols of the cipher come before it, and how many characters. */
  readonly positions: Uint32Array
  readonly offsets: Uint32Array
  /** Which of its family's variants this is. */
  readonly form: number
  /** The clues, where slots have no letters of their own. */
  readonly positionClues: readonly PositionClue[]
  /** Codes that occur somewhere in the plaintext. */
  readonly crib: readonly number[]
  /** The parts of flags that are no prose, and so are not among the cells. */
  readonly asides?: readonly Aside[]
}

const RANDOM_LETTERS = 26

export function allows({ allowed, codeCount }: Problem, slot: number, code: number): boolean {
  return allowed[slot * codeCount + code] === 1
}

/** A key's letters, without whatever its family notes after them. */
export function slotCodes({ slotCount }: Problem, key: Key): Key {
  return key.length > slotCount ? key.subarray(0, slotCount) : key
}

export function obeys(problem: Problem, key: Key): boolean {
  return slotCodes(problem, key).every((code, slot) => allows(problem, slot, code))
}

export function decode(cells: Int16Array, key: Key, plain: Uint8Array): void {
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]
    plain[at] = cell < 0 ? ~cell : key[cell]
  }
}

export function blankKey({ slotCount }: Problem): Key {
  return new Uint8Array(slotCount).fill(UNASSIGNED)
}

/** For each slot, the letters that it may take, a bit each. */
export function allowedLetterSets(problem: Problem): Int32Array {
  const sets = new Int32Array(problem.slotCount)
  for (let slot = 0; slot < sets.length; slot++) {
    for (let code = 0; code < problem.codeCount; code++) {
      if (allows(problem, slot, code)) sets[slot] |= 1 << code
    }
  }
  return sets
}

/** The slot at each position of the text, without what is in clear. */
export function sequenceOf({ cells }: Problem): Int16Array {
  return cells.filter((cell) => cell >= 0)
}

export function slotCounts({ cells, slotCount }: Problem): Int32Array {
  const counts = new Int32Array(slotCount)
  for (let at = 0; at < cells.length; at++) if (cells[at] >= 0) counts[cells[at]]++
  return counts
}

/** How many times as often two symbols match as random letters would. For a language, over 1.5. */
export function coincidence(problem: Problem): number {
  const counts = slotCounts(problem)
  const length = counts.reduce((total, count) => total + count)
  const pairs = counts.reduce((total, count) => total + count * (count - 1), 0)
  return (Math.max(RANDOM_LETTERS, counts.length) * pairs) / (length * (length - 1) || 1)
}

/** Fifty-two bits, so that two keys of one search all but never share one. */
export function keyHash(key: Key): number {
  let low = 1
  let high = 2
  for (let slot = 0; slot < key.length; slot++) {
    low = Math.imul(low ^ key[slot], 0x01000193) + 0x3c6ef372
    high = Math.imul((high + key[slot]) ^ (high >>> 15), 0x2c1b3c6d)
  }
  return (high >>> 10) * 2 ** 30 + ((low ^ (low >>> 15)) >>> 2)
}
