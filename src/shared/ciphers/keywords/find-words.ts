import type { Language } from '../../model/language/language'
import { lowestBit, NODE_SIZE, WORD_ROOT } from '../../model/language/lexicon'
import { NO_TOKEN } from '../../model/language/tokens'
import type { StraightAlphabet } from './straight-alphabet'

/** A shorter keyword gives little more than the straight alphabet. */
export const LEAST_HEAD_LENGTH = 3
const NO_MATCH = -1

/** What is asked of a word. Its state counts the letters that have matched, and starts at 0. */
interface WordMatcher {
  /** The state after one more letter, or NO_MATCH. @param before The word's earlier letters. */
  next(state: number, place: number, before: readonly number[]): number
  /** A word may end from this state on. */
  readonly least: number
}

export interface FoundWord {
  readonly token: number
  readonly places: readonly number[]
}

/** The lexicon's words that match, in an alphabet's letters and commonest first. */
export function findWords(
  { lexicon, letters }: Language,
  straight: StraightAlphabet,
  matcher: WordMatcher
): FoundWord[] {
  const spellings = straight.spellingsOf(letters)
  const found: FoundWord[] = []
  const word: number[] = []
  const visit = (node: number, state: number): void => {
    const token = lexicon.token(node)
    if (token !== NO_TOKEN && state >= matcher.least) found.push({ token, places: word.slice() })
    const { length } = word
    let child = lexicon.firstChild(node)
    for (let rest = lexicon.childLetters(node); rest !== 0; rest &= rest - 1, child += NODE_SIZE) {
      const spelling = spellings[lowestBit(rest)]
      let next = state
      for (let at = 0; at < spelling.length && next !== NO_MATCH; at++) {
        next = matcher.next(next, spelling[at], word)
        word.push(spelling[at])
      }
      if (next !== NO_MATCH) visit(child, next)
      while (word.length > length) word.pop()
    }
  }
  visit(WORD_ROOT, 0)
  return found.sort((a, b) => a.token - b.token)
}

/** Matches the words whose distinct letters begin as some do. An undefined one stands for any. */
export function beginningAs(places: ArrayLike<number | undefined>, least: number): WordMatcher {
  return {
    least,
    next(distinct, place, before) {
      if (before.includes(place)) return distinct
      return (places[distinct] ?? place) === place ? distinct + 1 : NO_MATCH
    }
  }
}

export function ofLength(length: number): WordMatcher {
  return { least: length, next: (count) => (count < length ? count + 1 : NO_MATCH) }
}

/** The words whose keyed alphabets have some letters in their places. An undefined one stands for any. */
export function wordsGiving(
  language: Language,
  straight: StraightAlphabet,
  wanted: readonly (number | undefined)[]
): FoundWord[] {
  return findWords(language, straight, beginningAs(wanted, LEAST_HEAD_LENGTH)).filter(
    ({ places }) => straight.keyed(places).every((letter, at) => letter === (wanted[at] ?? letter))
  )
}
