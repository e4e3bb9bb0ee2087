import { MARKS, type PlainAlphabet } from './plain-alphabet'

// The word model's tokens: an unknown word, a number, each mark, and then the words by frequency.
export const NO_TOKEN = -1
export const UNKNOWN_WORD = 0
export const NUMBER = 1
const FIRST_MARK = 2
export const FIRST_WORD = FIRST_MARK + MARKS.length

export function markToken(mark: string): number {
  return FIRST_MARK + MARKS.indexOf(mark)
}

export function isMark(token: number): boolean {
  return token >= FIRST_MARK && token < FIRST_WORD
}

/** Also the context of a text's first word. */
export const FULL_STOP = markToken('.')
const HYPHEN = markToken('-')
const DASH = markToken('—')

/** For spacing, all words are alike: they take the unknown word's place. */
export function spacingIndex(previous: number, token: number, spaced: boolean): number {
  const left = previous < FIRST_WORD ? previous : UNKNOWN_WORD
  const right = token < FIRST_WORD ? token : UNKNOWN_WORD
  return (left * FIRST_WORD + right) * 2 + (spaced ? 1 : 0)
}

/** Steps through coded text a token at a time, allocating nothing. */
export class TokenCursor {
  start = 0
  end = 0
  spacesBefore = 0
  /** The token of a mark or number. A word has NO_TOKEN, and is for the caller to look up. */
  token = NO_TOKEN
  /** Whether the word hangs on the one before by an apostrophe, as the t of don't. */
  clitic = false
  private codes: Uint8Array = new Uint8Array(0)
  private length = 0

  constructor(private readonly alphabet: PlainAlphabet) {}

  open(codes: Uint8Array, length: number): void {
    this.codes = codes
    this.length = length
    this.end = 0
  }

  /** Moves to the next token. False at the end, where `spacesBefore` counts trailing spaces. */
  next(): boolean {
    const { codes, length } = this
    const { space, apostrophe, firstDigit } = this.alphabet
    let at = this.end
    while (at < length && codes[at] === space) at++
    this.spacesBefore = at - this.end
    if (at === length) return false

    this.clitic =
      codes[at] === apostrophe &&
      at > 0 &&
      codes[at - 1] < space &&
      at + 1 < length &&
      codes[at + 1] < space
    if (this.clitic) at++
    this.start = at
    const first = codes[at++]
    if (first < space) {
      while (at < length && codes[at] < space) at++
      this.token = NO_TOKEN
    } else if (first >= firstDigit) {
      while (at < length && codes[at] >= firstDigit) at++
      this.token = NUMBER
    } else {
      this.token = FIRST_MARK + first - apostrophe
      if (this.token === HYPHEN && at < length) {
        // Typewriters write a dash as two hyphens, or as one before a space.
        const doubled = codes[at] === first
        if (doubled || codes[at] === space) this.token = DASH
        if (doubled) at++
      }
    }
    this.end = at
    return true
  }
}
