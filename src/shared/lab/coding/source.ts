import { InputError } from '../../input-error'
import { visibleSymbol } from '../format'
import { checkLimit } from '../limits'

/** Bounds the size of the exact fractions, which gain this many digits with each symbol. */
const MAX_DENOMINATOR = 10n ** 12n
const MAX_LIST_LENGTH = 20_000

/** A comma is a decimal mark unless the digit after it is the next symbol. */
const ENTRY = /\s*?(.)\s*=\s*(\d*(?:\.|,(?!\d\s*=))?\d+)(%|\s*\/\s*\d+)?(?:\s*[,;]|\s|$)/suy

/** A symbol's part of the unit interval, in units of 1/denominator. */
export interface Share {
  readonly symbol: string
  readonly start: bigint
  readonly width: bigint
}

/** Exact probabilities of independent symbols. */
export interface Source {
  readonly shares: readonly Share[]
  readonly denominator: bigint
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b]
  return a
}

/** Reads a list such as `a=0.4, b=1/5, c=40%`. The order of the list is that of the intervals. */
export function parseSource(list: string): Source {
  checkLimit('The list of probabilities', list.length, 'characters', MAX_LIST_LENGTH)
  const fractions = new Map<string, [numerator: bigint, denominator: bigint]>()
  let common = 1n
  for (let offset = 0; list.slice(offset).trim() !== ''; offset = ENTRY.lastIndex) {
    ENTRY.lastIndex = offset
    const entry = ENTRY.exec(list)
    if (!entry) {
      const rest = JSON.stringify(list.slice(offset).trim().slice(0, 20))
      throw new InputError(`Cannot read the probabilities at ${rest}. Write them as a=0.4,b=3/5.`)
    }
    const [, symbol, decimal, scale = '/1'] = entry
    const [whole, decimals = ''] = decimal.split(/[.,]/)
    const numerator = BigInt(whole + decimals)
    const divisor = scale === '%' ? 100n : BigInt(scale.replace('/', ''))
    const denominator = 10n ** BigInt(decimals.length) * divisor
    const shown = `"${visibleSymbol(symbol)}"`
    if (fractions.has(symbol)) throw new InputError(`The probabilities list ${shown} twice.`)
    if (numerator === 0n || denominator === 0n) {
      throw new InputError(`The probability of ${shown} must be a number above 0.`)
    }
    fractions.set(symbol, [numerator, denominator])
    common *= denominator / greatestCommonDivisor(common, denominator)
    if (common > MAX_DENOMINATOR) {
      throw new InputError('The probabilities are too fine. Use at most 12 decimals.')
    }
  }
  if (fractions.size === 0)
    throw new InputError('Give each symbol’s probability, as in a=0.4,b=3/5.')
  const source = sourceOf(
    [...fractions].map(([symbol, [top, bottom]]) => [symbol, (top * common) / bottom])
  )
  if (source.denominator !== common) {
    const total = Number(source.denominator) / Number(common)
    throw new InputError(`The probabilities sum to ${total}, and must sum to exactly 1.`)
  }
  return source
}

/** The message's own frequencies, in order of first use. */
export function sourceFromMessage(message: string): Source {
  const counts = new Map<string, bigint>()
  for (const symbol of message) counts.set(symbol, (counts.get(symbol) ?? 0n) + 1n)
  return sourceOf([...counts])
}

function sourceOf(widths: readonly [symbol: string, width: bigint][]): Source {
  const shares: Share[] = []
  let start = 0n
  for (const [symbol, width] of widths) {
    shares.push({ symbol, start, width })
    start += width
  }
  return { shares, denominator: start }
}
