// The model file: a fixed preamble, a JSON header, then arrays that are used where they lie.
// docs/model-format.md has the layout.
import { z } from 'zod'
import { InputError } from '../input-error'
import type { ModelContents } from './model'
import { modelInfoSchema, type ModelInfo } from './model-info'
import type { Section, Sections } from './sections'

const MODEL_VERSION = 1
const MAX_MODEL_BYTES = 500_000_000

const MAGIC = 'UNCMODEL'
// The preamble's fields, as byte offsets.
const VERSION_AT = 8
const HEADER_LENGTH_AT = 12
const CHECKSUM_AT = 16
const PREAMBLE_BYTES = 24

/** That of the widest element, so that every section can be viewed in place. */
const ALIGNMENT = 8
const MAX_HEADER_BYTES = 256 * 1024

/** `readModelHeader` needs no more of a file than this. */
export const MAX_HEAD_BYTES = PREAMBLE_BYTES + MAX_HEADER_BYTES

const ARRAY_TYPES = {
  u8: Uint8Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f64: Float64Array
}
const TYPE_NAMES = Object.keys(ARRAY_TYPES) as (keyof typeof ARRAY_TYPES)[]

const layoutSchema = z.array(
  z.object({ name: z.string(), type: z.enum(TYPE_NAMES), length: z.int().min(0) })
)
const headerSchema = z.object({
  info: modelInfoSchema,
  markov: layoutSchema,
  language: layoutSchema.optional()
})

type SectionList = z.infer<typeof layoutSchema>

export interface ModelHeader {
  readonly info: ModelInfo
  readonly markov: SectionList
  readonly language?: SectionList
  /** Where the first section starts. */
  readonly bodyStart: number
}

export function encodeModel({ info, tree, language }: ModelContents): Uint8Array<ArrayBuffer> {
  const header = new TextEncoder().encode(
    JSON.stringify({ info, markov: layoutOf(tree), language: language && layoutOf(language) })
  )
  if (header.length > MAX_HEADER_BYTES) throw new InputError("The model's credits are too long.")
  const parts: Section[] = [header, ...Object.values(tree), ...Object.values(language ?? {})]
  const bytes = new Uint8Array(
    parts.reduce((size, part) => size + padded(part.byteLength), PREAMBLE_BYTES)
  )
  let offset = PREAMBLE_BYTES
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset)
    offset += padded(part.byteLength)
  }
  bytes.set(new TextEncoder().encode(MAGIC))
  const preamble = new DataView(bytes.buffer)
  preamble.setUint32(VERSION_AT, MODEL_VERSION, true)
  preamble.setUint32(HEADER_LENGTH_AT, header.length, true)
  preamble.setBigUint64(CHECKSUM_AT, checksum(bytes), true)
  return bytes
}

/** Whether a file's first bytes are a model's, however the rest has fared. */
export function startsLikeModel(head: Uint8Array): boolean {
  return MAGIC.startsWith(String.fromCharCode(...head.subarray(0, MAGIC.length)))
}

/**
 * Checks a file's first bytes against its size, so that the rest is read only if the header's
 * claims are true. `label` names the file in messages.
 */
export function readModelHeader(head: Uint8Array, fileSize: number, label: string): ModelHeader {
  if (fileSize === 0) throw new InputError(`${label} is empty.`)
  if (!startsLikeModel(head)) throw new InputError(`${label} is not an Uncipher model.`)
  if (fileSize < PREAMBLE_BYTES) throw cutShort(label)

  const preamble = new DataView(head.buffer, head.byteOffset, PREAMBLE_BYTES)
  const version = preamble.getUint32(VERSION_AT, true)
  if (version > MODEL_VERSION) {
    throw new InputError(`${label} is from a newer version of Uncipher. Update to use it.`)
  }
  if (fileSize > MAX_MODEL_BYTES) {
    throw new InputError(`${label} is larger than a model can be, ${MAX_MODEL_BYTES / 1e6} MB.`)
  }
  const headerLength = preamble.getUint32(HEADER_LENGTH_AT, true)
  if (version === 0 || headerLength > MAX_HEADER_BYTES) throw corrupt(label)
  const bodyStart = PREAMBLE_BYTES + padded(headerLength)
  if (fileSize < bodyStart) throw cutShort(label)

  const header = parseHeader(head.slice(PREAMBLE_BYTES, PREAMBLE_BYTES + headerLength), label)
  const claimedSize = [...header.markov, ...(header.language ?? [])].reduce(
    (size, { type, length }) => size + padded(length * ARRAY_TYPES[type].BYTES_PER_ELEMENT),
    bodyStart
  )
  if (claimedSize > MAX_MODEL_BYTES || fileSize > claimedSize) throw corrupt(label)
  if (fileSize < claimedSize) throw cutShort(label)
  return { ...header, bodyStart }
}

/**
 * The arrays are views of `file`, which is copied only if it does not start on an aligned byte.
 * @param isBundled Whether it came with the app, whose package has checksums of its own.
 */
export function decodeModel(file: Uint8Array, label: string, isBundled = false): ModelContents {
  const header = readModelHeader(file, file.length, label)
  const bytes = file.byteOffset % ALIGNMENT === 0 ? file : new Uint8Array(file)
  const preamble = new DataView(bytes.buffer, bytes.byteOffset)
  if (!isBundled && preamble.getBigUint64(CHECKSUM_AT, true) !== checksum(bytes))
    throw corrupt(label)

  let offset = bytes.byteOffset + header.bodyStart
  const view = (layout: SectionList): Sections =>
    Object.fromEntries(
      layout.map(({ name, type, length }) => {
        const section = new ARRAY_TYPES[type](bytes.buffer as ArrayBuffer, offset, length)
        offset += padded(section.byteLength)
        return [name, section]
      })
    )
  const { symbols, counts, firstChild } = view(header.markov)
  const language = header.language && view(header.language)
  const hasCounts = counts instanceof Uint32Array || counts instanceof Float64Array
  if (!(hasCounts && symbols instanceof Uint16Array && firstChild instanceof Uint32Array)) {
    throw corrupt(label)
  }
  return { info: header.info, tree: { symbols, counts, firstChild }, language }
}

function layoutOf(sections: Sections): SectionList {
  return Object.entries(sections).map(([name, section]) => {
    const [type] = TYPE_NAMES.filter((type) => section instanceof ARRAY_TYPES[type])
    return { name, type, length: section.length }
  })
}

function parseHeader(json: Uint8Array, label: string): z.infer<typeof headerSchema> {
  try {
    return headerSchema.parse(JSON.parse(new TextDecoder().decode(json)))
  } catch {
    throw corrupt(label)
  }
}

/**
 * Fletcher's two sums, modulo 2³², over the 32-bit words after the preamble. They run at the speed
 * of memory, which matters because every chain process checks a user's model as it starts.
 */
function checksum(bytes: Uint8Array): bigint {
  const wordCount = (bytes.length - PREAMBLE_BYTES) / Int32Array.BYTES_PER_ELEMENT
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + PREAMBLE_BYTES, wordCount)
  let sum = 0
  let sumOfSums = 0
  // Padding makes the count even.
  for (let index = 0; index < words.length; index += 2) {
    const halfway = (sum + words[index]) | 0
    sum = (halfway + words[index + 1]) | 0
    sumOfSums = (sumOfSums + halfway + sum) | 0
  }
  return (BigInt(sumOfSums >>> 0) << 32n) | BigInt(sum >>> 0)
}

function padded(byteLength: number): number {
  return Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT
}

function cutShort(label: string): InputError {
  return new InputError(`${label} is cut short. Copy or train it again.`)
}

function corrupt(label: string): InputError {
  return new InputError(`${label} is corrupt. Copy or train it again.`)
}
