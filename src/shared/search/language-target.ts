import type { GramTable } from '../model/language/gram-table'
import type { Language } from '../model/language/language'
import { decode, type Key, type Problem } from './problem'
import type { Target } from './run'
import { SpacedScorer } from './spaced-scorer'
import { UnspacedScorer } from './unspaced-scorer'

/** The posterior over keys under a language's word model. A family supplies the prior. */
export abstract class LanguageTarget implements Target {
  readonly work: number
  /** The letter model that suits the text's spacing. */
  protected readonly grams: GramTable
  private readonly scorer: SpacedScorer | UnspacedScorer
  private readonly plain: Uint8Array

  constructor(
    protected readonly problem: Problem,
    protected readonly language: Language
  ) {
    const isUnspaced = problem.spaces === 'ignored'
    this.grams = isUnspaced ? language.unspaced : language.spaced
    this.scorer = isUnspaced
      ? new UnspacedScorer(language)
      : new SpacedScorer(language, problem.spaces === 'enciphered')
    this.plain = new Uint8Array(problem.cells.length)
    this.work = problem.cells.length * (isUnspaced ? 16 : 4)
  }

  abstract keyCost(key: Key): number

  cost(key: Key): number {
    decode(this.problem.cells, key, this.plain)
    return this.keyCost(key) + this.scorer.cost(this.plain)
  }

  roughCost(key: Key): number {
    decode(this.problem.cells, key, this.plain)
    return this.grams.cost(this.plain)
  }
}
