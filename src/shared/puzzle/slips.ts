import type { Language } from '../model/language/language'
import { WORD_ROOT } from '../model/language/lexicon'
import { NO_TOKEN } from '../model/language/tokens'
import { type KeyEntry, SURE_PROBABILITY } from '../solve/answer/answer'
import { gapBefore, keepsCapital } from '../text/render'
import type { Stretch } from '../text/spans'
import { holderOf } from './key-shape'
import type { Placement } from './pins'
import type { Solution } from './result'
import { wordAt } from './words'

/** A letter that would turn a non-word into a common word, though the key is right. */
export interface Slip extends Placement {
  readonly word: string
}

const SEARCHED_LENGTH = 5000
/** Nearly any shorter string is one letter from some word. */
const MIN_WORD_LENGTH = 3
/** Tokens rise with rarity. */
const RAREST_TOKEN = 20_000

/** A name, part of a word with an apostrophe, or a stretch that does not read is in no dictionary. */
function isExempt({ start, end }: Stretch, { ciphertext, unread }: Solution): boolean {
  if (unread.some((stretch) => stretch.start < end && start < stretch.end)) return true
  if (keepsCapital(ciphertext, start) && !keepsCapital(ciphertext, start + 1)) return true
  for (let at = start + 1; at < end; at++) if (/['’]/.test(gapBefore(ciphertext, at))) return true
  return false
}

/** Whether other places vouch for the key against this letter. If none does, a pin is the cure. */
function keyForbids(at: number, letter: string, solution: Solution): boolean {
  const { key, entryAt } = solution
  const entry = entryAt[at]
  const isVouched = ({ probability, count, position }: KeyEntry): boolean =>
    probability >= SURE_PROBABILITY && (count > 1 || position !== undefined)
  const letters = key.map((each) => each.letter)
  const holder = key[entry].count > 1 ? -1 : holderOf(letter, entry, letters, solution)
  return isVouched(key[holder < 0 ? entry : holder])
}

function slipIn(
  { start, end }: Stretch,
  solution: Solution,
  { letters, lexicon }: Language
): Slip | undefined {
  const entries = Array.from(solution.entryAt.subarray(start, end), (entry) => solution.key[entry])
  if (entries.some(({ letter }) => letter.length !== 1 || !letters.includes(letter)))
    return undefined
  const codes = Uint8Array.from(entries, ({ letter }) => letters.indexOf(letter))
  const tokenOf = (word: Uint8Array): number =>
    lexicon.token(lexicon.walk(WORD_ROOT, word, 0, word.length))
  if (tokenOf(codes) !== NO_TOKEN) return undefined

  let best: Slip | undefined
  let commonest = RAREST_TOKEN
  for (const offset of entries.keys()) {
    for (let code = 0; code < letters.length; code++) {
      const changed = codes.with(offset, code)
      const token = tokenOf(changed)
      if (token === NO_TOKEN || token >= commonest) continue
      if (!keyForbids(start + offset, letters[code], solution)) continue
      commonest = token
      const word = Array.from(changed, (each) => letters[each]).join('')
      best = { position: start + offset, letter: letters[code], word }
    }
  }
  return best
}

/** Where the encipherer seems to have written a wrong symbol. */
export function findSlips(solution: Solution, language: Language): Slip[] {
  if (solution.verdict === 'unsolved') return []
  const letters = solution.key.map(({ letter }) => letter)
  const wordStarts = solution.wordStarts?.filter((start) => start <= SEARCHED_LENGTH)
  const opening = { ...solution, wordStarts }
  const slips: Slip[] = []
  for (let at = 0; at < Math.min(SEARCHED_LENGTH, solution.entryAt.length);) {
    const word = wordAt(at, letters, opening)
    at = word.end
    if (word.end - word.start < MIN_WORD_LENGTH || isExempt(word, solution)) continue
    const slip = slipIn(word, solution, language)
    if (slip) slips.push(slip)
  }
  return slips
}
