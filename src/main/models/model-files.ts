import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { InputError } from '@shared/input-error'
import { parseAlphabet } from '@shared/model/matrix/labels'
import { MAX_MATRIX_BYTES, parseMatrix } from '@shared/model/matrix/matrix-csv'
import { matrixContents } from '@shared/model/matrix/matrix-model'
import { createModel, type Model, type ModelContents } from '@shared/model/model'
import {
  decodeModel,
  MAX_HEAD_BYTES,
  readModelHeader,
  type ModelHeader
} from '@shared/model/model-file'
import { MAX_NAME_LENGTH } from '@shared/model/model-info'
import { throwFileError } from '../files/file-error'
import { readText } from '../files/read-text'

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
  let descriptor: number | undefined
  try {
    descriptor = openSync(path, 'r')
    const head = new Uint8Array(MAX_HEAD_BYTES)
    const length = readSync(descriptor, head)
    return readModelHeader(head.subarray(0, length), fstatSync(descriptor).size, label)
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

/** A user's matrix, in any form that `parseMatrix` takes. */
async function readMatrixFile(path: string, alphabetPath?: string): Promise<ModelContents> {
  const alphabet =
    alphabetPath === undefined
      ? undefined
      : await parseFile(alphabetPath, MAX_ALPHABET_BYTES, parseAlphabet)
  return readMatrixOver(alphabet, path)
}

/** The same, for an alphabet that is already known. Without one, the file must name its symbols. */
export async function readMatrixOver(
  alphabet: readonly string[] | undefined,
  path: string
): Promise<ModelContents> {
  const matrix = await parseFile(path, MAX_MATRIX_BYTES, (text) => parseMatrix(text, alphabet))
  return matrixContents(nameFromPath(path), matrix)
}

export async function readMatrixModel(path: string, alphabetPath?: string): Promise<Model> {
  return createModel(await readMatrixFile(path, alphabetPath))
}

async function parseFile<Parsed>(
  path: string,
  maxBytes: number,
  parse: (text: string) => Parsed
): Promise<Parsed> {
  const text = await readText(path, maxBytes)
  try {
    return parse(text)
  } catch (error) {
    if (error instanceof InputError) error.message = `${basename(path)}: ${error.message}`
    throw error
  }
}
