export interface TypistProfile {
  readonly name: string
  /** The probability of striking the intended key. */
  readonly hit: number
  /** The probability of staying on a letter, and so typing it again. */
  readonly repeat: number
  /** The weight of this typist before the evidence. By default, 1. */
  readonly prior?: number
}

/** How fast mistakes grow rarer with distance: a step further is 1/base as likely. */
export interface Bases {
  /** Around the ring of keys. */
  readonly keyBase: number
  /** Along the word. */
  readonly skipBase: number
}

export const DEFAULT_BASES: Bases = { keyBase: 2, skipBase: 2 }
export const MAX_BASE = 10
/** Nearer 1, a simulated typist would stay on one letter for pages. */
export const MAX_REPEAT = 0.9

export const BUILT_IN_TYPISTS: readonly TypistProfile[] = [
  { name: 'Johnny', hit: 0.9, repeat: 0.1 },
  { name: 'Winnie', hit: 0.7, repeat: 0.1 },
  { name: 'Manny', hit: 0.9, repeat: 0.3 },
  { name: 'Cathy', hit: 0.7, repeat: 0.3 }
]
