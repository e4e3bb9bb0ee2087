/** A first-order Markov model. Plain data, so it can cross processes. */
export interface TransitionMatrix {
  readonly alphabet: readonly string[]
  /** Row by row: entry `i × size + j` is the probability that symbol j follows symbol i. */
  readonly probabilities: Float64Array
}
