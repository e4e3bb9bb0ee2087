import { setTimeout } from 'node:timers/promises'
import { InputError } from '@shared/input-error'
import type { ExampleId } from '@shared/puzzle/examples'
import type { SolveState } from '@shared/puzzle/solve-state'
import type { ChainWorker } from '@shared/solve/workers/worker'
import { exampleText } from './examples'
import { Session } from './session'
import type { Machinery } from './solver'

/** The window's first paint gets the cores to itself. */
const FIRST_PAINT_MILLISECONDS = 150
const EXERCISES: ExampleId[] = ['message', 'caesar', 'newspaper']

/** A process holds one search at a time, so an exercise must not speak once the user's has begun. */
function givingWay(worker: ChainWorker, isWanted: () => boolean): ChainWorker {
  return {
    run: (request) =>
      isWanted() ? worker.run(request) : Promise.reject(new InputError('A search has begun.'))
  }
}

function solveUnseen(text: string, machinery: Machinery): Promise<SolveState> {
  const ignore = (): void => undefined
  return new Promise((resolve) => {
    const onChange = (): void => {
      if (!session.solver.runner.isUnfinished) resolve(session.state)
    }
    const session = new Session(machinery, { onChange, onEdit: ignore, onNotice: ignore })
    session.load(text, '')
  })
}

/**
 * Solves examples while the user is still looking for their text, so that a process has English
 * loaded and its kernels compiled by the first paste. It gives the last state, for the window to
 * rehearse with.
 */
export async function warmUp(
  { models, workersFor }: Machinery,
  isWanted: () => boolean
): Promise<SolveState | undefined> {
  await setTimeout(FIRST_PAINT_MILLISECONDS)
  const machinery: Machinery = {
    models,
    workersFor: (chains) => workersFor(chains).map((worker) => givingWay(worker, isWanted))
  }
  let state: SolveState | undefined
  for (const id of EXERCISES) {
    const text = await exampleText(id)
    // V8 compiles each regular expression again for two-byte strings, which the clipboard gives.
    for (const pasted of [text, `“${text}”`]) {
      if (!isWanted()) return undefined
      state = await solveUnseen(pasted, machinery)
    }
  }
  return isWanted() ? state : undefined
}
