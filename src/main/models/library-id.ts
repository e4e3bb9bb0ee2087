import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { MODEL_EXTENSION } from './model-files'

/** An id is also a file's name, so it can hold nothing that leads out of the library's folder. */
const LIBRARY_ID = /^user-[\w-]+$/

export const isLibraryId = (id: string): boolean => LIBRARY_ID.test(id)

/** Never reused, so a puzzle cannot mistake a later model for one that was deleted. */
export const newLibraryId = (): string => `user-${randomUUID()}`

export function libraryPath(folder: string, id: string): string {
  return join(folder, `${id}.${MODEL_EXTENSION}`)
}
