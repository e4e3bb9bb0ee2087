import { InvalidArgumentError, Option } from 'commander'
import { STANDARD_INPUT, readText } from '../files/read-text'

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

/** The text of a `[file]` argument: standard input where it is absent or `-`. */
export function readInput(file: string | undefined, maxBytes: number): Promise<string> {
  return readText(file ?? STANDARD_INPUT, maxBytes)
}

/** Prints one line of JSON. */
export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`)
}
