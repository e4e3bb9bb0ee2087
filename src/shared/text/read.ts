import { InputError } from '../input-error'
import { upperCase, withoutAccents } from './fold'
import { layoutOf } from './layout'
import { hasLongSymbols, type Ciphertext, type Split } from './split'
import { symbolPattern } from './symbol-pattern'

export const MAX_TEXT_LENGTH = 10_000_000
export const MAX_SYMBOLS = 1000

const IN_CLEAR = -1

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
    const identity = symbol.replace(/\ufe0f/g, '')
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
  const table = new SymbolTable(split)
  const allSymbols = new Uint16Array(text.length)
  const allStarts = new Uint32Array(text.length)
  const allEnds = new Uint32Array(text.length)
  let length = 0
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const symbol = table.indexOf(match[0])
    if (symbol === IN_CLEAR) continue
    allSymbols[length] = symbol
    allStarts[length] = match.index
    allEnds[length++] = pattern.lastIndex
  }
  const starts = allStarts.slice(0, length)
  const ends = allEnds.slice(0, length)
  const { symbols } = table
  const cut = { text, split, symbols, sequence: allSymbols.slice(0, length), starts, ends }
  return { ...cut, ...layoutOf(cut) }
}
