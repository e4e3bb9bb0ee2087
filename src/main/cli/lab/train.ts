import { Command, InvalidArgumentError, Option } from 'commander'
import type { Encoding } from '@shared/encodings'
import { InputError } from '@shared/input-error'
import { counted, formatNumber } from '@shared/lab/format'
import { costTable } from '@shared/lab/tables'
import { MAX_ORDER, SMOOTHINGS, type Smoothing } from '@shared/model/markov/settings'
import { modelNameSchema } from '@shared/model/model-info'
import { STANDARD_INPUT } from '../../files/read-text'
import { checkWritable } from '../../files/write-file'
import { train } from '../../lab/train'
import { isModelFile, nameFromPath } from '../../models/model-files'
import { encodingOption, integer, jsonOption, printJson } from '../options'
import { formatTable, printLines } from './common'

interface Options {
  out: string
  name?: string
  alphabet?: string
  order: number | 'auto'
  smoothing: Smoothing
  words: boolean
  encoding?: Encoding
  json?: boolean
}

export const trainCommand = new Command('train')
  .description('count a Markov model from text')
  .argument('[files...]', 'the training text (default: standard input)')
  .requiredOption('--out <file>', 'where to save the model')
  .option('--name <name>', 'the model’s name (default: its file’s)', parseName)
  .option(
    '--alphabet <symbols>',
    'the symbols to count (default: every character, in its own case)'
  )
  .option('--order <order>', `0 to ${MAX_ORDER}, or auto for the shortest code`, parseOrder, 'auto')
  .addOption(
    new Option('--smoothing <method>', 'how to treat what the text never shows')
      .choices(SMOOTHINGS)
      .default(SMOOTHINGS[0])
  )
  .option('--no-words', 'count no words: faster, but the model solves only simple substitution')
  .addOption(encodingOption())
  .addOption(jsonOption())
  .action(async (files: string[], { out, json, name, encoding, ...settings }: Options) => {
    await checkDestination(out)
    const paths = files.length > 0 ? files : [STANDARD_INPUT]
    const report = await train(
      {
        settings: { ...settings, name: name ?? nameFromPath(out) },
        files: paths,
        encodings: Object.fromEntries(paths.map((path) => [path, encoding])),
        out
      },
      (share) => showProgress(`Training: ${Math.floor(share * 100)}%`)
    ).finally(() => showProgress(''))

    if (json) {
      printJson({ file: out, ...report })
      return
    }
    if (settings.order === 'auto') printLines(formatTable(costTable(report.costs)), '')
    printLines(
      `Saved ${out}: order ${report.order}, ${counted(report.alphabet.length, 'symbol')}, ` +
        `from a text of ${formatNumber(report.symbolCount ?? 0)}.`,
      report.hasWords
        ? 'It knows words, so it solves as a bundled language does.'
        : 'It knows no words, so it solves only simple substitution, by its transition matrix.'
    )
  })

function parseOrder(value: string): number | 'auto' {
  return value === 'auto' ? value : integer(0, MAX_ORDER)(value)
}

function parseName(value: string): string {
  const { data, error } = modelNameSchema.safeParse(value)
  if (error) throw new InvalidArgumentError(error.issues[0].message)
  return data
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`)
}

/** Before a long run, makes sure that it can be saved, and that saving will replace only a model. */
async function checkDestination(path: string): Promise<void> {
  const existing = await checkWritable(path)
  if (existing?.isFile() && !isModelFile(path)) {
    throw new InputError(`${path} is not a model, so it is kept. Choose another --out.`)
  }
}
