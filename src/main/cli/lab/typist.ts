import { basename } from 'node:path'
import { Command, InvalidArgumentError } from 'commander'
import type { Encoding } from '@shared/encodings'
import { InputError } from '@shared/input-error'
import { checkLimit, MAX_COPIES, MAX_PRIOR, MAX_SCORED_BYTES } from '@shared/lab/limits'
import { typistTable } from '@shared/lab/tables'
import {
  BUILT_IN_TYPISTS,
  DEFAULT_BASES,
  MAX_BASE,
  MAX_REPEAT,
  type Bases,
  type TypistProfile
} from '@shared/lab/typists/profiles'
import {
  isRanked,
  rankTypists,
  simulateTypist,
  type CopyRanking
} from '@shared/lab/typists/rank-typists'
import { readText, STANDARD_INPUT } from '../../files/read-text'
import { encodingOption, jsonOption, printJson, randomSeed, seedOption } from '../options'
import { decimal, formatTable, printLines, reportRefusal } from './common'

interface Options extends Bases {
  reference: string
  typist?: TypistProfile[]
  simulate?: string
  seed?: number
  encoding?: Encoding
  json?: boolean
}

export const typistCommand = new Command('typist')
  .description('rank typists for mistyped copies of a known text, or simulate one')
  .argument('[copies...]', 'the mistyped files (default: standard input)')
  .requiredOption('--reference <file>', 'what they meant to type')
  .option(
    '--typist <profile>',
    'NAME=HIT,REPEAT[,PRIOR]; repeat it for more (default: Johnny, Winnie, Manny and Cathy)',
    addProfile
  )
  .option(
    '--key-base <base>',
    'how fast far keys grow rarer',
    decimal(1, MAX_BASE),
    DEFAULT_BASES.keyBase
  )
  .option(
    '--skip-base <base>',
    'how fast long skips grow rarer',
    decimal(1, MAX_BASE),
    DEFAULT_BASES.skipBase
  )
  .option('--simulate <name>', 'print the reference as this typist might type it')
  .addOption(seedOption())
  .addOption(encodingOption())
  .addOption(jsonOption())
  .action(async (files: string[], options: Options) => {
    const reference = await readText(options.reference, MAX_SCORED_BYTES, options.encoding)
    const typists = options.typist ?? BUILT_IN_TYPISTS
    if (options.simulate !== undefined) {
      const { seed = randomSeed() } = options
      const text = simulateTypist(reference, findTypist(typists, options.simulate), options, seed)
      if (options.json) printJson({ text, seed })
      else printLines(text)
      return
    }
    checkLimit('The list', files.length, 'copies', MAX_COPIES)
    const hasNamesakes = new Set(files.map((file) => basename(file))).size < files.length
    const copies = await Promise.all(
      (files.length > 0 ? files : [STANDARD_INPUT]).map(async (file) => ({
        name: file === STANDARD_INPUT ? 'Standard input' : hasNamesakes ? file : basename(file),
        text: await readText(file, MAX_SCORED_BYTES, options.encoding)
      }))
    )
    const outcomes = rankTypists({ ...options, reference, copies, typists })
    const rankings = outcomes.filter(isRanked)
    if (options.json) printJson({ copies: outcomes })
    else if (rankings.length > 0) printLines(rankings.map(describe).join('\n\n'))
    for (const outcome of outcomes) if (!isRanked(outcome)) reportRefusal(outcome.error)
  })

function addProfile(value: string, earlier: TypistProfile[] = []): TypistProfile[] {
  const match = /^([^=]+)=([^,]+),([^,]+)(?:,([^,]+))?$/.exec(value)
  if (!match) throw new InvalidArgumentError('Write a typist as Ada=0.9,0.1.')
  const [, name, hit, repeat, prior = '1'] = match
  return [
    ...earlier,
    {
      name: name.trim(),
      hit: decimal(0, 1)(hit),
      repeat: decimal(0, MAX_REPEAT)(repeat),
      prior: decimal(0, MAX_PRIOR)(prior)
    }
  ]
}

function findTypist(typists: readonly TypistProfile[], wanted: string): TypistProfile {
  const typist = typists.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())
  if (typist) return typist
  const names = typists.map(({ name }) => name).join(', ')
  throw new InputError(`There is no typist named ${wanted}. Choose from ${names}.`)
}

function describe(ranking: CopyRanking): string {
  const lists = {
    'Decided by': ranking.decidingWords.map(({ typed, intended }) => `${typed} (${intended})`),
    'Left out': ranking.leftOut,
    'Put in': ranking.putIn
  }
  const notes = Object.entries(lists)
    .filter(([, words]) => words.length > 0)
    .map(([title, words]) => `${title}: ${words.join(', ')}`)
  return [formatTable(typistTable([ranking])), ...notes].join('\n')
}
