import { z } from 'zod'
import { InputError } from '../../input-error'
import { sum } from '../matrix/rows'
import type { Sections } from '../sections'
import { probabilityOf } from './cost'
import { gramTableOf, type GramStyle } from './gram-digits'
import type { GramTable } from './gram-table'
import { Lexicon } from './lexicon'
import { numberWordsOf, type NumberWord } from './number-words'
import { PatternIndex } from './pattern-index'
import { MAX_LETTERS, PlainAlphabet } from './plain-alphabet'
import { RareWords } from './rare-words'
import { WordModel } from './word-model'
import { WordVectors } from './word-vectors'

const bytes = z.instanceof(Uint8Array)
const integers = z.instanceof(Int32Array)

const tablesSchema = z.object({
  letters: integers.refine(({ length }) => length > 0 && length <= MAX_LETTERS),
  spacedContexts: integers,
  spacedRows: bytes,
  unspacedContexts: integers,
  unspacedRows: bytes,
  spellingContexts: integers,
  spellingRows: bytes,
  lexiconNodes: integers,
  patternHashes: integers,
  patternStarts: integers,
  entryTokens: integers,
  entryLetterSets: integers,
  entryHeads: integers,
  entryTails: integers,
  frequencyCosts: bytes,
  unigramCosts: bytes,
  backoffCosts: bytes,
  pauseCosts: bytes,
  resumeCosts: bytes,
  spacingCosts: bytes,
  hashedCosts: integers
})

/** Only a model with room to spare has these. */
const reviewSchema = z.object({
  longSpellingCosts: integers,
  listedWords: bytes,
  sayingVectors: bytes,
  wantingVectors: bytes,
  vectorGates: z.instanceof(Float64Array)
})

/** Models that are too slow to search with, but can tell the likeliest readings apart. */
export interface Reviewers {
  readonly rareWords: RareWords
  readonly vectors: WordVectors
}

/** What the solver knows of a language: its letters, its words, and how each follows another. */
export class Language {
  readonly letters: string
  readonly alphabet: PlainAlphabet
  readonly spaced: GramTable
  readonly unspaced: GramTable
  readonly spelling: GramTable
  readonly lexicon: Lexicon
  readonly patterns: PatternIndex
  readonly words: WordModel
  readonly numberWords: readonly NumberWord[]
  readonly reviewers?: Reviewers
  readonly letterFrequencies: Float64Array

  constructor(sections: Sections) {
    const { data: tables } = tablesSchema.safeParse(sections)
    if (!tables)
      throw new InputError('The model is damaged: it lacks a table that the solver needs.')

    this.letters = String.fromCodePoint(...tables.letters)
    const alphabet = (this.alphabet = new PlainAlphabet(this.letters))
    const grams = (style: GramStyle): GramTable =>
      gramTableOf(style, alphabet, {
        contexts: tables[`${style}Contexts`],
        rows: tables[`${style}Rows`]
      })
    this.spaced = grams('spaced')
    this.unspaced = grams('unspaced')
    this.spelling = grams('spelling')
    this.lexicon = new Lexicon(tables.lexiconNodes)
    this.patterns = new PatternIndex(tables)
    this.numberWords = numberWordsOf(alphabet, this.lexicon, tables.frequencyCosts)
    this.words = new WordModel(tables, this.numberWords)
    const { data: review } = reviewSchema.safeParse(sections)
    this.reviewers = review && {
      rareWords: new RareWords(review, this.spelling),
      vectors: new WordVectors(review)
    }

    const letterCosts = this.unspaced.letterCosts.subarray(0, alphabet.letterCount)
    const weights = Float64Array.from(letterCosts, probabilityOf)
    const total = sum(weights)
    this.letterFrequencies = weights.map((weight) => weight / total)
  }
}
