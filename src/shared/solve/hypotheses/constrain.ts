import { InputError } from '../../input-error'
import type { Problem } from '../../scoring/problem'
import { quote } from '../../text/clue-grammar'
import { formatClues, isBan, type Clue } from '../../text/clues'
import type { PlainSide } from './plain-model'
import type { Posed } from './pose'

/** The code that a clue gives each slot or, where slots have no letters, each position. */
export type Pins = ReadonlyMap<number, number>

export function withPins(problem: Problem, pins: Pins): Problem {
  const { codeCount } = problem
  const allowed = problem.allowed.slice()
  for (const [slot, code] of pins) {
    for (let other = 0; other < codeCount; other++) {
      if (other !== code) allowed[slot * codeCount + other] = 0
    }
  }
  return { ...problem, allowed }
}

/** The code of a clue's letter, if a symbol can stand for it. */
export function plainCode(
  letter: string,
  side: PlainSide,
  { codeCount }: Problem
): number | undefined {
  const listed = side.characters.indexOf(letter)
  const codes = listed < 0 ? side.encode(letter) : [listed]
  const isStandIn = side.characters[codes[0]] === '*' && letter !== '*'
  return codes.length === 1 && codes[0] < codeCount && !isStandIn ? codes[0] : undefined
}

/** A crib's codes. Spaces and marks count only where the cipher hides them too. */
export function cribCodes(crib: string, side: PlainSide, problem: Problem): number[] {
  return [...crib.normalize().trim().replace(/\s+/g, ' ')].flatMap(
    (letter) => plainCode(letter, side, problem) ?? []
  )
}

export interface Constrained {
  readonly problem: Problem
  readonly pins: Pins
}

export interface Rules {
  readonly clues: readonly Clue[]
  readonly crib: string
  readonly sharesLetters: boolean
  readonly noSelf: boolean
}

function contradiction(first: Clue, second: Clue): InputError {
  const [one, other] = [first, second].map((clue) => formatClues([clue]))
  return new InputError(`The clues ${one} and ${other} contradict each other.`)
}

/** How far into a text the symbols of a clue are looked for side by side. */
const SEARCHED_POSITIONS = 5000

/**
 * In a periodic cipher a symbol has another letter in each column, so a pin means one occurrence:
 * the first of those that have most of the neighbouring clues' symbols around them, as in `XYZ=the`.
 */
function pinnedPosition(
  clues: readonly Clue[],
  index: number,
  symbolAt: (position: number) => string | undefined,
  length: number
): number {
  const runFrom = (position: number, step: number): number => {
    for (let run = 0; ; run++) {
      const clue = clues[index + run * step] as Clue | undefined
      if (clue?.type !== 'is' || clue.symbol !== symbolAt(position + run * step)) return run
    }
  }
  let [best, bestRun] = [0, 0]
  for (let position = 0; position < length; position++) {
    if (bestRun > 0 && position > SEARCHED_POSITIONS) break
    const run = runFrom(position, 1) + runFrom(position, -1)
    if (run > bestRun) [best, bestRun] = [position, run]
  }
  return best
}

/** A clue's code. Undefined for a ban on what could not be there anyway. */
function clueCode(clue: Clue, side: PlainSide, problem: Problem): number | undefined {
  const code = plainCode(clue.letter, side, problem)
  if (code !== undefined || isBan(clue)) return code
  throw new InputError(`No symbol of this cipher can stand for ${quote(clue.letter)}.`)
}

/** Applies the clues to a family whose symbols have no letters of their own. */
export function constrainPositions(
  { problem, slotAt }: Posed,
  side: PlainSide,
  { clues, crib }: Rules
): Constrained {
  const symbolAt = (position: number): string | undefined => problem.symbols[slotAt[position]]
  const positionsOf = (clue: Clue, index: number): number[] => {
    if ('position' in clue) return [clue.position]
    if (clue.type === 'is') return [pinnedPosition(clues, index, symbolAt, slotAt.length)]
    return [...slotAt.keys()].filter((position) => symbolAt(position) === clue.symbol)
  }
  const positionClues = clues.flatMap((clue, index) => {
    // A plaintext may have spaces and digits where its ciphertext shows none.
    const code = clueCode(clue, side, { ...problem, codeCount: side.characters.length })
    if (code === undefined) return []
    return positionsOf(clue, index).map((position) => ({ position, code, isBan: isBan(clue) }))
  })
  return {
    problem: { ...problem, positionClues, crib: cribCodes(crib, side, problem) },
    pins: new Map(positionClues.flatMap((each) => (each.isBan ? [] : [[each.position, each.code]])))
  }
}

/** Applies the clues. Where two cannot both hold under this kind of cipher, the error names them. */
export function constrainSlots(
  { problem: posed, slotAt }: Posed,
  side: PlainSide,
  { clues, crib, sharesLetters, noSelf }: Rules
): Constrained {
  // A copy has another hidden class, which makes V8 throw away the kernels that it has compiled.
  const problem = crib ? { ...posed, crib: cribCodes(crib, side, posed) } : posed
  const pins = new Map<number, number>()
  if (clues.length === 0 && !noSelf) return { problem, pins }

  const { codeCount, ownCodes, symbols } = problem
  const allowed = problem.allowed.slice()
  const symbolAt = (position: number): string | undefined => symbols[slotAt[position]]
  const slotsOf = (clue: Clue, index: number): number[] => {
    if ('position' in clue) return [slotAt[clue.position]]
    if (clue.type === 'is' && problem.period > 1) {
      return [slotAt[pinnedPosition(clues, index, symbolAt, slotAt.length)]]
    }
    return [...symbols.keys()].filter((slot) => symbols[slot] === clue.symbol)
  }
  const facts = clues.flatMap((clue, index) => {
    const code = clueCode(clue, side, problem)
    if (code === undefined) return []
    return slotsOf(clue, index).map((slot) => ({ clue, slot, code }))
  })
  const clueOfSlot = new Map<number, Clue>()
  const holderOfCode = new Map<number, number>()
  for (const { clue, slot, code } of facts.filter(({ clue }) => !isBan(clue))) {
    const isShared = sharesLetters || slot >= problem.slotCount
    const holder = isShared ? slot : (holderOfCode.get(code) ?? slot)
    const earlier = clueOfSlot.get(holder)
    if (earlier && (holder !== slot || pins.get(slot) !== code)) throw contradiction(earlier, clue)
    if (noSelf && code === ownCodes[slot]) {
      throw new InputError(
        `The clue ${formatClues([clue])} breaks the rule that no letter stands for itself.`
      )
    }
    pins.set(slot, code)
    clueOfSlot.set(slot, clue)
    if (!isShared) holderOfCode.set(code, slot)
  }
  for (const { clue, slot, code } of facts.filter(({ clue }) => isBan(clue))) {
    const pin = clueOfSlot.get(slot)
    if (pin && pins.get(slot) === code) throw contradiction(pin, clue)
    allowed[slot * codeCount + code] = 0
  }
  ownCodes.forEach((code, slot) => {
    if (noSelf && code >= 0 && code < codeCount) allowed[slot * codeCount + code] = 0
  })
  return { problem: withPins({ ...problem, allowed }, pins), pins }
}
