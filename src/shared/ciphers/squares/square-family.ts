import type { Language } from '../../model/language/language'
import { LATIN } from '../../model/language/languages'
import { coincidence, type Problem } from '../../scoring/problem'
import type { Family } from '../family'
import { isOnRing } from '../ring'
import { fitsSquare } from './square'

const J = LATIN.indexOf('j')
/** A shorter text has too many readings to be taken, unasked, for one of these ciphers. */
const MIN_LENGTH = 24
/** These ciphers even out the letters, to about 1.3 times chance. A long text shows that. */
const TELLING_LENGTH = 200
const MAX_COINCIDENCE = 1.62

/** What all the ciphers of squares have in common. */
export const SQUARE_FAMILY = {
  spaces: ['ignored'],
  readsBy: 'position',
  sharesLetters: true,
  takes: ['keyword'],
  tier: () => 3
} as const satisfies Partial<Family>

/** Whether a text may have been written with the letters of a square. */
export function isFromSquare(problem: Problem, { letters }: Language, isChosen: boolean): boolean {
  if (!fitsSquare(letters) || !isOnRing(problem, LATIN.length)) return false
  if (isChosen) return true
  const { length } = problem.cells
  if (length < MIN_LENGTH || problem.ownCodes.includes(J)) return false
  return length < TELLING_LENGTH || coincidence(problem) < MAX_COINCIDENCE
}
