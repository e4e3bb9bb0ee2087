import { existsSync, readFileSync } from 'node:fs'
import { InputError } from '@shared/input-error'
import { BUNDLED_MODELS, isLanguageCode, isMatrixId, MATRICES } from '@shared/model/bundled'
import { parseMatrix } from '@shared/model/matrix/matrix-csv'
import { matrixContents } from '@shared/model/matrix/matrix-model'
import { createModel, type Model, type ModelContents, type ModelSource } from '@shared/model/model'
import { resourcePath } from '../files/resources'
import { ModelLibrary } from './library'
import { readBundledModel, readModelFile } from './model-files'

/**
 * Loads models from disk, once each. An id is a language's code, `classic` or `dracula`. Any other
 * names a model in `libraryFolder` or, on the command line, where there is none, a file.
 */
export class ModelStore implements ModelSource {
  private readonly models = new Map<string, Model>()

  private readonly library?: ModelLibrary

  constructor(libraryFolder?: string) {
    this.library = libraryFolder === undefined ? undefined : new ModelLibrary(libraryFolder)
  }

  load(id: string): Model {
    const model = this.models.get(id) ?? createModel(this.read(id))
    this.models.set(id, model)
    return model
  }

  /** Makes a model that was read elsewhere, such as a user's matrix, loadable as `id`. */
  add(id: string, model: Model): void {
    this.models.set(id, model)
  }

  /** Frees a model, which is read again if it is loaded again. */
  forget(id: string): void {
    this.models.delete(id)
  }

  /** The user's models that can be read. */
  list(): { id: string; name: string }[] {
    const entries = this.library?.list() ?? []
    return entries.filter(({ details }) => details).map(({ id, name }) => ({ id, name }))
  }

  private read(id: string): ModelContents {
    if (isLanguageCode(id)) return readBundledModel(id)
    if (isMatrixId(id)) {
      const { name, file } = MATRICES[id]
      return matrixContents(name, parseMatrix(readFileSync(resourcePath('matrices', file), 'utf8')))
    }
    if (this.library) return this.library.read(id)
    if (existsSync(id)) return readModelFile(id)
    const bundled = BUNDLED_MODELS.map((model) => model.id).join(', ')
    throw new InputError(`${id} is neither a model file nor a bundled model (${bundled}).`)
  }
}
