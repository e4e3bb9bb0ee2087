import { InputError } from '../../input-error'
import type { Language } from '../../model/language/language'
import type { Clue } from '../../text/clues'
import { normaliseText } from '../../text/read'
import { encipheredText, withMarks, type Span, type Stretch } from '../../text/spans'
import { plaintextOf } from '../answer/plaintext'
import { Objections } from '../hypotheses/objections'
import type { PlainModels } from '../hypotheses/plain-models'
import { clearBeforeCode } from '../peeling/find-layers'
import type { Question } from '../question'
import type { Rounds } from '../race/heats'
import { Purse } from '../race/purse'
import { Race, type RaceOptions } from '../race/race'
import { isConvincing } from '../race/stopping'
import { clearBits, screenAgainst, screenForClear } from './clear-text'
import { Division } from './division'
import { hintsIn } from './hints'

/** A stray line cannot mislead the key of a longer text, and is reported if it does not read. */
const MAX_RESCREENED_LENGTH = 5000
/** A hint is believed unless it makes the text this much dearer. */
const HINT_BITS = 14

/** Explains a paste without its clues: finds its spans, and races each. */
export class Survey {
  /** The best explanation so far: a race for each span, in order. */
  races: readonly Race[]
  private readonly text: string
  /** The clear stretches that have been raced, each as a string. */
  private readonly tried = new Set<string>()
  private readonly isScreeningSure: boolean
  private readonly purse: Purse

  /** Throws an InputError if the text or the settings allow no search. */
  constructor(
    private readonly question: Question,
    private readonly models: PlainModels,
    private readonly language: Language
  ) {
    const purse = (this.purse = new Purse(question.settings.effort))
    const text = (this.text = normaliseText(question.text))
    const screening = screenForClear(text, language)
    const title = clearBeforeCode(text, language, screening.clear.length > 0)
    const { clear, isSure } = title ? { clear: title, isSure: true } : screening
    const screened = clear.length > 0 ? this.untried(clear) : undefined
    this.isScreeningSure = isSure
    this.races = [
      screened ?? new Race(this.unscreened(), { settings: question.settings }, models, { purse })
    ]
  }

  rounds(): Rounds {
    return this.purse.paying(this.explainPaste())
  }

  private *explainPaste(): Rounds {
    this.races = yield* this.explain(this.races[0])
    if (!this.isScreeningSure) yield* this.challenge([])
    const suspected = this.rescreen()
    if (suspected) yield* this.challenge(suspected)
    const hinted: Race[] = []
    for (const race of this.races) hinted.push(yield* this.withHints(race))
    this.races = hinted
  }

  /** The paste with nothing in clear but what the user marked. */
  private unscreened(): Span {
    const span = this.spanWith([])
    if (span.clear.length > 0 && !encipheredText(span).trim()) {
      throw new InputError('All of the text is marked as being in clear.')
    }
    return span
  }

  private spanWith(clear: readonly Stretch[]): Span {
    const { text, question } = this
    const span = { text, clear: withMarks(clear, question.marks ?? [], text.length) }
    this.tried.add(JSON.stringify(span.clear))
    return span
  }

  private raceOn(span: Span, clues?: readonly Clue[], options?: RaceOptions): Race | undefined {
    const question = { settings: this.question.settings, clues }
    return new Objections().attempt(
      () => new Race(span, question, this.models, { ...options, purse: this.purse })
    )
  }

  /** A race with these stretches in clear, unless there has been one. */
  private untried(clear: readonly Stretch[]): Race | undefined {
    const count = this.tried.size
    const span = this.spanWith(clear)
    return this.tried.size > count ? this.raceOn(span) : undefined
  }

  private explain(whole: Race): Rounds<Race[]> {
    return new Division((span) => this.raceOn(span), this.purse).explain(whole)
  }

  /** Races the paste with other stretches in clear, and takes that explanation if it is shorter. */
  private *challenge(clear: readonly Stretch[]): Rounds {
    const race = this.purse.isEmpty ? undefined : this.untried(clear)
    if (!race) return
    const [{ winner }] = this.races
    // A convincing reading is not overturned by a far-fetched one.
    const leader = winner && isConvincing(winner) ? yield* race.glance() : undefined
    if (leader && this.bitsOf([race]) >= this.bitsOf(this.races)) return
    const races = yield* this.explain(race)
    if (this.bitsOf(races) < this.bitsOf(this.races)) this.races = races
  }

  private bitsOf(races: readonly Race[]): number {
    return races.reduce((total, { span, leader }) => {
      const languages = new Set([this.language, leader?.hypothesis.model.language ?? this.language])
      const costs = Array.from(languages, (language) => clearBits(span, language))
      return total + (leader?.bits ?? Infinity) + Math.min(...costs)
    }, 0)
  }

  /** The stretches that read no worse as they stand than under the key, where it keeps the text's words. */
  private rescreen(): Stretch[] | undefined {
    const [{ span, winner }, ...others] = this.races
    if (others.length > 0 || !winner?.best || span.text.length > MAX_RESCREENED_LENGTH)
      return undefined
    const { hypothesis } = winner
    const { text, split } = hypothesis.specimen.ciphertext
    const hasAsides = /\S\s*\n\s*\S|\s[-–—―~([]/.test(text)
    if (!hasAsides || text !== span.text || split.spaces !== 'words') return undefined
    const { plaintext } = plaintextOf(hypothesis, winner.best.key)
    if (plaintext.length !== text.length) return undefined
    return screenAgainst(span, plaintext, hypothesis.model.language ?? this.language)
  }

  /** Makes a pin of each hint in a span's clear text that its ciphertext bears out. */
  private *withHints(first: Race): Rounds<Race> {
    let race = first
    for (const ways of first.winner ? hintsIn(first.winner.hypothesis.specimen.ciphertext) : []) {
      const free = race
      let limit = (free.winner?.bits ?? Infinity) + HINT_BITS
      for (const hint of ways) {
        const hinted = this.raceOn(free.span, [...free.hints, hint], { free, isHinted: true })
        const winner = hinted && (yield* hinted.glance())
        if (hinted && winner && winner.bits < limit) [race, limit] = [hinted, winner.bits]
      }
      if (race !== free) yield* race.rounds()
    }
    return race
  }
}
