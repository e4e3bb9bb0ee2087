import { InputError } from '../input-error'
import type { MarkovChain } from '../model/markov/markov-chain'
import type { Model } from '../model/model'
import { Random } from '../random'
import { spell } from './spell'

export interface GenerateOptions {
  /** In symbols, the start included. */
  readonly length: number
  readonly seed: number
  /** By default, the training text's first symbols. */
  readonly start?: string
}

export interface Generated {
  readonly text: string
  /** How much of `text` was given and not drawn. */
  readonly start: string
  /** Each symbol's share of the training text and of this one. */
  readonly frequencies: readonly { symbol: string; expected: number; observed: number }[]
}

export function generate(model: Model, { length, seed, start }: GenerateOptions): Generated {
  const chain = model.chain()
  const { alphabet } = chain
  const given = start
    ? spell(model, start)
    : [...model.info.opening].slice(0, length).map((symbol) => alphabet.indexOf(symbol))
  if (given.length > length) {
    throw new InputError(`The start has ${given.length} symbols, more than the length, ${length}.`)
  }
  const sequence = walk(chain, given, length, new Random(seed))
  const textOf = (symbols: ArrayLike<number>): string =>
    Array.from(symbols, (symbol) => alphabet[symbol]).join('')
  const expected = chain.frequencies()
  const counts = tally(sequence, alphabet.length)
  return {
    text: textOf(sequence),
    start: textOf(given),
    frequencies: alphabet.map((symbol, index) => ({
      symbol,
      expected: expected[index],
      observed: counts[index] / length
    }))
  }
}

/** `start`, continued by the chain to `length` symbols. */
export function walk(
  chain: MarkovChain,
  start: readonly number[],
  length: number,
  random: Random
): Uint16Array {
  const sequence = new Uint16Array(length)
  sequence.set(start)
  for (let position = start.length; position < length; position++) {
    sequence[position] = chain.draw(sequence, position, random)
  }
  return sequence
}

export function tally(sequence: Iterable<number>, alphabetSize: number): number[] {
  const counts = new Array<number>(alphabetSize).fill(0)
  for (const symbol of sequence) counts[symbol]++
  return counts
}
