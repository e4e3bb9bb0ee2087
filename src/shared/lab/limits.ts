// Each limit keeps the worst case to a few seconds. docs/lab.md lists them.
import { InputError } from '../input-error'

export const MAX_TRAINING_BYTES = 2_000_000_000
/** Words are counted from this many characters, which are enough to fill the solver's tables. */
export const MAX_WORD_TRAINING_LENGTH = 20_000_000
/** Longer training text belongs in a file, which is streamed. */
export const MAX_PASTED_LENGTH = 5_000_000
/** Pasted text up to this length is counted as it is typed. */
export const MAX_PREVIEW_LENGTH = 100_000

export const MAX_SEED = Number.MAX_SAFE_INTEGER
export const MAX_GENERATED_LENGTH = 1_000_000
/** Characters in a text that is scored, or typed by a typist. */
export const MAX_SCORED_LENGTH = 1_000_000
/** The most that any encoding takes for that many. */
export const MAX_SCORED_BYTES = 4 * MAX_SCORED_LENGTH

export const MAX_ODDS_WORDS = 100
export const MAX_ODDS_WORD_LENGTH = 1000
export const MAX_KEYS = 10_000

export const MAX_MESSAGE_LENGTH = 500
export const MAX_BERNOULLI_LENGTH = 20_000
export const MAX_BERNOULLI_DRAWS = 50

export const MAX_TYPISTS = 20
export const MAX_PRIOR = 1_000_000
export const MAX_COPIES = 100
export const MAX_COPY_WORDS = 20_000
export const MAX_TYPED_WORD_LENGTH = 200

/** Refuses `count` past `limit`, as in "The message has 612 symbols, and the limit is 500." */
export function checkLimit(subject: string, count: number, units: string, limit: number): void {
  if (count <= limit) return
  const [found, most] = [count, limit].map((number) => number.toLocaleString('en'))
  throw new InputError(`${subject} has ${found} ${units}, and the limit is ${most}.`)
}
