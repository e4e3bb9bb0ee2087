import type { Kind } from '../ciphers/kinds'
import type { Clue } from '../text/clues'
import { concerns, isOneToOne, isPeriodic, type KeyShape } from './key-shape'

/** A letter for the symbol at a position. */
export interface Placement {
  readonly position: number
  readonly letter: string
}

/** Where this few pins settle the whole key, an older one could only fight a newer one. */
const PINS_THAT_SETTLE: Partial<Record<Kind, number>> = { caesar: 1, atbash: 1, affine: 2 }

/** Whether a pin fixes this entry: directly or, in a periodic cipher, through its column. */
function fixes(clue: Clue, entry: number, shape: KeyShape): boolean {
  if (clue.type === 'not') return false
  if (clue.type === 'at' && isPeriodic(shape)) {
    return shape.key[shape.entryAt[clue.position]]?.column === shape.key[entry].column
  }
  return concerns(clue, entry, shape)
}

export function unpin(clues: readonly Clue[], position: number, shape: KeyShape): Clue[] {
  return clues.filter((clue) => !fixes(clue, shape.entryAt[position], shape))
}

/** The newest pin wins: it takes its letter from any pin that held it, and lifts a ban on it. */
function pinOne(clues: readonly Clue[], { position, letter }: Placement, shape: KeyShape): Clue[] {
  const entry = shape.entryAt[position]
  const isExclusive = isOneToOne(shape)
  const kept = unpin(clues, position, shape).filter(
    (clue) =>
      clue.letter !== letter || (clue.type === 'not' ? !concerns(clue, entry, shape) : !isExclusive)
  )
  return kept.concat(
    isPeriodic(shape)
      ? { type: 'at', position, letter }
      : { type: 'is', symbol: shape.key[entry].symbol, letter }
  )
}

export function pin(
  clues: readonly Clue[],
  placements: readonly Placement[],
  shape: KeyShape
): Clue[] {
  const all = placements.reduce((held, placement) => pinOne(held, placement, shape), [...clues])
  const room = Math.max(PINS_THAT_SETTLE[shape.kind] ?? Infinity, placements.length)
  const newest = new Set<Clue>(all.filter(({ type }) => type !== 'not').slice(-room))
  return all.filter((clue) => clue.type === 'not' || newest.has(clue))
}

export function ruleOut(
  clues: readonly Clue[],
  { position, letter }: Placement,
  shape: KeyShape
): Clue[] {
  const entry = shape.entryAt[position]
  return clues
    .filter((clue) => clue.letter !== letter || !concerns(clue, entry, shape))
    .concat({ type: 'not', symbol: shape.key[entry].symbol, letter })
}

/** For each key entry, the letter that a clue gives it, if any. */
export function pinnedLetters(clues: readonly Clue[], shape: KeyShape): (string | undefined)[] {
  const bySymbol = new Map<string, string>()
  const byEntry = new Map<number, string>()
  for (const clue of clues) {
    if (clue.type === 'is') bySymbol.set(clue.symbol, clue.letter)
    if (clue.type === 'at') byEntry.set(shape.entryAt[clue.position], clue.letter)
  }
  return shape.key.map(({ symbol }, entry) => byEntry.get(entry) ?? bySymbol.get(symbol))
}

/** The key with these letters put in. Where a letter has one symbol, its old holder swaps. */
export function overlay(
  letters: readonly string[],
  wanted: readonly (string | undefined)[],
  shape: KeyShape
): string[] {
  const result = [...letters]
  const isExclusive = isOneToOne(shape)
  wanted.forEach((letter, entry) => {
    if (letter === undefined) return
    const holder = isExclusive ? result.indexOf(letter) : -1
    if (holder >= 0) result[holder] = result[entry]
    result[entry] = letter
  })
  return result
}
