import { z } from 'zod'
import { MAX_ALPHABET_SIZE, MAX_ORDER, SMOOTHINGS } from './markov/settings'

export const MAX_NAME_LENGTH = 100

export const modelNameSchema = z
  .string()
  .trim()
  .min(1, 'Give the model a name.')
  .max(MAX_NAME_LENGTH, `A name has at most ${MAX_NAME_LENGTH} characters.`)

export const modelInfoSchema = z.object({
  name: modelNameSchema,
  credits: z.string().optional(),
  alphabet: z.array(z.string().min(1)).min(1).max(MAX_ALPHABET_SIZE),
  order: z.int().min(0).max(MAX_ORDER),
  smoothing: z.enum(SMOOTHINGS),
  /** The training text's first symbols, where generation starts. */
  opening: z.string(),
  /** How many symbols were counted. An imported matrix does not say. */
  symbolCount: z.int().min(1).optional()
})

export type ModelInfo = z.infer<typeof modelInfoSchema>

/** One of the user's models, as a list shows it. */
export interface LibraryEntry {
  readonly id: string
  readonly name: string
  /** What the header says. It is missing if the file cannot be read. */
  readonly details?: Pick<ModelInfo, 'order' | 'symbolCount'> & {
    readonly alphabetSize: number
    readonly hasWords: boolean
  }
  /** Why the file cannot be read. */
  readonly problem?: string
}
