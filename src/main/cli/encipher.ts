import { Command, Option } from 'commander'
import {
  describeDropped,
  encipher,
  encipherBy,
  type EncipherRequest
} from '@shared/ciphers/encipher'
import { KINDS } from '@shared/ciphers/kinds'
import { KEYWORD_TYPES } from '@shared/ciphers/substitution/keyword-key'
import { parseRecipe } from '@shared/ciphers/recipe'
import type { Encoding } from '@shared/encodings'
import { LANGUAGE_CODES } from '@shared/model/language/languages'
import { Random } from '@shared/random'
import { MAX_SYMBOLS, MAX_TEXT_LENGTH } from '@shared/text/read'
import {
  encodingOption,
  integer,
  jsonOption,
  printJson,
  randomSeed,
  readInput,
  seedOption
} from './options'
import { print } from './output'

interface Options extends Omit<EncipherRequest, 'seed'> {
  readonly seed?: number
  readonly recipe?: string
  readonly encoding?: Encoding
  readonly json?: boolean
}

export const encipherCommand = new Command('encipher')
  .description('make a puzzle from a text')
  .argument('[file]', 'the plaintext (default: standard input)')
  .addOption(new Option('--kind <kind>', 'the kind of cipher').choices(KINDS).default('spaced'))
  .addOption(
    new Option('--language <code>', "the text's language").choices(LANGUAGE_CODES).default('en')
  )
  .option('--keyword <word>', 'make the alphabet from it, or use it as a periodic key')
  .addOption(
    new Option(
      '--keyword-type <type>',
      'K1 mixes the plain alphabet, K2 the cipher one, and K3 both'
    )
      .choices(KEYWORD_TYPES)
      .default('K2')
  )
  .option(
    '--symbols <number>',
    "a homophonic cipher's symbols (default: 50)",
    integer(26, MAX_SYMBOLS)
  )
  .option('--layers <steps>', "codes to put over the cipher, as in 'reverse | base64'")
  .addOption(
    new Option(
      '--recipe <steps>',
      "every step with its key, as in 'vigenere LEMON | base64'"
    ).conflicts(['kind', 'keyword', 'keywordType', 'symbols', 'layers'])
  )
  .addOption(seedOption())
  .addOption(encodingOption())
  .addOption(jsonOption())
  .action(async (file: string | undefined, { seed = randomSeed(), json, ...options }: Options) => {
    const recipe =
      options.recipe === undefined ? undefined : parseRecipe(options.recipe, options.language)
    const text = await readInput(file, MAX_TEXT_LENGTH, options.encoding)
    const puzzle = recipe
      ? encipherBy(recipe, text, new Random(seed))
      : encipher(text, { ...options, seed })
    const warning = describeDropped(puzzle)
    if (warning) print(`warning: ${warning}\n`, process.stderr)
    if (json) printJson({ ...puzzle, kind: recipe ? undefined : options.kind, seed })
    else print(puzzle.ciphertext.replace(/\n?$/, '\n'))
  })
