import { existsSync } from 'node:fs'
import type { Model, ModelSource } from '@shared/model/model'
import { isLibraryId, libraryPath } from '../models/library-id'
import { ModelStore } from '../models/model-store'

/** A model source that notices when a user's model has been deleted, and lets go of it. */
export function watchfulModels(libraryFolder: string): ModelSource {
  const store = new ModelStore(libraryFolder)
  return {
    load(id: string): Model {
      if (isLibraryId(id) && !existsSync(libraryPath(libraryFolder, id))) store.forget(id)
      return store.load(id)
    }
  }
}
