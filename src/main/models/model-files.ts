import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs'
import { basename, extname } from 'node:path'
import type { Encoding } from '@shared/encodings'
import { InputError } from '@shared/input-error'
import { LANGUAGES, type LanguageCode } from '@shared/model/language/languages'
import { parseAlphabet } from '@shared/model/matrix/labels'
import { MAX_MATRIX_BYTES, parseMatrix } from '@shared/model/matrix/matrix-csv'
import { matrixContents } from '@shared/model/matrix/matrix-model'
import { createModel, type Model, type ModelContents } from '@shared/model/model'
import {
  decodeModel,
  MAX_HEAD_BYTES,
  readModelHeader,
  startsLikeModel,
  type ModelHeader
} from '@shared/model/model-file'
import { MAX_NAME_LENGTH } from '@shared/model/model-info'
import { throwFileError } from '../files/file-error'
import { readText } from '../files/read-text'
import { bundledModelPath, readShared } from './bundled-file'

export const MODEL_EXTENSION = 'model'

const MAX_ALPHABET_BYTES = 100_000

/** Whether a file's name says that it is text, and so a matrix rather than a model file. */
export const isMatrixPath = (path: string): boolean => /\.(csv|tsv|tab|txt|dat)$/i.test(path)

/** A model's name where the user gives none. */
export function nameFromPath(path: string): string {
  return basename(path, extname(path)).trim().slice(0, MAX_NAME_LENGTH) || 'Untitled'
}

/** Reads only the header, and checks it against the file's size. `label` is for messages. */
export function inspectModelFile(path: string, label = path): ModelHeader {
  const { head, size } = readHead(path, label)
  return readModelHeader(head, size, label)
}

/** Whether a file is a model, even one that is cut short or corrupt. */
export function isModelFile(path: string): boolean {
  return startsLikeModel(readHead(path, path).head)
}

function readHead(path: string, label: string): { head: Uint8Array; size: number } {
  let descriptor: number | undefined
  try {
    descriptor = openSync(path, 'r')
    const head = new Uint8Array(MAX_HEAD_BYTES)
    return { head: head.subarray(0, readSync(descriptor, head)), size: fstatSync(descriptor).size }
  } catch (error) {
    return throwFileError(error, 'read', label)
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

export function readModelFile(path: string, label = path): ModelContents {
  // A file whose header is wrong is refused before the rest of it takes any memory.
  inspectModelFile(path, label)
  try {
    return decodeModel(readFileSync(path), label)
  } catch (error) {
    return throwFileError(error, 'read', label)
  }
}

/** @param file Its bytes, if they have been read already. */
export function readBundledModel(code: LanguageCode, file?: Uint8Array): ModelContents {
  const label = `The ${LANGUAGES[code].name} model`
  try {
    return decodeModel(file ?? readShared(bundledModelPath(code)), label, true)
  } catch (error) {
    return throwFileError(error, 'read', label)
  }
}

/** A user's matrix, in any form that `parseMatrix` takes. Without an alphabet, it must name its symbols. */
export async function readMatrixOver(
  alphabet: readonly string[] | undefined,
  path: string,
  encoding?: Encoding
): Promise<ModelContents> {
  const text = await readText(path, MAX_MATRIX_BYTES, encoding)
  return matrixContents(
    nameFromPath(path),
    naming(path, () => parseMatrix(text, alphabet))
  )
}

/** The same as a model. `alphabet` is the path of a file of symbols. */
export async function readMatrixModel(
  path: string,
  { alphabet, encoding }: { alphabet?: string; encoding?: Encoding } = {}
): Promise<Model> {
  const symbols = alphabet === undefined ? undefined : await readAlphabet(alphabet, encoding)
  return createModel(await readMatrixOver(symbols, path, encoding))
}

async function readAlphabet(path: string, encoding?: Encoding): Promise<readonly string[]> {
  const text = await readText(path, MAX_ALPHABET_BYTES, encoding)
  return naming(path, () => parseAlphabet(text))
}

/** Puts the file's name before any complaint about its contents. */
function naming<Parsed>(path: string, parse: () => Parsed): Parsed {
  try {
    return parse()
  } catch (error) {
    if (error instanceof InputError) error.message = `${basename(path)}: ${error.message}`
    throw error
  }
}
