import { InputError } from '../../input-error'
import { visibleSymbol } from '../format'
import { checkLimit, MAX_MESSAGE_LENGTH } from '../limits'
import { greatestCommonDivisor, parseSource, sourceFromMessage, type Source } from './source'

export type Base = 2 | 10

/** The longest message at the finest probabilities, in base 2, with room to spare. */
const MAX_CODEWORD_DIGITS = 25_000

/** From low/scale up to, but not including, high/scale. */
interface Interval {
  readonly low: bigint
  readonly high: bigint
  readonly scale: bigint
}

/** An interval's ends, exactly: as decimals where the base is 10 and they end, else as fractions. */
export interface Ends {
  readonly low: string
  readonly high: string
}

export interface ArithmeticCode {
  /** The source, as a list that `parseSource` reads. */
  readonly probabilities: string
  /** Each symbol's part of any interval, for drawing. */
  readonly shares: readonly { symbol: string; start: number; width: number }[]
  /** The interval after each symbol. */
  readonly steps: readonly (Ends & { symbol: string })[]
  readonly interval: Ends
  /** −log₂ of the interval's width. */
  readonly bits: number
  readonly codewords: {
    /** The shortest that lies inside the interval. */
    readonly shortest: string
    /** The shortest whose continuations all stay inside. */
    readonly prefixFree: string
    /** The midpoint, cut to ⌈log 1/p⌉ + 1 digits. */
    readonly shannonFanoElias: string
  }
}

/** Codes a message in exact fractions. Without `probabilities`, its own frequencies serve. */
export function encodeMessage(message: string, base: Base, probabilities?: string): ArithmeticCode {
  const symbols = [...message]
  if (symbols.length === 0) throw new InputError('There is no message to code.')
  checkLimit('The message', symbols.length, 'symbols', MAX_MESSAGE_LENGTH)
  const source = probabilities?.trim() ? parseSource(probabilities) : sourceFromMessage(message)
  const { denominator } = source
  const asNumber = (units: bigint): number => Number(units) / Number(denominator)

  let interval: Interval = { low: 0n, high: 1n, scale: 1n }
  let bits = 0
  const steps = symbols.map((symbol) => {
    const share = source.shares.find((share) => share.symbol === symbol)
    if (!share) throw new InputError(`"${visibleSymbol(symbol)}" has no probability.`)
    const width = interval.high - interval.low
    const low = interval.low * denominator + width * share.start
    const high = low + width * share.width
    interval = reduce({ low, high, scale: interval.scale * denominator }, denominator)
    bits -= Math.log2(asNumber(share.width))
    return { symbol, ...endsOf(interval, base) }
  })
  return {
    probabilities: source.shares
      .map(({ symbol, width }) => `${symbol}=${width}/${denominator}`)
      .join(),
    shares: source.shares.map(({ symbol, start, width }) => ({
      symbol,
      start: asNumber(start),
      width: asNumber(width)
    })),
    steps,
    interval: endsOf(interval, base),
    bits,
    codewords: codewordsOf(interval, base)
  }
}

/** A codeword does not say where its message ends: at `length`, or else at the last symbol listed. */
export function decodeMessage(
  codeword: string,
  base: Base,
  source: Source,
  length?: number
): string {
  const digits = codeword.trim().replace(/^0?[.,]/, '')
  checkLimit('The codeword', digits.length, 'digits', MAX_CODEWORD_DIGITS)
  if (!(base === 2 ? /^[01]+$/ : /^\d+$/).test(digits)) {
    throw new InputError(`A codeword in base ${base} looks like ${base === 2 ? '0.1011' : '0.67'}.`)
  }
  const { shares, denominator } = source
  const end = shares[shares.length - 1]
  // The point is numerator/scale of the way through the current interval.
  let numerator = BigInt(base === 2 ? `0b${digits}` : digits)
  let scale = BigInt(base) ** BigInt(digits.length)
  let message = ''
  for (let position = 0; position < (length ?? MAX_MESSAGE_LENGTH); position++) {
    const unit = (numerator * denominator) / scale
    const share = shares.find(({ start, width }) => unit < start + width) ?? end
    message += share.symbol
    if (length === undefined && share === end) return message
    numerator = numerator * denominator - share.start * scale
    scale *= share.width
  }
  if (length !== undefined) return message
  throw new InputError(
    `The last symbol, "${visibleSymbol(end.symbol)}", never comes to end the message. Give a length.`
  )
}

function codewordsOf({ low, high, scale }: Interval, base: Base): ArithmeticCode['codewords'] {
  const power = (digits: number): bigint => BigInt(base) ** BigInt(digits)
  const firstFrom = (digits: number): bigint => (low * power(digits) + scale - 1n) / scale
  const write = (value: bigint, digits: number): string =>
    `0.${value.toString(base).padStart(digits, '0')}`

  const inside = fewest(1, (digits) => firstFrom(digits) * scale < high * power(digits))
  const whole = fewest(1, (digits) => (firstFrom(digits) + 1n) * scale <= high * power(digits))
  const cut = fewest(0, (digits) => (high - low) * power(digits) >= scale) + 1
  return {
    shortest: write(firstFrom(inside), inside),
    prefixFree: write(firstFrom(whole), whole),
    shannonFanoElias: write(((low + high) * power(cut)) / (2n * scale), cut)
  }
}

/** The fewest digits, from `least` up, that suffice. More digits than enough must suffice too. */
function fewest(least: number, suffice: (digits: number) => boolean): number {
  let most = least + 1
  while (!suffice(most)) most *= 2
  while (least < most) {
    const middle = (least + most) >> 1
    if (suffice(middle)) most = middle
    else least = middle + 1
  }
  return least
}

/** Only the denominator's factors can be common, which spares Euclid the long numbers. */
function reduce(interval: Interval, denominator: bigint): Interval {
  const { low, high, scale } = interval
  const divisor = [low, high, scale].reduce(greatestCommonDivisor, denominator)
  if (divisor === 1n) return interval
  return reduce({ low: low / divisor, high: high / divisor, scale: scale / divisor }, denominator)
}

function endsOf({ low, high, scale }: Interval, base: Base): Ends {
  // A scale of 2ᵃ5ᵇ needs max(a, b) decimals, which is at most its length in bits.
  const decimals = scale.toString(2).length
  const power = 10n ** BigInt(decimals)
  const write = (numerator: bigint): string => {
    if (numerator === 0n || numerator === scale) return String(numerator / scale)
    if (base === 2 || power % scale !== 0n) return `${numerator}/${scale}`
    const digits = ((power / scale) * numerator).toString().padStart(decimals, '0')
    return `0.${digits.slice(0, digits.search(/[1-9]0*$/) + 1)}`
  }
  return { low: write(low), high: write(high) }
}
