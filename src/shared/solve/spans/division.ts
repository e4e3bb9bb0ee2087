import { sliceOf, type Span, type Stretch } from '../../text/spans'
import { isLanguage } from '../answer/verdict'
import type { Contender } from '../race/contender'
import type { Rounds } from '../race/heats'
import type { Purse } from '../race/purse'
import type { Race } from '../race/race'
import { isConvincing, isFluent } from '../race/stopping'
import {
  bestCut,
  frequencyCut,
  hasRhythm,
  isOneKey,
  MIN_PART_LENGTH,
  offsetNear,
  readOn,
  type Check,
  withoutNames
} from './cuts'

/** Each cut deepens the stack. */
const MAX_CUTS = 200
/** A periodic text that no key reads is tried by these shares of it, if it has this many symbols. */
const HEAD_SHARES = [1 / 3, 1 / 7]
const MIN_SLIPPED_LENGTH = 240
/** What a part's own key must save, lest it be a reading by chance. */
const PART_EVIDENCE = 10

/** Undefined if no hypothesis can read the span. */
export type RaceMaker = (span: Span) => Race | undefined

function hasOwnKey({ winner }: Race): boolean {
  return winner !== undefined && isLanguage(winner) && winner.evidence >= PART_EVIDENCE
}

/** A race with one hypothesis has a shortlist before it has run, so the first look comes first. */
function* readsUncut(whole: Race): Rounds<boolean> {
  return isLanguage(yield* whole.glance()) || isLanguage(yield* whole.shortlist())
}

/** Divides a span where its key changes, and runs a race on each part. */
export class Division {
  private cutCount = 0

  constructor(
    private readonly raceOn: RaceMaker,
    private readonly purse: Purse
  ) {}

  /** Runs a race to its end, unless several keys explain its span better. */
  *explain(whole: Race): Rounds<Race[]> {
    const { ciphertext, span } = whole
    const mayDivide =
      ciphertext.text === span.text && this.cutCount < MAX_CUTS && !this.purse.isEmpty
    if (!mayDivide) {
      yield* whole.rounds()
      return [whole]
    }
    const cut = frequencyCut(ciphertext)
    const check =
      cut === undefined
        ? yield* this.afterSlip(whole)
        : yield* this.fromHead(span, offsetNear(ciphertext, cut))
    const parts = check && (yield* this.atUnread(check, span, whole))
    return parts ?? (yield* this.byCheck(yield* whole.rounds(), span)) ?? [whole]
  }

  /** A periodic key that slips keeps its rhythm and its frequencies, but reads only one side. */
  private *afterSlip(whole: Race): Rounds<Check | undefined> {
    const { ciphertext, span } = whole
    const { length } = ciphertext.sequence
    if (
      length < MIN_SLIPPED_LENGTH ||
      isConvincing(yield* whole.glance()) ||
      !hasRhythm(ciphertext)
    )
      return undefined
    for (const share of HEAD_SHARES) {
      const check = yield* this.fromHead(
        span,
        offsetNear(ciphertext, Math.floor(share * length)),
        true
      )
      if (check) return check
    }
    return undefined
  }

  /** Looks for a key on the text before a cut, and sees how far it reads. */
  private *fromHead(span: Span, cut: number, isPeriodic = false): Rounds<Check | undefined> {
    const head = this.raceOn(sliceOf(span, { start: 0, end: cut }))
    if (isPeriodic) head?.enterPeriodic()
    const leader = head && (yield* head.glance())
    return leader && isFluent(leader) && leader.evidence > 0 ? readOn(leader, span) : undefined
  }

  /** Divides at the stretches that a key does not read. A key that half reads two parts misplaces their boundary. */
  private *byCheck(contender: Contender, span: Span): Rounds<Race[] | undefined> {
    const check = this.purse.isEmpty ? undefined : readOn(contender, span)
    const first = check?.unread.at(0)
    if (!check || !first) return undefined
    if (isConvincing(contender)) return yield* this.atUnread(withoutNames(check), span)
    const cut = offsetNear(check.ciphertext, first.start > 0 ? first.start : first.end)
    const closer = cut < span.text.length ? yield* this.fromHead(span, cut) : undefined
    return closer && (yield* this.atUnread(closer, span))
  }

  /**
   * Cuts once, at the first long stretch that does not read, and explains both sides.
   * @param whole The race on all of the span, unless its key is known to read a part.
   */
  private *atUnread(
    { ciphertext, unread }: Check,
    span: Span,
    whole?: Race
  ): Rounds<Race[] | undefined> {
    const { length } = ciphertext.sequence
    const isLong = ({ start, end }: Stretch): boolean => end - start >= MIN_PART_LENGTH
    const first = unread.find(isLong)
    const position = first && (first.start < MIN_PART_LENGTH ? first.end : first.start)
    if (!first || position === undefined || length - position < MIN_PART_LENGTH) return undefined
    const cut = offsetNear(ciphertext, position)
    const sides = yield* this.sidesOf(span, cut, position === first.end, whole)
    const [head, tail] = sides?.length === 2 ? sides.map(({ winner }) => winner) : []
    if (!head || !tail) return sides
    // A key that was found on too little may fail further on, where the text has not changed at all.
    if (isOneKey(head, tail)) return undefined
    const better = isLanguage(head) && isLanguage(tail) ? bestCut(head, tail, span) : undefined
    if (better === undefined || better === cut) return sides
    return (yield* this.sidesOf(span, better, false)) ?? sides
  }

  /**
   * The side that did not read goes first. Without a key of its own there is no reason to cut,
   * unless it keeps the other side from being read.
   */
  private *sidesOf(
    span: Span,
    cut: number,
    isHeadUnread: boolean,
    whole?: Race
  ): Rounds<Race[] | undefined> {
    const head = this.raceOn(sliceOf(span, { start: 0, end: cut }))
    const tail = this.raceOn(sliceOf(span, { start: cut, end: span.text.length }))
    if (!head || !tail) return undefined
    this.cutCount++
    const unreadSide = yield* this.explain(isHeadUnread ? head : tail)
    const isNeedless = !unreadSide.some(hasOwnKey) && (!whole || (yield* readsUncut(whole)))
    if (isNeedless) return undefined
    const readSide = yield* this.explain(isHeadUnread ? tail : head)
    if (![...unreadSide, ...readSide].some(hasOwnKey)) return undefined
    return isHeadUnread ? [...unreadSide, ...readSide] : [...readSide, ...unreadSide]
  }
}
