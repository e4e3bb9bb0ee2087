import { InputError } from '../input-error'
import { upperCase, withoutAccents } from './fold'
import { layoutOf } from './layout'
import { hasLongSymbols, type Ciphertext, type Split } from './split'
import { symbolPattern } from './symbol-pattern'

export const MAX_TEXT_LENGTH = 10_000_000
export const MAX_SYMBOLS = 1000

const IN_CLEAR = -1
const UNMET = -2
const ASCII_SIZE = 128

/** Text as every reader sees it. Refuses one past the limit before working on it. */
export function normaliseText(text: string): string {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new InputError(`The text is longer than the limit of ${MAX_TEXT_LENGTH / 1e6} MB.`)
  }
  return text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .normalize()
}

/** Numbers the distinct symbols, however each is written. */
class SymbolTable {
  readonly symbols: string[] = []
  private readonly byForm = new Map<string, number>()
  private readonly byIdentity = new Map<string, number>()

  constructor(private readonly split: Split) {}

  indexOf(form: string): number {
    let index = this.byForm.get(form)
    if (index === undefined) this.byForm.set(form, (index = this.identify(form)))
    return index
  }

  private identify(form: string): number {
    const { unit, matchCase } = this.split
    if (unit === 'letters' && withoutAccents(form) !== form.toLowerCase()) return IN_CLEAR
    const joined = hasLongSymbols(this.split) ? form.replace(/\s/g, '') : form
    const capital = upperCase(joined)
    // Two small letters may share a capital, as σ and ς do, and they stay two symbols.
    const symbol = matchCase || capital.toLowerCase() !== joined.toLowerCase() ? joined : capital
    // An emoji is the same with or without the selector that asks for colour.
    const identity = symbol.length > 1 ? symbol.replaceAll('\ufe0f', '') : symbol
    let index = this.byIdentity.get(identity)
    if (index === undefined) {
      if (this.symbols.length === MAX_SYMBOLS) {
        throw new InputError(
          `The text has more than the limit of ${MAX_SYMBOLS.toLocaleString('en')} distinct symbols.`
        )
      }
      this.byIdentity.set(identity, (index = this.symbols.push(symbol) - 1))
    }
    return index
  }
}

export function readCiphertext(raw: string, split: Split): Ciphertext {
  const text = normaliseText(raw)
  const pattern = symbolPattern(text, split)
  // A character that nothing can join is the same symbol everywhere, so it is matched only once.
  const loners = hasLongSymbols(split) ? [] : new Array<number>(ASCII_SIZE).fill(UNMET)
  const table = new SymbolTable(split)
  const allSymbols = new Uint16Array(text.length)
  const allStarts = new Uint32Array(text.length)
  const allEnds = new Uint32Array(text.length)
  let length = 0
  for (let start = 0, end = 1; start < text.length; start = end++) {
    const unit = text.charCodeAt(start)
    const isLoner =
      unit < loners.length && (end === text.length || text.charCodeAt(end) < ASCII_SIZE)
    let symbol = isLoner ? loners[unit] : UNMET
    if (symbol === UNMET) {
      pattern.lastIndex = start
      const isMatch = pattern.test(text)
      if (isMatch) end = pattern.lastIndex
      symbol = isMatch ? table.indexOf(text.slice(start, end)) : IN_CLEAR
      if (isLoner) loners[unit] = symbol
    }
    if (symbol === IN_CLEAR) continue
    allSymbols[length] = symbol
    allStarts[length] = start
    allEnds[length++] = end
  }
  const starts = allStarts.slice(0, length)
  const ends = allEnds.slice(0, length)
  const { symbols } = table
  const sequence = allSymbols.slice(0, length)
  const { separator, wordGap, wrapping } = layoutOf({ text, split, starts, ends })
  return { text, split, symbols, sequence, starts, ends, separator, wordGap, wrapping }
}
