import type { ModelSource } from '../model/model'
import { parseClues } from '../text/clues'
import { normaliseText } from '../text/read'
import type { Answer, ChainView, WordChoice } from './answer/answer'
import { Report } from './answer/report'
import { Objections } from './hypotheses/objections'
import { PlainModels } from './hypotheses/plain-models'
import { differOnlyInClues, type Question } from './question'
import type { Contender } from './race/contender'
import { Encore } from './race/encore'
import type { Activity } from './race/long-search'
import type { Rounds } from './race/heats'
import { Purse } from './race/purse'
import { Race } from './race/race'
import { withHints } from './spans/hints'
import { shareClues, sureToShareKey } from './spans/share-clues'
import { Survey } from './spans/survey'
import { Pump } from './workers/pump'
import type { ChainWorker } from './workers/worker'

export interface SearchOptions {
  readonly workers: readonly ChainWorker[]
  readonly models: ModelSource
  /**
   * The search before this one. If only clues differ, what it found without them is not sought
   * again, and chains that were being watched go on from where they stand.
   */
  readonly previous?: Search
  /** Whether the chains should start from noise, and reach the answer by steps that can be seen. */
  readonly watch?: boolean
  /** Whether every chain should run, even once the answer is settled without them. */
  readonly everyChain?: boolean
}

interface Stage {
  readonly races: readonly Race[]
  readonly pump: Pump
}

/**
 * The coordinator of one solve. It explains the paste without its clues, and then brings those in.
 * Its host pulls it a round at a time, and it has no clock, so the same question always gets the
 * same answer, whatever was asked before.
 */
export class Search {
  private readonly models: PlainModels
  private readonly workers: readonly ChainWorker[]
  private readonly watch: boolean
  private readonly everyChain: boolean
  private readonly watched?: Contender
  /** A bare matrix has no use for a survey, since it can tell no hypothesis from another. */
  private readonly free?: { readonly survey: Survey; readonly pump: Pump }
  private clued?: Stage
  /** A first look under the clues, to show while a long survey goes on. */
  private readonly interim?: Stage
  private after?: { readonly encore: Encore; readonly pump: Pump }
  private readonly report: Report

  /** Throws an InputError if the text, the settings or the clues allow no search. */
  constructor(
    private readonly question: Question,
    { workers, models, previous, watch = false, everyChain = false }: SearchOptions
  ) {
    const kin = previous && differOnlyInClues(previous.question, question) ? previous : undefined
    this.models = kin?.models ?? new PlainModels(question.settings, models, question.text)
    this.workers = workers
    this.watch = watch
    this.everyChain = everyChain
    this.watched = kin?.watch ? (kin.report.mainLeader(kin.races) ?? kin.watched) : undefined
    this.report = new Report(question.settings.effort)
    const { language } = this.models.first
    if (kin?.free) this.free = kin.free
    else if (language) {
      const survey = new Survey(question, this.models, language)
      this.free = { survey, pump: new Pump(survey.rounds()) }
    }
    this.bringInClues()
    if (!this.clued) {
      this.tryClues()
      this.interim = new Objections().attempt(() => this.glanceAtClues())
    }
    this.callEncore()
  }

  get done(): boolean {
    return this.pump?.done ?? true
  }

  /** Runs one round: of some milliseconds or, once there are chains to watch, of `steps` steps. */
  async advance(steps?: number): Promise<void> {
    const { pump } = this
    const contender = pump?.contenders.at(0)
    const isWinner = this.races.some(({ winner }) => winner === contender)
    // Once every watched chain has arrived, there is no more to see, and the rest goes at full speed.
    const hasArrived = this.watch && contender?.hasRestarted
    await pump?.advance(this.workers, isWinner && !hasArrived ? steps : undefined)
    this.bringInClues()
    this.callEncore()
  }

  /** Runs to the end. */
  async finish(): Promise<Answer> {
    while (!this.done) await this.advance()
    const answer = this.answer()
    if (!answer) throw new Error('The search ended without a key.')
    return answer
  }

  answer(): Answer | undefined {
    return this.report.answer(this.races)
  }

  /** What a long search is trying, while there is one. */
  activity(): Activity | undefined {
    const races = this.clued?.races ?? this.free?.survey.races
    return races?.find(({ activity }) => activity)?.activity
  }

  chains(): ChainView[] {
    return this.report.chains(this.races, this.done, this.after?.encore.chains)
  }

  /** A chain's whole text, as it stands. */
  chainText(index: number): string {
    return this.report.chainText(this.races, index, this.after?.encore.chains)
  }

  /** The words that positions `start` to `end` (exclusive) could be, likeliest first. */
  suggestWords(start: number, end: number): WordChoice[] {
    return this.report.suggestWords(this.races, { start, end })
  }

  private get pump(): Pump | undefined {
    const interim = this.interim?.pump.done ? undefined : this.interim
    return (this.after ?? this.clued ?? interim ?? this.free)?.pump
  }

  /** The races to show. A survey's are not for those who want to see the text come out of noise. */
  private get races(): readonly Race[] {
    return (
      (this.clued ?? this.interim)?.races ?? (this.watch ? [] : (this.free?.survey.races ?? []))
    )
  }

  private callEncore(): void {
    const winner = this.everyChain && this.done && !this.after && this.report.mainLeader(this.races)
    if (!winner) return
    const encore = new Encore(winner, this.question.settings.chains)
    this.after = { encore, pump: new Pump(encore.rounds()) }
  }

  /** Refuses clues that no hypothesis could obey, without waiting for the survey. */
  private tryClues(): void {
    const { settings, clues = [] } = this.question
    const [{ span }] = this.free?.survey.races ?? []
    if (clues.length > 0) new Race(span, { settings, clues: sureToShareKey(clues) }, this.models)
  }

  private get hasClues(): boolean {
    const { clues = [], crib } = this.question
    return clues.length > 0 || Boolean(crib?.trim())
  }

  private get rules(): Omit<Question, 'text'> {
    const { settings, clues = [], crib } = this.question
    return { settings, clues, crib: crib?.trim() || undefined }
  }

  private glanceAtClues(): Stage | undefined {
    const { free, watch, report } = this
    if (!free || watch || !this.hasClues || !report.answer(free.survey.races)) return undefined
    const frees = free.survey.races
    const races = this.cluedRaces(frees)
    const rounds = function* (): Rounds {
      for (const race of races) if (!frees.includes(race)) yield* race.glance()
    }
    return { races, pump: new Pump(rounds(), free.pump.id) }
  }

  private bringInClues(): void {
    const { question, rules, models, free, watch, watched } = this
    if (this.clued || free?.pump.done === false) return
    if (free && !watch && !this.hasClues) return
    const purse = new Purse(question.settings.effort)
    const races = free
      ? this.cluedRaces(free.survey.races, purse)
      : [
          new Race({ text: normaliseText(question.text), clear: [] }, rules, models, {
            watch,
            watched
          })
        ]
    const rounds = function* (): Rounds {
      for (const race of races) if (!race.winner) yield* race.rounds()
    }
    this.clued = { races, pump: new Pump(purse.paying(rounds())) }
  }

  /** A span keeps its free race unless it has clues. The longest gets the crib, and is the one watched. */
  private cluedRaces(frees: readonly Race[], purse?: Purse): Race[] {
    const { rules, models, watch, watched, report } = this
    const main = report.mainLeader(frees)
    const boards = report.boards(frees)
    const shares = shareClues(rules.clues ?? [], boards)
    return frees.map((free, index) => {
      const { span, leader, hints } = free
      const [own, board] = [shares[index], boards[index]]
      const clues = hints.length > 0 ? withHints(parseClues(own, board), hints, board) : own
      if (leader === main)
        return new Race(span, { ...rules, clues }, models, { free, purse, watch, watched })
      return own.length > 0
        ? new Race(span, { settings: rules.settings, clues }, models, { free, purse })
        : free
    })
  }
}
