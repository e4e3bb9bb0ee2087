import { Command } from 'commander'
import type { Encoding } from '@shared/encodings'
import { generate } from '@shared/lab/generate'
import { MAX_GENERATED_LENGTH } from '@shared/lab/limits'
import { encodingOption, integer, jsonOption, printJson, randomSeed, seedOption } from '../options'
import { composed, MODEL_HELP, openModel, printLines } from './common'

interface Options {
  model: string
  length: number
  start?: string
  seed?: number
  encoding?: Encoding
  json?: boolean
}

export const generateCommand = new Command('generate')
  .description('write text in a model’s style')
  .option('--model <model>', MODEL_HELP, 'en')
  .option('--length <symbols>', 'the start included', integer(1, MAX_GENERATED_LENGTH), 300)
  .option('--start <text>', 'how it begins (default: as the training text did)', composed)
  .addOption(seedOption())
  .addOption(encodingOption())
  .addOption(jsonOption())
  .action(async ({ model, encoding, json, seed = randomSeed(), ...options }: Options) => {
    const generated = generate(await openModel(model, encoding), { ...options, seed })
    if (json) printJson({ ...generated, seed })
    else printLines(generated.text)
  })
