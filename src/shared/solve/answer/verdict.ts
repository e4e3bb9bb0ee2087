import { cribDistance, holds } from '../../scoring/clue-cost'
import { coincidence } from '../../scoring/problem'
import type { Stretch } from '../../text/spans'
import type { Ciphertext } from '../../text/split'
import { triage, type Suspicion } from '../triage/triage'
import type { Answer } from './answer'
import { asClue } from './doubts'
import type { Contender } from '../race/contender'

/** Language saves at least this many bits a symbol, key and all, where there is text enough to tell. */
const MIN_SAVING = 0.3
/** Below this length a true reading saves too little, since its key takes most of what its text saves. */
const TELLING_LENGTH = 100
/** What each letter of a language tells about the key, and the margin for one reading to stand out. */
const BITS_PER_LETTER = 2.6
const UNICITY_MARGIN_BITS = 8
/** A solved text has at most this share of its letters wrong, with at least this probability. */
export const READABLE_SHARE = 0.05
const SOLVED_PROBABILITY = 0.9
/** It also saves this many bits, so that no reading by chance is called solved. */
const SOLVED_EVIDENCE = 10
/** Letters of a language coincide over 1.5 times as often as random ones. */
const LANGUAGE_COINCIDENCE = 1.35

const LISTED_KINDS = { most: 4, leastChance: 0.04 }

/** Whether the best reading is language at all, though perhaps not the right one. */
export function isLanguage({ evidence, pinnedBits, length, hypothesis }: Contender): boolean {
  const saving = MIN_SAVING * hypothesis.model.savingShare
  return evidence + pinnedBits >= saving * (length - TELLING_LENGTH)
}

function likelyCause({ hypothesis }: Contender): string {
  if (hypothesis.pins.size > 0 || hypothesis.job.problem.crib.length > 0)
    return 'No reading that obeys the clues is language. One may be wrong.'
  return coincidence(hypothesis.job.problem) >= LANGUAGE_COINCIDENCE
    ? 'The symbols are as uneven as letters, but form no words. It may be a transposition, or a language that has no model here.'
    : 'The symbols are spread too evenly for a substitution. It may be random, or a stronger cipher.'
}

function likelyKinds({ hypothesis: { specimen } }: Contender): Suspicion[] {
  return triage(specimen.ciphertext)
    .filter(({ probability }) => probability >= LISTED_KINDS.leastChance)
    .slice(0, LISTED_KINDS.most)
}

/** A family that reads by position only charges a key for breaking a clue, so its best one may. */
function brokenClue({ hypothesis: { space, job }, best }: Contender): string | undefined {
  if (space.view.by !== 'position' || !best) return undefined
  const plain = space.view.plainOf(best.key)
  if (cribDistance(job.problem.crib, plain) > 0) return 'The crib is in no reading that was found.'
  const broken = job.problem.positionClues.find((clue) => !holds(clue, plain))
  return broken && `The best reading breaks the clue at position ${broken.position + 1}.`
}

/** Names the first of some stretches by its place among the symbols. */
function unreadReason(
  [{ start, end }, ...others]: readonly Stretch[],
  { sequence }: Ciphertext
): string {
  const rest =
    others.length > 0
      ? `, nor does ${others.length > 1 ? 'more' : 'another stretch'} further on`
      : ''
  // The numbers have no commas, since loading the locale's rules takes longer than most searches.
  return `Symbols ${start + 1} to ${end} of ${sequence.length} do not read under this key${rest}.`
}

/**
 * @param readableChance The probability that at most READABLE_SHARE of the letters are wrong.
 * @param unread The stretches that are not language.
 */
export function judgeReading(
  contender: Contender,
  readableChance: number,
  unread: readonly Stretch[],
  { ciphertext, key, entryAt }: Pick<Answer, 'ciphertext' | 'key' | 'entryAt'>
): Pick<Answer, 'verdict' | 'reason' | 'unread' | 'likelyKinds'> {
  const { evidence, keyBits, pinnedBits, length } = contender
  const isTooShort = length * BITS_PER_LETTER < keyBits - pinnedBits + UNICITY_MARGIN_BITS
  const isSure = readableChance >= SOLVED_PROBABILITY && evidence + pinnedBits >= SOLVED_EVIDENCE
  const doubtful = (reason: string): ReturnType<typeof judgeReading> => ({
    verdict: 'doubtful',
    reason,
    unread,
    likelyKinds: []
  })
  if (!isLanguage(contender) && !isTooShort) {
    return {
      verdict: 'unsolved',
      reason: likelyCause(contender),
      unread: [],
      likelyKinds: likelyKinds(contender)
    }
  }
  if (unread.length > 0) return doubtful(unreadReason(unread, ciphertext))
  const broken = brokenClue(contender)
  if (broken) return doubtful(broken)
  const spoiler = key.findIndex(({ suspect }) => suspect)
  if (spoiler >= 0)
    return doubtful(`The pin ${asClue({ key, entryAt }, spoiler)} makes the text much less likely.`)
  if (isSure && isLanguage(contender)) return { verdict: 'solved', unread, likelyKinds: [] }
  return doubtful(
    isTooShort
      ? 'The text is too short to have one answer. A pin or a crib would narrow it down.'
      : 'Other readings fit nearly as well.'
  )
}
