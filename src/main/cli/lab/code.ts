import { Command, Option } from 'commander'
import { InputError } from '@shared/input-error'
import { decodeMessage, encodeMessage } from '@shared/lab/coding/arithmetic'
import { parseSource } from '@shared/lab/coding/source'
import { formatNumber } from '@shared/lab/format'
import { MAX_MESSAGE_LENGTH } from '@shared/lab/limits'
import { codewordTable } from '@shared/lab/tables'
import { integer, jsonOption, printJson } from '../options'
import { composed, formatTable, printLines } from './common'

interface Options {
  probabilities?: string
  base: '2' | '10'
  decode?: boolean
  length?: number
  json?: boolean
}

export const codeCommand = new Command('code')
  .description('code a message by exact arithmetic coding, or decode it')
  .argument('<message>', 'the message or, with --decode, the codeword', composed)
  .option('--probabilities <list>', 'as in a=0.4,b=3/5 (default: the message’s own)', composed)
  .addOption(new Option('--base <base>', 'of the codewords').choices(['2', '10']).default('10'))
  .option('--decode', 'turn a codeword back into its message')
  .option(
    '--length <symbols>',
    'how much to decode (default: up to the last symbol listed)',
    integer(1, MAX_MESSAGE_LENGTH)
  )
  .addOption(jsonOption())
  .action((input: string, { probabilities, decode, length, json, ...options }: Options) => {
    const base = options.base === '2' ? 2 : 10
    if (decode) {
      if (probabilities === undefined) throw new InputError('Decoding needs --probabilities.')
      const message = decodeMessage(input, base, parseSource(probabilities), length)
      if (json) printJson({ message })
      else printLines(message)
      return
    }
    const code = encodeMessage(input, base, probabilities)
    const { low, high } = code.interval
    const summary = `Interval [${low}, ${high}), ${formatNumber(code.bits, 4)} bits`
    if (json) printJson(code)
    else printLines(summary, '', formatTable(codewordTable(code)))
  })
