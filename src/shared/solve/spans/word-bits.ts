import { COST_PER_BIT } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import { CLITIC_ROOT, WORD_ROOT } from '../../model/language/lexicon'
import { FULL_STOP, NO_TOKEN, UNKNOWN_WORD } from '../../model/language/tokens'
import { spellingCost } from '../../scoring/words/spelling'

/** A letter of a cipher whose key is unknown, and the length of its word. */
const NOISE_LETTER_BITS = 4.5
const NOISE_WORD_BITS = 2.8
/** A lone letter may be an initial, or what a clue speaks of. */
const LONE_LETTER_BITS = 8.5
const MAX_WORD_LENGTH = 64

/** Reads the words of a text one chunk after another, as language and as noise. */
export class WordBits {
  /** Of the last chunk. Characters that are no letters of the language cost nothing. */
  asLanguage = 0
  asNoise = 0
  letterCount = 0
  private previous = FULL_STOP
  private readonly word = new Uint8Array(MAX_WORD_LENGTH)

  constructor(private readonly language: Language) {}

  read(chunk: string): this {
    const { alphabet } = this.language
    this.asLanguage = this.asNoise = this.letterCount = 0
    let length = 0
    let isClitic = false
    for (let at = 0; at < chunk.length; at++) {
      const code = alphabet.codesOf(chunk.charCodeAt(at)).at(0) ?? alphabet.space
      if (code < alphabet.letterCount) this.word[length++] = code
      if (code < alphabet.letterCount && length < MAX_WORD_LENGTH) continue
      if (length > 0) this.addWord(length, isClitic)
      isClitic = length > 0 && code === alphabet.apostrophe
      length = 0
    }
    if (length > 0) this.addWord(length, isClitic)
    return this
  }

  private addWord(length: number, isClitic: boolean): void {
    const { lexicon, spelling, words } = this.language
    const { frequencyCosts } = words.tables
    const token = lexicon.token(
      lexicon.walk(isClitic ? CLITIC_ROOT : WORD_ROOT, this.word, 0, length)
    )
    const cost =
      token === NO_TOKEN
        ? frequencyCosts[UNKNOWN_WORD] + spellingCost(spelling, this.word, 0, length)
        : Math.min(frequencyCosts[token], words.bigramCost(this.previous, token))
    this.previous = token === NO_TOKEN ? UNKNOWN_WORD : token
    this.asLanguage += Math.min(cost / COST_PER_BIT, length === 1 ? LONE_LETTER_BITS : Infinity)
    this.asNoise += NOISE_WORD_BITS + NOISE_LETTER_BITS * length
    this.letterCount += length
  }
}
