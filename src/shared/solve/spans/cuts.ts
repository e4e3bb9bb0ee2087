import { bitsToCost } from '../../model/language/cost'
import { UNASSIGNED } from '../../model/language/gram-digits'
import { readCiphertext } from '../../text/read'
import { cipherGap } from '../../text/render'
import type { Span, Stretch } from '../../text/spans'
import type { Ciphertext } from '../../text/split'
import { lossesOf, unreadStretches } from '../answer/unread'
import { pose } from '../hypotheses/pose'
import { slotCodes } from '../../scoring/problem'
import { translatedKey } from '../hypotheses/shared-key'
import { specimenOf } from '../hypotheses/specimen'
import type { Contender } from '../race/contender'

/** No shorter part has one answer. */
export const MIN_PART_LENGTH = 20
/** Past this, a text's opening is solved by itself anyway. */
const COUNTED_LENGTH = 2000
/** What two sets of frequencies must save over one, for a cut at a line end and for one anywhere. */
const LINE_CUT_BITS = 2
const OPEN_CUT_BITS = 25
const ONE_KEY_SHARE = 0.85
const MAX_LAG = 60
const RHYTHM_DEVIATIONS = 3
/** How much likelier a key is to change at a line end than at any one other place. */
const LINE_END_COST = bitsToCost(10)
/** A wrong key loses about twice this at each letter, and seldom less than this. */
const WRONG_KEY_LOSS = bitsToCost(1.2)
/** The letter model places a change of key only within a few letters. */
const SNAP_REACH = 4

/** The code length of the first so many symbols, by Laplace's rule of succession. */
function runningBits(sequence: Uint16Array, size: number): Float64Array {
  const counts = new Int32Array(size)
  const bits = new Float64Array(sequence.length + 1)
  for (let at = 0; at < sequence.length; at++)
    bits[at + 1] = bits[at] + Math.log2((at + size) / ++counts[sequence[at]])
  return bits
}

/** The first position before `end` at which the symbols' frequencies change, if they plainly do. */
export function frequencyCut(ciphertext: Ciphertext, end = COUNTED_LENGTH): number | undefined {
  const sequence = ciphertext.sequence.subarray(0, end)
  const { length } = sequence
  if (length < 2 * MIN_PART_LENGTH) return undefined
  const heads = runningBits(sequence, ciphertext.symbols.length)
  const tails = runningBits(sequence.toReversed(), ciphertext.symbols.length)
  let best: number | undefined
  let bestSaving = 0
  for (let cut = MIN_PART_LENGTH; cut <= length - MIN_PART_LENGTH; cut++) {
    const saving = heads[length] - heads[cut] - tails[length - cut]
    if (saving - LINE_CUT_BITS <= bestSaving) continue
    const net = saving - (cipherGap(ciphertext, cut).includes('\n') ? LINE_CUT_BITS : OPEN_CUT_BITS)
    if (net > bestSaving) [best, bestSaving] = [cut, net]
  }
  return best && (frequencyCut(ciphertext, best) ?? best)
}

/** Whether symbols some period apart match too often for chance. A slip of the key hardly changes that. */
export function hasRhythm({ sequence: whole }: Ciphertext): boolean {
  const sequence = whole.subarray(0, COUNTED_LENGTH)
  const matches = Array.from({ length: MAX_LAG }, (_, index) => {
    let count = 0
    for (let at = index + 1; at < sequence.length; at++)
      if (sequence[at] === sequence[at - index - 1]) count++
    return (count * sequence.length) / (sequence.length - index - 1)
  })
  const mean = matches.reduce((total, count) => total + count) / MAX_LAG
  return matches.some((_, index) => {
    const inStep = matches.filter((__, other) => (other + 1) % (index + 1) === 0)
    const excess = inStep.reduce((total, count) => total + count - mean, 0)
    return excess > RHYTHM_DEVIATIONS * Math.sqrt(mean * inStep.length)
  })
}

/** The offset at which to cut a text before a position: at a line end or between words, if one is near. */
export function offsetNear(ciphertext: Ciphertext, position: number, reach = SNAP_REACH): number {
  const { starts, ends, text } = ciphertext
  if (position <= 0) return 0
  if (position >= starts.length) return text.length
  const nearest = (mark: string): number | undefined => {
    for (let distance = 0; distance <= reach; distance++) {
      for (const at of [position - distance, position + distance]) {
        const found =
          at > 0 && at < starts.length ? text.slice(ends[at - 1], starts[at]).lastIndexOf(mark) : -1
        if (found >= 0) return ends[at - 1] + found + 1
      }
    }
    return undefined
  }
  const isSpaced = ciphertext.split.spaces === 'words'
  return nearest('\n') ?? (isSpaced ? nearest(' ') : undefined) ?? starts[position]
}

/** A text under one split, and how well a key reads it. */
export interface Check {
  readonly ciphertext: Ciphertext
  readonly losses: Int8Array
  readonly unread: readonly Stretch[]
}

/**
 * Reads a whole span with a key that was found on it, or on a part of it. Undefined where the key
 * says nothing of further symbols, or the board's text is not the span's.
 */
export function readOn({ hypothesis, best }: Contender, span: Span): Check | undefined {
  const { specimen, model, variant, space } = hypothesis
  const own = specimen.ciphertext
  // A periodic key's columns are counted from its own first symbol.
  const fits =
    span.text.startsWith(own.text) || (variant.period === 1 && span.text.endsWith(own.text))
  if (!best || !model.language || space.view.by !== 'slot' || !fits) return undefined
  const isWhole = own.text.length === span.text.length
  const ciphertext = isWhole ? own : readCiphertext(span.text, own.split, span.clear)
  const posed = isWhole
    ? hypothesis.posed
    : pose(specimenOf({ ...specimen, ciphertext }, []), model, variant)
  const key = isWhole
    ? slotCodes(posed.problem, best.key)
    : translatedKey(best.key, hypothesis, { posed, model })
  const plain = new Uint8Array(posed.slotAt.length)
  for (let at = 0; at < plain.length; at++) plain[at] = key[posed.slotAt[at]] ?? UNASSIGNED
  const losses = lossesOf(plain, ciphertext, model.language, model.side)
  return { ciphertext, losses, unread: unreadStretches(losses, ciphertext) }
}

/** The same check, without the stretches that are odd but read too well for another key's, as lists of names do. */
export function withoutNames(check: Check): Check {
  const isNoise = ({ start, end }: Stretch): boolean =>
    check.losses.subarray(start, end).reduce((total, loss) => total + loss, 0) >
    WRONG_KEY_LOSS * (end - start)
  return { ...check, unread: check.unread.filter(isNoise) }
}

/** The offset at which one key best gives way to another. Two keys place it far better than one. */
export function bestCut(head: Contender, tail: Contender, span: Span): number | undefined {
  const [before, after] = [readOn(head, span), readOn(tail, span)]
  if (!before || before.losses.length !== after?.losses.length) return undefined
  const { ciphertext, losses } = before
  let best = 0
  let bestCost = Infinity
  for (let cut = 1, lead = 0; cut < losses.length; cut++) {
    lead += losses[cut - 1] - after.losses[cut - 1]
    if (lead - LINE_END_COST >= bestCost) continue
    const cost = lead - (cipherGap(ciphertext, cut).includes('\n') ? LINE_END_COST : 0)
    if (cost < bestCost) [best, bestCost] = [cut, cost]
  }
  return offsetNear(ciphertext, best, 0)
}

/** Whether two parts' keys give nearly every symbol of the first the same letter. */
export function isOneKey(head: Contender, tail: Contender): boolean {
  const { hypothesis, best } = head
  const areBySlot = [head, tail].every((each) => each.hypothesis.space.view.by === 'slot')
  if (!best || !tail.best || !areBySlot) return false
  const other = translatedKey(tail.best.key, tail.hypothesis, hypothesis)
  const slots = hypothesis.posed.problem.cells.filter((cell) => cell >= 0)
  return (
    slots.filter((slot) => other[slot] === best.key[slot]).length >= ONE_KEY_SHARE * slots.length
  )
}
