import type { z } from 'zod'

/** Something that the window may ask of main. Main checks every input against the schema. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output = unknown> {
  readonly input: Input
  /** Never set: it only carries the type of the reply. */
  readonly output?: Output
}

export type Operations = Record<string, Operation>
export type OutputOf<Op> = Op extends Operation<z.ZodType, infer Output> ? Output : never

/** Declares an operation, as in `takes(z.string()).gives<number>()`. */
export function takes<Input extends z.ZodType>(
  input: Input
): { gives: <Output = undefined>() => Operation<Input, Output> } {
  return { gives: () => ({ input }) }
}
