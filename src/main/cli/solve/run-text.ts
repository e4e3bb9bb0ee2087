import type { Answer } from '@shared/solve/answer/answer'
import { describeDoubtfulLetters } from '@shared/solve/answer/doubts'
import type { Question } from '@shared/solve/question'
import { Search } from '@shared/solve/search'
import { localWorker } from '@shared/solve/workers/chain-host'
import { printJson } from '../options'
import { drained, type Output, print } from '../output'
import { finish } from './progress'
import { type Helpers, startThreadsAfter } from './threads'
import type { TimedModels } from './timed-models'

export interface Reporting {
  readonly json?: boolean
  readonly trace?: number
}

/** Every round waits for a new thread while its code is cold, which only a long search makes up for. */
const PATIENCE_MILLISECONDS = 500

/** Prints the first chain's text every so many steps, as far as `lastStep`. */
async function trace(
  search: Search,
  every: number,
  output: Output,
  lastStep: number
): Promise<void> {
  let printedSteps = 0
  while (!search.done && printedSteps < lastStep) {
    await search.advance(every)
    const chain = search.chains().at(0)
    if (!chain || chain.steps === printedSteps) continue
    printedSteps = chain.steps
    const text = search.chainText(0).trimEnd().replaceAll('\n', ' ')
    print(`${chain.steps}\t${chain.score.toFixed(1)}\t${text}\n`, output)
    await drained(output)
  }
}

function printAnswer(answer: Answer): void {
  const { plaintext, verdict, reason } = answer
  print(plaintext.endsWith('\n') ? plaintext : `${plaintext}\n`)
  if (reason) process.stderr.write(`${verdict}: ${reason}\n`)
  for (const { kind, probability, signs } of answer.likelyKinds) {
    const evidence = signs.length > 0 ? `: ${signs.join('; ')}` : ''
    process.stderr.write(`perhaps --kind ${kind} (${Math.round(100 * probability)}%)${evidence}\n`)
  }
  const doubts = describeDoubtfulLetters(answer)
  if (doubts) process.stderr.write(`${doubts}\n`)
}

/** Solves one text, with its chains shared among the threads. */
export async function runText(
  question: Question,
  models: TimedModels,
  helpers: Helpers,
  { json, trace: every }: Reporting
): Promise<void> {
  const { chains, effort, method, steps } = question.settings
  const workers = [localWorker(models)]
  const solve = async (): Promise<Answer> => {
    const search = new Search(question, { workers, models, watch: every !== undefined })
    const count = Math.min(helpers.count, chains - 1)
    const patience = effort === 'thorough' ? 0 : PATIENCE_MILLISECONDS
    // This thread comes last, so that the others have their work before it starts its own.
    startThreadsAfter(patience, { ...helpers, count }, (thread) => workers.unshift(thread))
    // Of the classic method, only the first run is of interest. Any others just confirm it.
    const lastStep = method === 'classic' ? steps : Infinity
    if (every) await trace(search, every, json ? process.stderr : process.stdout, lastStep)
    return finish(search, true)
  }
  if (json) printJson(await models.timedJson(solve))
  else printAnswer(await solve())
}
