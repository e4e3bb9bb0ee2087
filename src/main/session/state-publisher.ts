import { isDeepStrictEqual } from 'node:util'
import { EMPTY_STATE, type SolveState } from '@shared/puzzle/solve-state'

/** A new text is usually readable within this time, and then the board never goes blank. */
const FIRST_ANSWER_MILLISECONDS = 150

/** Keeps the window's copy of the state up to date, sending only the fields that differ. */
export class StatePublisher {
  private sent = EMPTY_STATE
  private timer?: NodeJS.Timeout

  constructor(
    private readonly read: () => SolveState,
    private readonly send: (patch: Partial<SolveState>) => void
  ) {}

  /** The whole state, for a new window. */
  snapshot(): SolveState {
    return (this.sent = this.read())
  }

  publish(): void {
    const state = this.read()
    if (this.isWorthWaiting(state)) {
      this.timer ??= setTimeout(() => this.sendChanges(this.read()), FIRST_ANSWER_MILLISECONDS)
    } else {
      this.sendChanges(state)
    }
  }

  /** Whether a new text has nothing but noise to show yet, which would only flash past. */
  private isWorthWaiting({ run, answer, ciphertext }: SolveState): boolean {
    if (run.status !== 'running') return false
    const isNewText = ciphertext?.text !== this.sent.ciphertext?.text
    return !answer || (isNewText && run.speed === null && answer.verdict === 'unsolved')
  }

  private sendChanges(state: SolveState): void {
    clearTimeout(this.timer)
    this.timer = undefined
    const changes = Object.entries(state).filter(
      ([field, value]) => !isDeepStrictEqual(value, this.sent[field as keyof SolveState])
    )
    this.sent = state
    if (changes.length > 0) this.send(Object.fromEntries(changes))
  }
}
