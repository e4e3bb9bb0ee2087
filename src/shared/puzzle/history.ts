/** States in the order that they were made, and the place of the present one among them. */
export interface History<State> {
  readonly states: readonly State[]
  readonly place: number
}

export const MAX_UNDO_STEPS = 1000

export function startHistory<State>(first: State): History<State> {
  return { states: [first], place: 0 }
}

export function present<State>({ states, place }: History<State>): State {
  return states[place]
}

export function canUndo({ place }: History<unknown>): boolean {
  return place > 0
}

export function canRedo({ states, place }: History<unknown>): boolean {
  return place < states.length - 1
}

export function undo<State>(history: History<State>): History<State> {
  return canUndo(history) ? { ...history, place: history.place - 1 } : history
}

export function redo<State>(history: History<State>): History<State> {
  return canRedo(history) ? { ...history, place: history.place + 1 } : history
}

/** Changes the present without making a step of undo. */
export function amend<State>({ states, place }: History<State>, state: State): History<State> {
  return { states: states.with(place, state), place }
}

/**
 * Makes a step. `weigh` gives the share of the memory budget that a state holds beyond what it
 * shares with the one after it. The oldest are forgotten once the budget is spent, but never the
 * state just left.
 */
export function record<State>(
  history: History<State>,
  next: State,
  weigh: (state: State, after: State) => number = () => 0
): History<State> {
  const states = [...history.states.slice(0, history.place + 1), next]
  let oldest = states.length - 2
  let spent = 0
  while (oldest > 0 && states.length - oldest <= MAX_UNDO_STEPS) {
    spent += weigh(states[oldest - 1], states[oldest])
    if (spent > 1) break
    oldest--
  }
  return { states: states.slice(oldest), place: states.length - oldest - 1 }
}
