import { z } from 'zod'
import type { CommandName } from './commands'
import { encodingOperations, type EncodingQuestion } from './encodings'
import { type LabEvents, labOperations } from './lab/operations'
import { type OutputOf, takes } from './operation'
import { adjustableSchema, MAX_RECENT_FILES, type Preferences } from './preferences'
import { EXAMPLE_IDS } from './puzzle/examples'
import { encipheringSchema } from './puzzle/made'
import { moveSchema } from './puzzle/moves'
import { puzzleSchema, viewSchema } from './puzzle/puzzle'
import { type SolveState, SPEEDS } from './puzzle/solve-state'
import { type Worksheet, worksheetSchema } from './puzzle/worksheet'
import { shelfOperations } from './shelf'
import type { LetterChance, WordChoice } from './solve/answer/answer'

const position = z.int().min(0)

export const appOperations = {
  copyText: takes(z.string()).gives(),
  getPreferences: takes(z.void()).gives<{ preferences: Preferences; cores: number }>(),
  setPreferences: takes(adjustableSchema.partial()).gives(),
  about: takes(z.void()).gives<{ version: string; electron: string; credits: string }>()
}

export const solveOperations = {
  /** A new window asks for the whole state once, and then gets `solveState` events. */
  connect: takes(z.void()).gives<SolveState>(),
  /** Readies main for the first paste, and gives a solved example unless that paste has come. */
  warmUp: takes(z.void()).gives<SolveState | undefined>(),
  loadText: takes(z.object({ text: z.string(), name: z.string() })).gives(),
  /** The text as it was pasted, which the board may show with its layers peeled. */
  pastedText: takes(z.void()).gives<string>(),
  decipherText: takes(
    z.object({ text: z.string(), recipe: puzzleSchema.shape.recipe, language: z.string().min(1) })
  ).gives(),
  openMade: takes(encipheringSchema.extend({ playing: z.boolean() })).gives(),
  saveForPupils: takes(encipheringSchema.extend({ hints: z.boolean() })).gives(),
  readWorksheet: takes(z.void()).gives<Worksheet>(),
  keepWorksheet: takes(worksheetSchema).gives(),
  /** These two take the worksheet that the window has open. The first is given a name for the file. */
  savePdf: takes(z.string()).gives(),
  print: takes(z.void()).gives(),
  editText: takes(z.string()).gives(),
  openExample: takes(z.enum(EXAMPLE_IDS)).gives(),
  /** A dropped file or, without one, the Open dialog. */
  openFile: takes(z.string().optional()).gives(),
  openRecent: takes(z.int().min(0).lt(MAX_RECENT_FILES)).gives(),
  save: takes(z.object({ choosePath: z.boolean() })).gives(),
  exportFile: takes(z.object({ what: z.enum(['plaintext', 'key']), contents: z.string() })).gives(),
  move: takes(moveSchema).gives(),
  undo: takes(z.void()).gives(),
  redo: takes(z.void()).gives(),
  setView: takes(viewSchema.partial()).gives(),
  control: takes(z.enum(['togglePause', 'step', 'stop', 'goOn', 'watch', 'restart'])).gives(),
  setSpeed: takes(z.literal(SPEEDS)).gives(),
  suggestWords: takes(z.object({ start: position, end: position })).gives<WordChoice[]>(),
  listUserModels: takes(z.void()).gives<{ id: string; name: string }[]>(),
  letterFrequencies: takes(z.string()).gives<LetterChance[]>()
}

/** Everything that the window may ask of main. */
export const operations = {
  ...appOperations,
  ...encodingOperations,
  ...solveOperations,
  ...shelfOperations,
  ...labOperations
}

export interface Notice {
  readonly tone: 'info' | 'error'
  readonly text: string
  /** The id of the puzzle that it is about, which the window may not have heard of yet. */
  readonly puzzle?: string
  /** Whether it holds whatever is on the board, as that the disk is full does. */
  readonly isLasting?: boolean
}

/** Everything that main tells the window unasked, with each event's payload. */
export interface Events extends LabEvents {
  notice: Notice
  encodingQuestion: EncodingQuestion
  command: CommandName
  preferences: Preferences
  shelfChanged: undefined
  solveState: Partial<SolveState>
}

export type OperationName = keyof typeof operations

export type Api = {
  readonly [Name in OperationName]: (
    input: z.input<(typeof operations)[Name]['input']>
  ) => Promise<OutputOf<(typeof operations)[Name]>>
}
