import { InvalidArgumentError, Option } from 'commander'
import { type Encoding, ENCODING_LABELS } from '@shared/encodings'
import { encodingNamed } from '../files/encoding'
import { STANDARD_INPUT, readText } from '../files/read-text'
import { print } from './output'

/** Short enough to type again. */
const RANDOM_SEEDS = 1_000_000

/** A parser for an option that takes a whole number from `min` to `max`. */
export function integer(min: number, max = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    const parsed = value.trim() === '' ? NaN : Number(value)
    if (Number.isInteger(parsed) && parsed >= min && parsed <= max) return parsed
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`
    throw new InvalidArgumentError(`Give a whole number ${range}.`)
  }
}

export function jsonOption(): Option {
  return new Option('--json', 'print the result as JSON')
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed gives the same result').argParser(integer(0))
}

export const randomSeed = (): number => Math.floor(Math.random() * RANDOM_SEEDS)

export function encodingOption(): Option {
  const help = 'of files that are not Unicode, as in windows-1251 (default: detected)'
  return new Option('--encoding <name>', help).argParser((label) => {
    const encoding = encodingNamed(label)
    if (encoding) return encoding
    throw new InvalidArgumentError(`Choose from ${ENCODING_LABELS.join(', ')}.`)
  })
}

/** The text of a `[file]` argument: standard input where it is absent or `-`. */
export function readInput(
  file: string | undefined,
  maxBytes: number,
  encoding?: Encoding
): Promise<string> {
  return readText(file ?? STANDARD_INPUT, maxBytes, encoding)
}

/** Prints one line of JSON. */
export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`)
}
