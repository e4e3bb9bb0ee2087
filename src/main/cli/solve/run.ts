import { availableParallelism } from 'node:os'
import type { Encoding } from '@shared/encodings'
import { InputError } from '@shared/input-error'
import { createModel } from '@shared/model/model'
import { PlainModels } from '@shared/solve/hypotheses/plain-models'
import { solveSettingsSchema, type SolveSettings } from '@shared/solve/question'
import { MAX_TEXT_LENGTH } from '@shared/text/read'
import { readText } from '../../files/read-text'
import { isMatrixPath, readBundledModel, readMatrixModel } from '../../models/model-files'
import { ModelStore } from '../../models/model-store'
import { readInput } from '../options'
import { MAX_BATCH_BYTES } from './batch'
import { englishFile } from './head-start'
import { runBatch } from './run-batch'
import { type Reporting, runText } from './run-text'
import { TimedModels } from './timed-models'

interface SolveOptions extends Partial<SolveSettings>, Reporting {
  readonly encoding?: Encoding
  readonly pin?: string[]
  readonly crib?: string
  /** False under `--no-self`. */
  readonly self: boolean
  readonly threads?: number
  readonly batch?: string
  readonly model?: string
  readonly matrix?: string
  readonly alphabet?: string
}

/** One text and quick solves are over before V8's largest compilations pay off, and those hold up the rest. */
const LESS_INLINING = '--max-inlined-bytecode-size-cumulative=350'

async function openModels(
  matrix: string | undefined,
  { alphabet, encoding }: SolveOptions
): Promise<TimedModels> {
  if (alphabet !== undefined && matrix === undefined)
    throw new InputError('--alphabet needs --matrix.')
  const store = new ModelStore()
  if (matrix !== undefined) store.add(matrix, await readMatrixModel(matrix, { alphabet, encoding }))
  const english = await englishFile
  if (english) store.add('en', createModel(readBundledModel('en', english)))
  return new TimedModels(store)
}

export async function runSolve(file: string | undefined, options: SolveOptions): Promise<void> {
  const { model, batch, crib, encoding } = options
  if (batch !== undefined && file !== undefined)
    throw new InputError('Give a file or --batch, not both.')
  const matrix = options.matrix ?? (model && isMatrixPath(model) ? model : undefined)
  const models = await openModels(matrix, options)
  const language = matrix ?? model ?? options.language
  const settings = solveSettingsSchema.parse({ ...options, language, noSelf: !options.self })
  if (batch === undefined || settings.effort === 'quick')
    process.getBuiltinModule('node:v8').setFlagsFromString(LESS_INLINING)
  const defaults = { settings, clues: options.pin?.join(' '), crib }
  const threads = options.threads ?? Math.min(settings.chains, availableParallelism())
  const helpers = {
    // Another thread would have to read a user's matrix again, and a matrix is quick to solve with.
    count: matrix === undefined ? threads - 1 : 0,
    model: new PlainModels(settings, models).ids[0]
  }

  if (batch === undefined) {
    const text = await readInput(file, MAX_TEXT_LENGTH, encoding)
    await runText({ ...defaults, text }, models, helpers, options)
  } else await runBatch(await readText(batch, MAX_BATCH_BYTES, encoding), defaults, models, helpers)
}
