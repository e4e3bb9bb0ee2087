/** A fault in what the user gave. Its message is one line that names the cause, fit to show. */
export class InputError extends Error {
  override name = 'InputError'
}
