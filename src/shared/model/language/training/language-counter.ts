import type { Sections } from '../../sections'
import { storedCost } from '../cost'
import { BYTES_PER_HASHED_COST } from '../cost-hash'
import { gramDigits, gramRadix, gramTableOf } from '../gram-digits'
import { GRAM_ORDER, type StoredGrams } from '../gram-table'
import type { PlainAlphabet } from '../plain-alphabet'
import type { RareWordTables } from '../rare-words'
import { FIRST_WORD, FULL_STOP, NO_TOKEN, spacingIndex, TokenCursor, UNKNOWN_WORD } from '../tokens'
import { buildLexicon, buildPatterns } from './build-lexicon'
import { buildRareWords } from './build-rare-words'
import { buildWordModel } from './build-word-model'
import { GramCounter, SKIPPED } from './gram-counter'
import { GrowingArray } from './growing-array'
import type { WeightedStretch } from './sort-sightings'
import { TrigramCounts } from './trigram-counts'
import { trainVectors } from './vector-trainer'
import { WordCounter, type CountedWord } from './word-counter'

const MIN_DISTINCT_WORDS = 20
/** Longer runs of letters are data, not words. */
const MAX_WORD_LENGTH = 30
/** What a word takes in the lexicon and the pattern index, about, and their share of the tables. */
const BYTES_PER_WORD = 56
const VOCABULARY_SHARE = 0.5

const CODE_UNITS = 0x10000
const NO_CODE = -1

/** Counts text in one pass, over a known alphabet. */
export class LanguageCounter {
  private readonly cursor: TokenCursor
  private readonly spaced: GramCounter
  private readonly unspaced: GramCounter
  /** Many ciphers drop apostrophes, so lines are counted by turns without them and with them. */
  private readonly spacedDigits: Uint8Array[]
  private readonly unspacedDigits: Uint8Array
  private readonly words = new WordCounter()
  /** Marks by their tokens, and words by FIRST_WORD plus their ids. */
  private readonly stream = new GrowingArray()
  private readonly stretches: WeightedStretch[] = []
  private readonly spacings = new Float64Array(FIRST_WORD * FIRST_WORD * 2).fill(0.5)
  /** For each code unit met so far that has exactly one code, that code. */
  private readonly singleCodes = new Int8Array(CODE_UNITS).fill(NO_CODE)
  private codes = new Uint8Array(0)
  private lineCount = 0

  constructor(private readonly alphabet: PlainAlphabet) {
    this.cursor = new TokenCursor(alphabet)
    this.spaced = new GramCounter(gramRadix('spaced', alphabet))
    this.unspaced = new GramCounter(gramRadix('unspaced', alphabet))
    const digits = gramDigits('spaced', alphabet)
    this.spacedDigits = [digits.with(alphabet.apostrophe, SKIPPED), digits]
    this.unspacedDigits = digits.slice().fill(SKIPPED, alphabet.space)
  }

  add(text: string, weight: number): void {
    if (this.stretches.at(-1)?.weight !== weight) {
      this.stretches.push({ start: this.stream.length, weight })
    }
    for (const line of text.split('\n')) {
      const length = this.encode(line)
      if (length === 0) continue
      this.spaced.add(this.codes, length, this.spacedDigits[this.lineCount++ % 2], weight)
      this.unspaced.add(this.codes, length, this.unspacedDigits, weight)
      this.countTokens(length, weight)
    }
  }

  /** Codes a line with single spaces, one of them at its end, and returns its length. */
  private encode(line: string): number {
    const { alphabet, singleCodes } = this
    const { space } = alphabet
    // An ellipsis becomes three codes, the most of any character.
    if (this.codes.length <= 3 * line.length) this.codes = new Uint8Array(6 * line.length + 1)
    const { codes } = this
    let length = 0
    let previous = space
    for (let at = 0; at < line.length; at++) {
      const unit = line.charCodeAt(at)
      const single = singleCodes[unit]
      if (single !== NO_CODE) {
        if (previous !== space || single !== space) codes[length++] = previous = single
        continue
      }
      const spelling = alphabet.codesOf(unit)
      if (spelling.length === 1) singleCodes[unit] = spelling[0]
      for (const code of spelling) {
        if (previous !== space || code !== space) codes[length++] = previous = code
      }
    }
    if (previous !== space) codes[length++] = space
    return length
  }

  private countTokens(length: number, weight: number): void {
    const { cursor, codes, stream } = this
    let previous = NO_TOKEN
    cursor.open(codes, length)
    while (cursor.next()) {
      const { start, end, clitic } = cursor
      let { token } = cursor
      if (token === NO_TOKEN) {
        token =
          end - start > MAX_WORD_LENGTH
            ? UNKNOWN_WORD
            : FIRST_WORD + this.words.add(codes, start, end, clitic, weight)
      }
      if (previous !== NO_TOKEN && !clitic) {
        this.spacings[spacingIndex(previous, token, cursor.spacesBefore > 0)] += weight
      }
      stream.push((previous = token))
    }
    if (previous !== FULL_STOP) stream.push(FULL_STOP)
  }

  /** Makes words known without counting them, so that they teach spelling alone. */
  private enlist(wordList: string): void {
    const { cursor } = this
    for (const line of wordList.split('\n')) {
      const length = this.encode(line)
      cursor.open(this.codes, length)
      while (cursor.next()) {
        const { token, start, end, clitic } = cursor
        if (token === NO_TOKEN) this.words.add(this.codes, start, end, clitic, 0)
      }
    }
  }

  finish(maxBytes: number, wordList?: string): Sections | undefined {
    const met = this.words.list()
    if (met.length < MIN_DISTINCT_WORDS) return undefined
    if (wordList !== undefined) this.enlist(wordList)
    const words = wordList === undefined ? met : this.words.list()
    // Words met once stay out, so that the unknown word is as common as it is in new text.
    const vocabulary = met
      .filter(({ count }) => count > 1)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, (maxBytes * VOCABULARY_SHARE) / BYTES_PER_WORD)
    const spaced = this.spaced.finish()
    const unspaced = this.unspaced.finish()
    const spelling = this.countSpellings(words).finish()
    const { spacings } = this
    const stream = this.tokenStream(vocabulary)
    const tables = {
      letters: Int32Array.from(this.alphabet.letters, (letter) => letter.codePointAt(0) ?? 0),
      spacedContexts: spaced.contexts,
      spacedRows: spaced.rows,
      unspacedContexts: unspaced.contexts,
      unspacedRows: unspaced.rows,
      spellingContexts: spelling.contexts,
      spellingRows: spelling.rows,
      lexiconNodes: buildLexicon(vocabulary),
      ...buildPatterns(vocabulary),
      spacingCosts: Uint8Array.from(spacings, (count, index) =>
        storedCost(count / (count + spacings[index ^ 1]))
      ),
      ...(wordList !== undefined && {
        ...this.rareWordTables(words, vocabulary, spelling),
        ...trainVectors(stream, this.stretches, vocabulary.length)
      })
    }
    const usedBytes = Object.values(tables).reduce((total, table) => total + table.byteLength, 0)
    const maxEntries = (maxBytes - usedBytes) / BYTES_PER_HASHED_COST - vocabulary.length
    const counts = new TrigramCounts(stream, this.stretches, FIRST_WORD + vocabulary.length)
    return { ...tables, ...buildWordModel(counts, maxEntries) }
  }

  /** Each distinct word counts once, since an unknown word is like the rare ones. */
  private countSpellings(words: readonly CountedWord[]): GramCounter {
    const counter = new GramCounter(gramRadix('spelling', this.alphabet))
    const digits = gramDigits('spelling', this.alphabet)
    const boundaries = new Uint8Array(GRAM_ORDER - 1).fill(this.alphabet.space)
    for (const { letters } of words) {
      counter.add(boundaries, boundaries.length, digits, 0)
      counter.add(letters, letters.length, digits, 1)
      counter.add(boundaries, 1, digits, 1)
    }
    return counter
  }

  private rareWordTables(
    words: readonly CountedWord[],
    vocabulary: readonly CountedWord[],
    spelling: StoredGrams
  ): RareWordTables {
    const { alphabet } = this
    const known = new Set(vocabulary.map(({ id }) => id))
    return buildRareWords(
      words.map(({ letters }) => letters),
      words.filter(({ id }) => !known.has(id)).map(({ letters }) => letters),
      gramTableOf('spelling', alphabet, spelling)
    )
  }

  /** Turns the stream's words into their tokens. */
  private tokenStream(vocabulary: readonly CountedWord[]): Int32Array {
    const tokenOfWord = new Int32Array(this.words.size).fill(UNKNOWN_WORD)
    vocabulary.forEach(({ id }, rank) => (tokenOfWord[id] = FIRST_WORD + rank))
    const stream = this.stream.view()
    for (let at = 0; at < stream.length; at++) {
      if (stream[at] >= FIRST_WORD) stream[at] = tokenOfWord[stream[at] - FIRST_WORD]
    }
    return stream
  }
}
