import type { Question } from '@shared/solve/question'
import { Search } from '@shared/solve/search'
import { localWorker } from '@shared/solve/workers/chain-host'
import { solveBatch } from './batch'
import { finish } from './progress'
import { SolverPool } from './solver-pool'
import { type Helpers, startThreadsAfter } from './threads'
import type { TimedModels } from './timed-models'

/** A short batch is over before another thread could start. */
const PATIENCE_MILLISECONDS = 50
/** A thread has its next line in hand, since this one is often too busy to give it at once. */
const LINES_PER_THREAD = 2
/** So many lines may wait on a slow one before the other threads do. */
const LOOKAHEAD = 500

/** Answers a batch, a whole line on each thread. */
export async function runBatch(
  lines: string,
  defaults: Omit<Question, 'text'>,
  models: TimedModels,
  helpers: Helpers
): Promise<void> {
  const workers = [localWorker(models)]
  const pool = new SolverPool()
  pool.add((question) =>
    models.timedJson(() => finish(new Search(question, { workers, models }), false))
  )
  startThreadsAfter(PATIENCE_MILLISECONDS, helpers, (thread) => {
    for (let line = 0; line < LINES_PER_THREAD; line++)
      pool.add((question) => thread.answer(question))
  })
  const lookahead = helpers.count > 0 ? LOOKAHEAD : 1
  if (!(await solveBatch(lines, defaults, (question) => pool.solve(question), lookahead)))
    process.exitCode = 1
}
