import { type RunState, type Speed, WATCHED_STEPS } from '@shared/puzzle/solve-state'
import type { Answer, ChainView } from '@shared/solve/answer/answer'
import type { Search } from '@shared/solve/search'
import { describeFailure } from '../describe-failure'

export interface Progress {
  readonly answer?: Answer
  readonly chains: readonly ChainView[]
}

/** Thirty reports a second look continuous. */
const REPORT_MILLISECONDS = 33
/** A search that has run long changes seldom, and drawing it takes a core from the chains. */
const SLOWEST_REPORT_MILLISECONDS = 500
const REPORT_SHARE_OF_RUN = 0.25
/** An answer for a long text is dear, so the search gets this many times as long as reporting took. */
const SEARCH_TO_REPORT_RATIO = 4

/** Gives a search, which has no clock, its pace: it pulls rounds, pauses, and reports now and then. */
export class SearchRunner {
  search?: Search
  private status: RunState['status'] = 'idle'
  private speed: Speed = null
  private problem?: string
  /** Rounds to run although paused. */
  private owedRounds = 0
  private begunAt = 0
  private nextReportAt = 0
  private isDriving = false
  private wake?: () => void

  /** `onChange` gets no progress when only the state has changed. */
  constructor(private readonly onChange: (progress?: Progress) => void) {}

  get state(): RunState {
    const { status, speed, problem } = this
    return { status, speed, problem, activity: this.search?.activity() }
  }

  /** Takes over from the current search. A pause may be kept; the new chains then take one round. */
  start(search: Search | undefined, { keepPause }: { keepPause: boolean }): void {
    const isPaused = keepPause && this.status === 'paused'
    this.search = search
    this.problem = undefined
    this.begunAt = performance.now()
    this.nextReportAt = 0
    this.owedRounds = Number(isPaused)
    this.status = search ? (isPaused ? 'paused' : 'running') : 'idle'
    void this.drive()
  }

  /** Takes effect from the next round, and tells nobody. */
  setSpeed(speed: Speed): void {
    this.speed = speed
    this.wake?.()
  }

  togglePause(): void {
    this.moveTo(this.status === 'paused' ? 'running' : 'paused')
  }

  step(): void {
    this.owedRounds++
    this.moveTo('paused')
  }

  stop(): void {
    this.moveTo('stopped')
  }

  goOn(): void {
    if (this.status !== 'stopped') return
    this.status = 'running'
    void this.drive()
  }

  get isUnfinished(): boolean {
    return this.status === 'running' || this.status === 'paused'
  }

  get mayGoOn(): boolean {
    return this.isUnfinished || this.status === 'stopped'
  }

  private moveTo(status: RunState['status']): void {
    if (!this.isUnfinished) return
    this.status = status
    this.onChange()
    void this.drive()
  }

  private async drive(): Promise<void> {
    this.wake?.()
    if (this.isDriving) return
    this.isDriving = true
    while (this.status === 'running' || (this.status === 'paused' && this.owedRounds > 0)) {
      const { search } = this
      if (!search) break
      try {
        await this.runRound(search)
      } catch (error) {
        if (search !== this.search) continue
        this.problem = describeFailure(error)
        this.status = 'failed'
        this.onChange()
      }
    }
    this.isDriving = false
  }

  private async runRound(search: Search): Promise<void> {
    const startedAt = performance.now()
    const isWatched = this.speed !== null || this.status === 'paused'
    await search.advance(isWatched ? WATCHED_STEPS : undefined)
    if (search !== this.search) return

    if (search.done) this.status = 'finished'
    // Until the kind of cipher is chosen there is nothing to watch, so those rounds do not count.
    else if (isWatched && search.chains().length === 0) return
    this.owedRounds = Math.max(0, this.owedRounds - 1)
    if (this.status !== 'running' || performance.now() >= this.nextReportAt) this.report(search)
    if (this.status === 'running' && this.speed !== null) {
      await this.rest(startedAt + 1000 / this.speed - performance.now())
    }
  }

  private report(search: Search): void {
    const startedAt = performance.now()
    const answer = search.answer()
    this.onChange({ answer, chains: search.chains() })
    const cost = performance.now() - startedAt
    const runTime = this.speed === null ? startedAt - this.begunAt : 0
    const ease = Math.min(SLOWEST_REPORT_MILLISECONDS, runTime * REPORT_SHARE_OF_RUN)
    const wait = Math.max(REPORT_MILLISECONDS, ease, cost * SEARCH_TO_REPORT_RATIO)
    if (answer) this.nextReportAt = performance.now() + wait
  }

  /** Waits, unless a pin or a control comes first. */
  private rest(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.max(0, milliseconds))
      this.wake = () => {
        clearTimeout(timer)
        resolve()
      }
    })
  }
}
