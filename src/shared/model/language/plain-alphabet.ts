import { foldInto } from '../../text/fold'

/** A set of letters must fit the bits of one integer. */
export const MAX_LETTERS = 32

/** The punctuation that the models know. The first is the apostrophe. */
export const MARKS = `'.,!?:;-—"()[]/=&%$#@+_<>*`
export const DIGITS = '0123456789'

const TYPOGRAPHIC_FORMS: Readonly<Record<string, string>> = {
  '’': "'",
  '‘': "'",
  '`': "'",
  '´': "'",
  ʼ: "'",
  '“': '"',
  '”': '"',
  '„': '"',
  '«': '"',
  '»': '"',
  '–': '—',
  '―': '—',
  '‐': '-',
  '‑': '-',
  '…': '...',
  '¿': '(',
  '¡': '('
}
const INVISIBLE = /[\p{M}\p{Cf}]/u
const SPACE = /\s/

/** Numbers every character of a plaintext: the letters, then the space, the marks and the digits. */
export class PlainAlphabet {
  readonly characters: readonly string[]
  readonly letterCount: number
  readonly space: number
  readonly apostrophe: number
  readonly firstDigit: number
  private readonly codesByPoint: (readonly number[] | undefined)[] = []

  constructor(readonly letters: string) {
    this.characters = [...letters, ' ', ...MARKS, ...DIGITS]
    this.letterCount = [...letters].length
    this.space = this.letterCount
    this.apostrophe = this.space + 1
    this.firstDigit = this.apostrophe + MARKS.length
  }

  /** The codes that spell a code point: none if it is invisible, and several for ß or an ellipsis. */
  codesOf(codePoint: number): readonly number[] {
    return (this.codesByPoint[codePoint] ??= this.spell(String.fromCodePoint(codePoint)))
  }

  encode(text: string): number[] {
    const codes: number[] = []
    for (const character of text) codes.push(...this.codesOf(character.codePointAt(0) ?? 0))
    return codes
  }

  private spell(character: string): number[] {
    if (INVISIBLE.test(character)) return []
    if (SPACE.test(character)) return [this.space]
    const anyOtherMark = this.firstDigit - 1
    return Array.from(TYPOGRAPHIC_FORMS[character] ?? foldInto(this.letters, character), (part) => {
      const code = this.characters.indexOf(part)
      return code < 0 ? anyOtherMark : code
    })
  }
}
