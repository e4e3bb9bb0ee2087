import { isDeepStrictEqual } from 'node:util'
import { EMPTY_STATE, type SolveState } from '@shared/puzzle/solve-state'

/** A new text's first answer usually comes within this time, and then the board never goes blank. */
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
    if (state.run.status === 'running' && !state.answer) {
      this.timer ??= setTimeout(() => this.sendChanges(this.read()), FIRST_ANSWER_MILLISECONDS)
    } else {
      this.sendChanges(state)
    }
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
