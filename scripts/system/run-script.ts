import { InputError } from '@shared/input-error'

/** Runs a script's body. What its user can mend is told in one line, without a stack. */
export async function runScript(body: () => Promise<void> | void): Promise<void> {
  try {
    await body()
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    console.error(`error: ${error.message}`)
    process.exitCode = 1
  }
}
