import { quote } from '../../text/clue-grammar'
import { gapBefore, renderPlaintext } from '../../text/render'
import type { Stretch } from '../../text/spans'
import { isBySymbol, SURE_PROBABILITY, type Answer, type KeyEntry } from './answer'

const MAX_DOUBTS = 100
const SEAM_REACH = 4
const MAX_NAMED_LETTERS = 8
/** A longer stretch is quoted by its opening. */
const QUOTED_LENGTH = 80

/** A stretch of a plaintext, by its offsets. */
export interface Doubt extends Stretch {
  readonly text: string
  /** No language at all, a letter that might be another, or where one key gives way to the next. */
  readonly cause: 'unread' | 'letter' | 'seam'
}

function isDoubtful({ probability }: KeyEntry): boolean {
  return probability < SURE_PROBABILITY
}

/** The positions around each change of key that no line end marks. */
function seamsOf({ parts, ciphertext }: Answer): Omit<Doubt, 'text'>[] {
  return parts
    .filter(({ start }) => start > 0 && !gapBefore(ciphertext, start).includes('\n'))
    .map(({ start, end }) => ({
      start: Math.max(0, start - SEAM_REACH),
      end: Math.min(end, start + SEAM_REACH),
      cause: 'seam'
    }))
}

/** The first stretches of the plaintext that are in doubt, in order. */
export function doubtsOf(answer: Answer): Doubt[] {
  const { verdict, key, entryAt, ciphertext, wordStarts, plaintext } = answer
  const { length } = entryAt
  const unread = verdict === 'unsolved' ? [{ start: 0, end: length }] : answer.unread
  const stretches = [
    ...unread.map((each) => ({ ...each, cause: 'unread' as const })),
    ...seamsOf(answer)
  ].sort((a, b) => a.start - b.start)
  if (stretches.length === 0 && !key.some(isDoubtful)) return []

  const found: Omit<Doubt, 'text'>[] = []
  for (let at = 0, next = 0; at < length && found.length < MAX_DOUBTS; at++) {
    if (stretches[next]?.start <= at) {
      found.push(stretches[next])
      at = Math.max(at, stretches[next++].end - 1)
    } else if (isDoubtful(key[entryAt[at]])) {
      const last = found.at(-1)
      const start = last?.cause === 'letter' && last.end === at ? found.pop()?.start : undefined
      found.push({ start: start ?? at, end: at + 1, cause: 'letter' })
    }
  }
  const offsets = new Uint32Array(Math.max(0, ...found.map(({ end }) => end)))
  renderPlaintext(ciphertext, (at) => key[entryAt[at]].letter, wordStarts, offsets.length, offsets)
  return found.map(({ start: first, end: last, cause }) => {
    const start = offsets[first]
    const end = offsets[last - 1] + key[entryAt[last - 1]].letter.length
    return { start, end, text: plaintext.slice(start, Math.min(end, start + QUOTED_LENGTH)), cause }
  })
}

function isUnread(part: Stretch, { verdict, unread }: Answer): boolean {
  return (
    verdict === 'unsolved' ||
    unread.some(({ start, end }) => start <= part.start && part.end <= end)
  )
}

/** A key entry and its letter, as a clue would have them. */
export function asClue({ key, entryAt }: Pick<Answer, 'key' | 'entryAt'>, entry: number): string {
  const { symbol, letter } = key[entry]
  const subject = isBySymbol({ key }, entry) ? quote(symbol) : `@${entryAt.indexOf(entry) + 1}`
  return `${subject}=${quote(letter)}`
}

/** The doubtful letters in a line, each as a clue with its rival, if there are any worth naming. */
export function describeDoubtfulLetters(answer: Answer): string | undefined {
  const { key } = answer
  const isRead = answer.parts.map((part) => !isUnread(part, answer))
  const entries = [...key.keys()].filter((at) => isRead[key[at].part ?? 0] && isDoubtful(key[at]))
  if (entries.length === 0) return undefined
  const named = entries.slice(0, MAX_NAMED_LETTERS).map((entry) => {
    const { probability, alternatives } = key[entry]
    const rival = alternatives.length > 0 ? `, or ${quote(alternatives[0].letter)}` : ''
    return `${asClue(answer, entry)} (${Math.floor(100 * probability)}%${rival})`
  })
  const more = entries.length - named.length
  return `doubtful letters: ${named.join(', ')}${more > 0 ? `, and ${more} more` : ''}`
}
