import { BUNDLED_MODELS } from '@shared/model/bundled'
import type { Model } from '@shared/model/model'
import { ModelStore } from '../models/model-store'

/** Notices when a user's model has been deleted, by the lab or by hand, and lets go of it. */
export class WatchfulModelStore extends ModelStore {
  override load(id: string): Model {
    const isIt = (model: { id: string }): boolean => model.id === id
    if (!BUNDLED_MODELS.some(isIt) && !this.list().some(isIt)) this.forget(id)
    return super.load(id)
  }
}
