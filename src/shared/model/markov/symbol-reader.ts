import { InputError } from '../../input-error'
import { withoutAccents } from '../../text/fold'
import { MAX_ALPHABET_SIZE } from './settings'

export interface Symbols {
  /** Indices into the alphabet. */
  readonly sequence: Uint16Array
  /** Where each symbol stands in the text. */
  readonly offsets: Uint32Array
}

const CODE_POINTS = 0x110000
const LAST_SINGLE_UNIT = 0xffff

// What a code point means, besides an index into the alphabet, which is stored plus one.
const UNSEEN = 0
const SKIPPED = -1
const GAP = -2

const STRAIGHT_QUOTES: Partial<Record<string, string>> = { '‘': "'", '’': "'", '“': '"', '”': '"' }

/**
 * Turns text into a Markov model's symbols, in pieces of any size.
 *
 * Given an alphabet, a character outside it is read in its other case or without its accent. White
 * space and dashes become one space if there is such a symbol, and the rest is skipped. Given none,
 * every character is a symbol and the alphabet grows as they are met.
 */
export class SymbolReader {
  readonly alphabet: string[]
  private readonly grows: boolean
  private readonly space: number
  private readonly meanings = new Int16Array(CODE_POINTS)
  private started = false
  private gapPending = false

  constructor(alphabet?: readonly string[]) {
    this.alphabet = [...(alphabet ?? [])]
    this.grows = alphabet === undefined
    this.space = this.alphabet.indexOf(' ')
  }

  /** Reads the next piece. A gap counts only once a symbol follows it. */
  read(text: string): Symbols {
    const sequence = new Uint16Array(text.length + 1)
    const offsets = new Uint32Array(text.length + 1)
    const { meanings } = this
    let length = 0
    let gapOffset = 0
    for (let offset = 0; offset < text.length; offset++) {
      const codePoint = text.codePointAt(offset) ?? 0
      if (meanings[codePoint] === UNSEEN) {
        meanings[codePoint] = this.interpret(String.fromCodePoint(codePoint))
      }
      const meaning = meanings[codePoint]
      if (meaning > 0) {
        if (this.gapPending) {
          this.gapPending = false
          offsets[length] = gapOffset
          sequence[length++] = this.space
        }
        this.started = true
        offsets[length] = offset
        sequence[length++] = meaning - 1
      } else if (meaning === GAP && this.started) {
        this.gapPending = true
        gapOffset = offset
      }
      if (codePoint > LAST_SINGLE_UNIT) offset++
    }
    return { sequence: sequence.subarray(0, length), offsets: offsets.subarray(0, length) }
  }

  /** Makes the next piece the start of another text. */
  endText(): void {
    this.started = false
    this.gapPending = false
  }

  private interpret(character: string): number {
    if (this.grows) {
      if (this.alphabet.length === MAX_ALPHABET_SIZE) {
        const limit = MAX_ALPHABET_SIZE.toLocaleString('en')
        throw new InputError(`The text has over ${limit} different characters. Give an alphabet.`)
      }
      return this.alphabet.push(character)
    }
    const [plain = character] = STRAIGHT_QUOTES[character] ?? withoutAccents(character)
    for (const form of [character, plain]) {
      for (const cased of [form, form.toLowerCase(), form.toUpperCase()]) {
        const index = this.alphabet.indexOf(cased)
        if (index >= 0) return index === this.space ? GAP : index + 1
      }
    }
    return this.space >= 0 && /[\s\p{Pd}]/u.test(character) ? GAP : SKIPPED
  }
}
