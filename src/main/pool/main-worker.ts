import { setImmediate } from 'node:timers/promises'
import type { ModelSource } from '@shared/model/model'
import { ChainHost } from '@shared/solve/workers/chain-host'
import type { ChainWorker, RoundRequest, Snapshot } from '@shared/solve/workers/worker'

/** Runs chains in main itself, which has the models already. Input is heard between rounds. */
export class MainWorker implements ChainWorker {
  private readonly host: ChainHost
  private spent = { searchId: NaN, milliseconds: 0 }

  constructor(models: ModelSource) {
    this.host = new ChainHost(models)
  }

  millisecondsSpentOn(searchId: number): number {
    return this.spent.searchId === searchId ? this.spent.milliseconds : 0
  }

  async run(request: RoundRequest): Promise<Snapshot[]> {
    await setImmediate()
    const { searchId } = request
    const startedAt = performance.now()
    const snapshots = this.host.run(request)
    const milliseconds = this.millisecondsSpentOn(searchId) + performance.now() - startedAt
    this.spent = { searchId, milliseconds }
    return snapshots
  }
}
