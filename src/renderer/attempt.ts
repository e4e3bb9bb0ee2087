import { type ShallowRef, shallowRef } from 'vue'
import { InputError } from '@shared/input-error'

/** For a form that shows a refusal beside its field. `attempt` says whether the action went through. */
export function useAttempt(): {
  problem: ShallowRef<string | undefined>
  attempt: (action: () => unknown) => Promise<boolean>
} {
  const problem = shallowRef<string>()

  async function attempt(action: () => unknown): Promise<boolean> {
    try {
      await action()
      problem.value = undefined
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problem.value = error.message
    }
    return problem.value === undefined
  }

  return { problem, attempt }
}
