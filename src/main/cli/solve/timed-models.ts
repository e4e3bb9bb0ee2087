import type { Model, ModelSource } from '@shared/model/model'

/** Loads models whole and adds up the time that takes, which is no part of any one puzzle's. */
export class TimedModels implements ModelSource {
  loadingMs = 0
  private readonly loaded = new Map<string, Model>()

  constructor(private readonly source: ModelSource) {}

  load(id: string): Model {
    const known = this.loaded.get(id)
    if (known) return known
    const start = performance.now()
    const model = this.source.load(id)
    if (!model.language) model.matrix()
    this.loadingMs += performance.now() - start
    this.loaded.set(id, model)
    return model
  }
}
