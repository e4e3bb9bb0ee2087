import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError } from '@shared/input-error'
import type { ModelContents } from '@shared/model/model'
import { encodeModel } from '@shared/model/model-file'
import { MAX_NAME_LENGTH, type LibraryEntry } from '@shared/model/model-info'
import { throwFileError } from '../files/file-error'
import { writeFile } from '../files/write-file'
import { inspectModelFile, MODEL_EXTENSION, readModelFile } from './model-files'

/** An id is also a file's name, so it can hold nothing that leads out of the folder. */
const ID = /^user-[\w-]+$/
const SUFFIX = `.${MODEL_EXTENSION}`
/** How messages speak of a file whose own name would mean nothing to the user. */
const LABEL = 'That model’s file'

/** The user's models: a folder of model files, each named by its id. */
export class ModelLibrary {
  constructor(readonly folder: string) {}

  /** By name. A file that cannot be read is listed with the cause, and left as it is. */
  list(): LibraryEntry[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((file) => file.endsWith(SUFFIX))
      .map((file) => basename(file, SUFFIX))
      .filter((id) => ID.test(id))
      .map((id) => this.describe(id))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
  }

  read(id: string): ModelContents {
    const path = this.pathOf(id)
    if (!existsSync(path)) throw missing()
    return readModelFile(path, LABEL)
  }

  /** A place for a new model. Ids are never reused, so a puzzle cannot take one model for another. */
  reserve(): { id: string; path: string } {
    try {
      mkdirSync(this.folder, { recursive: true })
    } catch (error) {
      throwFileError(error, 'create', this.folder)
    }
    const id = `user-${crypto.randomUUID()}`
    return { id, path: this.pathOf(id) }
  }

  /** `name`, with a number after it if another model has that name. */
  freeName(name: string, exceptId?: string): string {
    const others = this.list().filter(({ id }) => id !== exceptId)
    let free = name
    for (let copy = 2; others.some((other) => other.name === free); copy++) {
      free = `${name.slice(0, MAX_NAME_LENGTH - ` ${copy}`.length)} ${copy}`
    }
    return free
  }

  async add(contents: ModelContents): Promise<string> {
    const { id } = this.reserve()
    await this.write(id, contents, contents.info.name)
    return id
  }

  async rename(id: string, name: string): Promise<void> {
    await this.write(id, this.read(id), name)
  }

  delete(id: string): void {
    try {
      rmSync(this.pathOf(id), { force: true })
    } catch (error) {
      throwFileError(error, 'delete', 'that model')
    }
  }

  private write(id: string, contents: ModelContents, name: string): Promise<void> {
    const info = { ...contents.info, name: this.freeName(name, id) }
    return writeFile(this.pathOf(id), encodeModel({ ...contents, info }))
  }

  private describe(id: string): LibraryEntry {
    try {
      const { info, language } = inspectModelFile(this.pathOf(id), LABEL)
      const { name, order, symbolCount, alphabet } = info
      const hasWords = language !== undefined
      return { id, name, details: { order, symbolCount, alphabetSize: alphabet.length, hasWords } }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return { id, name: 'Unreadable model', problem: error.message }
    }
  }

  private pathOf(id: string): string {
    if (!ID.test(id)) throw missing()
    return join(this.folder, id + SUFFIX)
  }
}

function missing(): InputError {
  return new InputError('That model is no longer in the library. Choose another.')
}
