import { nextTick, type ShallowRef, shallowRef } from 'vue'
import type { SolveState } from '@shared/puzzle/solve-state'
import { api } from '../api'
import { usePuzzle } from './stores/puzzle'

type Solved = Pick<SolveState, 'answer' | 'ciphertext' | 'entryAt' | 'chains'>

function solvedPart({ answer, ciphertext, entryAt, chains }: SolveState): Solved {
  return { answer, ciphertext, entryAt, chains }
}

/**
 * The desk takes twice as long to draw the first time as ever after. So while the start page
 * waits, it is laid out with an example and taken down again, all between two frames.
 * @returns Whether the desk should be mounted for that.
 */
export function useRehearsal(): ShallowRef<boolean> {
  const { state } = usePuzzle()
  const isRehearsing = shallowRef(false)

  async function rehearse(example?: SolveState): Promise<void> {
    if (!example || state.document.hasText) return
    const blank = solvedPart(state)
    Object.assign(state, solvedPart(example))
    isRehearsing.value = true
    await nextTick()
    document.body.getBoundingClientRect()
    Object.assign(state, blank)
    isRehearsing.value = false
  }

  void api.warmUp().then(rehearse)
  return isRehearsing
}
