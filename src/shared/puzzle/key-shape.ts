import type { Answer } from '../solve/answer'
import type { Clue } from '../text/clues'

/** What a move needs to know about the cipher. Any answer will do. */
export type KeyShape = Pick<Answer, 'kind' | 'ciphertext' | 'key' | 'entryAt' | 'sharesLetters'>

export function isPeriodic({ key }: Pick<Answer, 'key'>): boolean {
  return key[0]?.column !== undefined
}

/** Whether a clue speaks of this key entry itself. */
export function concerns(clue: Clue, entry: number, { key, entryAt }: KeyShape): boolean {
  return clue.type === 'at' ? entryAt[clue.position] === entry : clue.symbol === key[entry].symbol
}

/** For each key entry, the first position that uses it. */
export function firstPositions({ key, entryAt }: KeyShape): Int32Array {
  const positions = new Int32Array(key.length)
  for (let position = entryAt.length - 1; position >= 0; position--) {
    positions[entryAt[position]] = position
  }
  return positions
}

/** A name for a symbol in its column, for looking up its key entry. */
export function entryName({ symbol, column }: { symbol: string; column?: number }): string {
  return `${column ?? ''}:${symbol}`
}
