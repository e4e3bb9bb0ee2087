import { InputError } from '@shared/input-error'

/** A line to show. Anything but a fault in the user's input is also logged in full. */
export function describeFailure(error: unknown): string {
  if (error instanceof InputError) return error.message
  console.error(error)
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`
}
