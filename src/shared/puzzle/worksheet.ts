import { z } from 'zod'
import { KINDS } from '../ciphers/kinds'
import { KEYWORD_TYPES } from '../ciphers/substitution/keyword-key'
import { InputError } from '../input-error'
import { LANGUAGE_CODES } from '../model/language/languages'
import { gapBefore } from '../text/render'
import type { JsonFormat } from '../versioned-json'
import { visible } from './key-table'
import { chooseHint } from './play'
import type { Solution } from './result'

/** About three pages. */
const MAX_BOXES = 1500
export const MAX_WORKSHEET_HINTS = 20

/** The ciphertext is kept with its request, since a later version might make another key from that. */
const setPuzzleSchema = z.object({
  plaintext: z.string(),
  ciphertext: z.string(),
  recipe: z.string(),
  request: z.object({
    kind: z.enum(KINDS),
    seed: z.int(),
    language: z.enum(LANGUAGE_CODES).optional(),
    keyword: z.string().optional(),
    keywordType: z.enum(KEYWORD_TYPES).optional(),
    layers: z.string().optional()
  })
})

export const worksheetSchema = z.object({
  title: z.string(),
  /** How many symbols of each puzzle have their letter written in. */
  hints: z.int().min(0).max(MAX_WORKSHEET_HINTS),
  namesKind: z.boolean(),
  puzzles: z.array(setPuzzleSchema)
})

export type SetPuzzle = z.infer<typeof setPuzzleSchema>
export type Worksheet = z.infer<typeof worksheetSchema>

export const EMPTY_WORKSHEET: Worksheet = {
  title: 'Secret messages',
  hints: 0,
  namesKind: true,
  puzzles: []
}

export const WORKSHEET_FORMAT: JsonFormat<typeof worksheetSchema> = {
  format: 'uncipher-worksheet',
  version: 1,
  noun: 'worksheet',
  schema: worksheetSchema
}

/** A symbol with a box over it, which may have its letter already, or a mark that is in clear. */
export type Cell = { readonly symbol: string; readonly given?: string } | { readonly mark: string }

export function checkFitsWorksheet({ entryAt }: Solution): void {
  if (entryAt.length <= MAX_BOXES) return
  const limit = MAX_BOXES.toLocaleString('en')
  throw new InputError(`A puzzle on a worksheet has at most ${limit} letters.`)
}

/** A puzzle as its words, with the letters of its `hints` commonest symbols written in. */
export function worksheetWords({ ciphertext, key, entryAt }: Solution, hints: number): Cell[][] {
  const given: (string | undefined)[] = []
  // The last symbol is always left to find.
  for (let left = Math.min(hints, key.length - 1); left > 0; left--) {
    const entry = chooseHint(given, key)
    if (entry !== undefined) given[entry] = key[entry].letter
  }

  const words: Cell[][] = []
  const word: Cell[] = []
  for (let position = 0; position <= entryAt.length; position++) {
    for (const mark of gapBefore(ciphertext, position)) {
      if (/\S/.test(mark)) word.push({ mark })
      else words.push(word.splice(0))
    }
    if (position === entryAt.length) break
    const letter = given[entryAt[position]]
    word.push({ symbol: visible(key[entryAt[position]].symbol), given: letter && visible(letter) })
  }
  return [...words, word].filter(({ length }) => length > 0)
}
