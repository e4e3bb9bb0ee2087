import { createHash } from 'node:crypto'
import { mendedPlaintext } from '@shared/puzzle/mends'
import { guessesByEntry, isSolved } from '@shared/puzzle/play'
import type { Puzzle } from '@shared/puzzle/puzzle'
import type { PuzzleFile } from '@shared/puzzle/puzzle-file'
import type { Solution } from '@shared/puzzle/result'
import type { PuzzleState } from '@shared/shelf'
import type { Card } from './card'

/** How much of each text a search looks at. Most puzzles are shorter. */
const SEARCHED_LENGTH = 2000

/** The first characters of a text, on one line. */
export function openingOf(text: string, length: number): string {
  const start = text.trimStart().slice(0, length)
  // A cut may leave half of an emoji.
  return start.replace(/\p{Surrogate}$/u, '').replace(/\s+/g, ' ')
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex')

/** A text may be megabytes long, and stays the same from one keystroke to the next. */
let lastText = { text: '', digest: digest('') }

function fingerprintOf({ text, ...workings }: Puzzle): string {
  if (text !== lastText.text) lastText = { text, digest: digest(text) }
  return digest(lastText.digest + JSON.stringify(workings))
}

function stateOf({ puzzle, view, result }: PuzzleFile, solution?: Solution): PuzzleState {
  if (!view.playing) return solution?.isKnown ? 'deciphered' : (result?.verdict ?? 'unfinished')
  if (!solution || solution.verdict === 'unsolved') return 'playing'
  const letters = guessesByEntry(puzzle.guesses, solution.key).map((guess) => guess?.letter)
  if (!isSolved(letters, solution)) return 'playing'
  return view.revealed ? 'revealed' : 'won'
}

function plaintextOf(solution: Solution, { puzzle, view }: PuzzleFile): string {
  const length = Math.min(solution.entryAt.length, SEARCHED_LENGTH)
  if (!view.playing) return mendedPlaintext(solution, puzzle.mends, length)
  // A player may have finished with other letters than the solver's.
  const guesses = guessesByEntry(puzzle.guesses, solution.key)
  const key = solution.key.map((entry, index) => ({ ...entry, ...guesses[index] }))
  return mendedPlaintext({ ...solution, key }, [], length)
}

/** The part of a card that follows from the puzzle. Nothing else in the shelf looks inside one. */
export function describe(
  file: PuzzleFile,
  solution?: Solution
): Pick<Card, 'state' | 'ciphertext' | 'plaintext' | 'fingerprint'> {
  const state = stateOf(file, solution)
  // Neither the list nor a search may give a game away, nor one pupil's answer to the next.
  const isHidden = ['unfinished', 'unsolved', 'playing'].includes(state)
  const isRead = solution && !isHidden && !file.puzzle.made?.forPupils
  return {
    state,
    ciphertext: openingOf(file.puzzle.text, SEARCHED_LENGTH),
    plaintext: isRead ? openingOf(plaintextOf(solution, file), SEARCHED_LENGTH) : '',
    fingerprint: fingerprintOf(file.puzzle)
  }
}
