import { z } from 'zod'
import { MAX_ORDER, SMOOTHINGS } from '../model/markov/settings'
import {
  MAX_NAME_LENGTH,
  modelNameSchema,
  type LibraryEntry,
  type ModelInfo
} from '../model/model-info'
import type { TransitionMatrix } from '../model/transition-matrix'
import { takes } from '../operation'
import type { ArithmeticCode } from './coding/arithmetic'
import type { BernoulliExperiment } from './coding/bernoulli'
import type { CharacterBits, CodeLength } from './coding/surprise'
import { formatNumber } from './format'
import type { Generated } from './generate'
import type { Identification } from './identify'
import * as limits from './limits'
import type { KeyCounts, Odds } from './odds'
import type { TrainingReport } from './training'
import { MAX_BASE, MAX_REPEAT, type TypistProfile } from './typists/profiles'
import type { Copy, CopyOutcome } from './typists/rank-typists'

// The messages are the ones that a page shows for a field that is out of range.
function between(subject: string, min: number, max: number): z.ZodNumber {
  const error = `${subject} must be a number from ${min} to ${max}.`
  return z.number({ error }).min(min).max(max)
}

function whole(subject: string, min: number, max: number): z.ZodInt {
  const error = `${subject} must be a whole number from ${min} to ${formatNumber(max)}.`
  return z.int({ error }).min(min).max(max)
}

const text = z.string().normalize('NFC')
const model = z.string()
const models = z.array(model).min(1, 'Choose a model.')
const seed = whole('The seed', 0, limits.MAX_SEED)
const coding = { probabilities: text, base: z.literal([2, 10]) }

const bases = {
  keyBase: between('The keyboard base', 1, MAX_BASE),
  skipBase: between('The skip base', 1, MAX_BASE)
}

const typist = z.object({
  name: z.string().trim().min(1, 'Give each typist a name.').max(MAX_NAME_LENGTH),
  hit: between('Hit', 0, 1),
  repeat: between('Repeat', 0, MAX_REPEAT),
  prior: between('A prior', 0, limits.MAX_PRIOR).optional()
})

const typists = z.array(typist).max(limits.MAX_TYPISTS)

/** The file in which the window keeps the user's typists. */
export const TYPISTS_FORMAT = {
  format: 'uncipher-typists',
  version: 1,
  noun: 'typists',
  schema: z.object({ typists: typists.readonly() })
}

const markovSettings = z.object({
  alphabet: text.optional(),
  order: z.union([z.literal('auto'), z.int().min(0).max(MAX_ORDER)]),
  smoothing: z.enum(SMOOTHINGS)
})

export interface MatrixView extends TransitionMatrix {
  readonly info: ModelInfo
  readonly frequencies: Float64Array
}

/** The lab's calculations, which main passes on to the lab's process. */
export const toolOperations = {
  labPreview: takes(
    markovSettings.extend({ text: text.max(limits.MAX_PREVIEW_LENGTH) })
  ).gives<TrainingReport>(),
  labMatrix: takes(model).gives<MatrixView>(),
  labGenerate: takes(
    z.object({
      model,
      seed,
      start: text,
      length: whole('The length', 1, limits.MAX_GENERATED_LENGTH)
    })
  ).gives<Generated>(),
  labOdds: takes(
    z.object({
      model,
      seed,
      words: z.array(text),
      keys: whole('The number of keys', 2, limits.MAX_KEYS).optional(),
      chance: z.number({ error: 'The chance must be above 0% and below 100%.' }).gt(0).lt(1)
    })
  ).gives<Odds & { simulated: KeyCounts; view: MatrixView }>(),
  labCodeLengths: takes(z.object({ models, text })).gives<CodeLength[]>(),
  labSurprises: takes(z.object({ model, text, length: z.int() })).gives<CharacterBits[]>(),
  labEncode: takes(z.object({ ...coding, message: text })).gives<ArithmeticCode>(),
  labDecode: takes(
    z.object({
      ...coding,
      codeword: text,
      length: whole('The length', 1, limits.MAX_MESSAGE_LENGTH).optional()
    })
  ).gives<string>(),
  labBernoulli: takes(
    z.object({
      seed,
      theta: between('θ', 0, 1),
      maxLength: whole('The longest sequence', 1, limits.MAX_BERNOULLI_LENGTH),
      draws: whole('The number of draws', 1, limits.MAX_BERNOULLI_DRAWS)
    })
  ).gives<BernoulliExperiment>(),
  labIdentify: takes(z.object({ models, text })).gives<Identification>(),
  labRankTypists: takes(
    z.object({
      ...bases,
      reference: text,
      copies: z.array(z.object({ name: z.string(), text })),
      typists: z.array(typist)
    })
  ).gives<CopyOutcome[]>(),
  labSimulateTypist: takes(z.object({ ...bases, typist, seed, reference: text })).gives<string>()
}

/** What needs main itself: dialogs, the model library and the training process. */
export const labFileOperations = {
  labChooseFiles: takes(z.object({ title: z.string(), multiple: z.boolean() })).gives<string[]>(),
  labReadTexts: takes(
    z.array(z.string()).max(limits.MAX_COPIES, `Open at most ${limits.MAX_COPIES} files at once.`)
  ).gives<Copy[]>(),
  /** Gives false if the user cancels. */
  labSaveText: takes(z.object({ fileName: z.string(), text: z.string() })).gives<boolean>(),
  labTypists: takes(z.void()).gives<readonly TypistProfile[]>(),
  labKeepTypists: takes(typists).gives(),
  labLibrary: takes(z.void()).gives<LibraryEntry[]>(),
  /** Gives nothing if training is cancelled. */
  labTrain: takes(
    z.object({
      settings: markovSettings.extend({ name: modelNameSchema, words: z.boolean() }),
      files: z.array(z.string()),
      text: text.max(limits.MAX_PASTED_LENGTH, 'That is too much to paste. Train on it as a file.')
    })
  ).gives<{ id: string; report: TrainingReport } | undefined>(),
  labCancelTraining: takes(z.void()).gives(),
  /** Gives the new model's id, or nothing for a matrix that needs an alphabet. */
  labImport: takes(z.object({ path: z.string(), alphabet: text.optional() })).gives<
    string | undefined
  >(),
  labExportModel: takes(model).gives<boolean>(),
  labRename: takes(z.object({ model, name: modelNameSchema })).gives(),
  labDelete: takes(model).gives()
}

export const labOperations = { ...toolOperations, ...labFileOperations }

export interface LabEvents {
  /** The share of the training text that has been read, or nothing once training has ended. */
  labProgress: number | undefined
  labLibraryChanged: undefined
}
