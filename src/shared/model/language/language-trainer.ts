import type { Sections } from '../sections'
import { PlainAlphabet } from './plain-alphabet'
import { commonestLetters } from './training/commonest-letters'
import { LanguageCounter } from './training/language-counter'

export interface LanguageTrainerOptions {
  /** The language's letters. By default, the commonest in the opening of the text. */
  readonly letters?: string
  /** About the most that the tables may take. */
  readonly maxBytes?: number
  /** Words and names beyond the text's. With these, the reviewers are trained too, which is slow. */
  readonly wordList?: string
}

const DEFAULT_MAX_BYTES = 10_000_000
/** Enough text to show which letters a language has. */
const OPENING_LENGTH = 200_000

/** Counts the tables of a `Language` from text that arrives in whole lines. */
export class LanguageTrainer {
  private counter?: LanguageCounter
  private readonly opening: { text: string; weight: number }[] = []
  private openingLength = 0

  constructor(private readonly options: LanguageTrainerOptions = {}) {}

  add(text: string, weight = 1): void {
    if (this.counter) {
      this.counter.add(text, weight)
      return
    }
    this.opening.push({ text, weight })
    this.openingLength += text.length
    if (this.openingLength >= OPENING_LENGTH) this.startCounting()
  }

  /** Undefined if the text has too few words for the solver to use. Call it once. */
  finish(): Sections | undefined {
    const counter = this.counter ?? this.startCounting()
    return counter.finish(this.options.maxBytes ?? DEFAULT_MAX_BYTES, this.options.wordList)
  }

  private startCounting(): LanguageCounter {
    const letters =
      this.options.letters ??
      commonestLetters(this.opening.map(({ text }) => text.slice(0, OPENING_LENGTH)).join(''))
    const counter = (this.counter = new LanguageCounter(new PlainAlphabet(letters)))
    for (const { text, weight } of this.opening.splice(0)) counter.add(text, weight)
    return counter
  }
}
