import { setTimeout } from 'node:timers/promises'
import type { ModelSource } from '@shared/model/model'
import type { ExampleId } from '@shared/puzzle/examples'
import type { SolveState } from '@shared/puzzle/solve-state'
import { MainWorker } from '../pool/main-worker'
import { exampleText } from './examples'
import { Session } from './session'

/** The window's first paint gets the cores to itself. */
const FIRST_PAINT_MILLISECONDS = 150
const EXERCISES: ExampleId[] = ['message', 'caesar', 'newspaper']

function solveUnseen(text: string, models: ModelSource): Promise<SolveState> {
  const workers = [new MainWorker(models)]
  const ignore = (): void => undefined
  return new Promise((resolve) => {
    const onChange = (): void => {
      if (!session.solver.runner.isUnfinished) resolve(session.state)
    }
    const session = new Session(
      { models, workersFor: () => workers },
      { onChange, onEdit: ignore, onNotice: ignore }
    )
    session.load(text, '')
  })
}

/**
 * Solves examples while the user is still looking for their text, so that English is loaded and the
 * kernels are compiled by the first paste. It gives the last state, for the window to rehearse with.
 */
export async function warmUp(
  models: ModelSource,
  isWanted: () => boolean
): Promise<SolveState | undefined> {
  await setTimeout(FIRST_PAINT_MILLISECONDS)
  let state: SolveState | undefined
  for (const id of EXERCISES) {
    const text = await exampleText(id)
    // V8 compiles each regular expression again for two-byte strings, which the clipboard gives.
    for (const pasted of [text, `“${text}”`]) {
      if (!isWanted()) return undefined
      state = await solveUnseen(pasted, models)
    }
  }
  return state
}
