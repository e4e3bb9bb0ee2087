import { z } from 'zod'
import { InputError } from './input-error'

/** A kind of JSON file that names itself and its version. */
export interface JsonFormat<Schema extends z.ZodType> {
  readonly format: string
  readonly version: number
  /** What people call such a file, as in "puzzle". */
  readonly noun: string
  readonly schema: Schema
}

const headerSchema = z.object({ format: z.string(), version: z.int().min(1) })

export function encodeJson<Schema extends z.ZodType>(
  { format, version }: JsonFormat<Schema>,
  contents: z.output<Schema> & object
): string {
  return `${JSON.stringify({ format, version, ...contents })}\n`
}

/** Checks a file whole. `name` is for the error. */
export function decodeJson<Schema extends z.ZodType>(
  { format, version, noun, schema }: JsonFormat<Schema>,
  text: string,
  name: string
): z.output<Schema> {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw new InputError(`${name} is cut short or damaged.`)
  }
  const header = headerSchema.safeParse(json).data
  if (header?.format !== format) throw new InputError(`${name} is not an Uncipher ${noun} file.`)
  if (header.version > version) {
    throw new InputError(`${name} was saved by a newer version of Uncipher.`)
  }
  const { data, error } = schema.safeParse(json)
  if (!error) return data
  const [{ path, message }] = error.issues
  throw new InputError(`${name} is damaged at “${path.join('.')}”: ${message}.`)
}
