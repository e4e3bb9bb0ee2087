import type { ChainState, Finding, Task } from '../../sampling/chain-state'
import type { Random } from '../../random'
import type { Key } from '../../scoring/problem'
import type { KeyDrawing, KeyRequest } from '../family'

/** Scores orders of one ciphertext by the opening of the text that each gives. */
export interface Judge {
  /** The ciphertext's length. */
  readonly length: number
  /** Room for the sources of the opening. */
  readonly sources: Int32Array
  /** The work of tracing the opening and scoring it. */
  readonly work: number
  /** The temperature at which columns settle into place, for each of their letters. */
  readonly heat: number
  /** The most bits of key that it can find, for each letter of the text. */
  readonly telling: number
  /** The cost of the order that is in `sources`. */
  cost(): number
}

/** A recipe's key, as it was read. */
export interface ReadOrder {
  readonly key: Key
  /** In words, as in "3 rails". */
  readonly description: string
}

/** One way to put letters in another order. It knows nothing of what they are. */
export interface Transposition {
  /** Some key, to show before a search has one. */
  readonly firstKey: Key
  /**
   * The rule itself. Gives each plain position the position that its letter has in the ciphertext.
   * @param sources It may be shorter than the text, and is then filled for the opening alone.
   */
  trace(key: Key, length: number, sources: Int32Array): void
  /** The code length of a key, its width included. */
  keyBits(key: Key, length: number): number
  /** The letters in a full row, for a cipher whose last row may be filled up with X. */
  rowLength?(key: Key): number
  /**
   * Likely keys, with their costs.
   * @param effort From 1 up, in proportion to the work.
   */
  search(chain: ChainState, judge: Judge, effort: number): Task<Finding[]>
  /** Changes a key a little. A transposition whose search tries every key has no need to. */
  readonly mutate?: (key: Key, random: Random) => void
  write(key: Key): string
  /** Reads a recipe's key, or says in an InputError what is wrong with it. */
  read(text: string, ring: string): ReadOrder
  /** A key for a new puzzle, as a recipe has it. */
  make(request: KeyRequest): string
  draw(key: Key, length: number): KeyDrawing[]
  /** For a cipher that needs a full grid, the number that a text's length must be a multiple of. */
  gridUnit?(key: Key): number
}

export function sourcesOf(transposition: Transposition, key: Key, length: number): Int32Array {
  const sources = new Int32Array(length)
  transposition.trace(key, length, sources)
  return sources
}

/** Enciphers any items. */
export function moveInto<Item>(
  transposition: Transposition,
  key: Key,
  plain: readonly Item[]
): Item[] {
  const moved = plain.slice()
  sourcesOf(transposition, key, plain.length).forEach((to, at) => (moved[to] = plain[at]))
  return moved
}

export function moveBack<Item>(
  transposition: Transposition,
  key: Key,
  moved: readonly Item[]
): Item[] {
  return Array.from(sourcesOf(transposition, key, moved.length), (from) => moved[from])
}

/** A key's cost under a judge, without its own code length. */
export function judged(transposition: Transposition, judge: Judge, key: Key): number {
  transposition.trace(key, judge.length, judge.sources)
  return judge.cost()
}

/** The positions of a text, in rows. */
export function inRows(length: number, width: number): number[][] {
  return Array.from({ length: Math.ceil(length / width) }, (_, row) =>
    Array.from({ length: Math.min(width, length - row * width) }, (_, at) => row * width + at)
  )
}
