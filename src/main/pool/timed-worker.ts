import type { ChainWorker, RoundRequest, Snapshot } from '@shared/solve/workers/worker'

/** Keeps count of how long a worker has been busy with the latest search. */
export class TimedWorker implements ChainWorker {
  private spent = { searchId: NaN, milliseconds: 0 }
  private answeredAt = 0

  constructor(private readonly worker: ChainWorker) {}

  millisecondsSpentOn(searchId: number): number {
    return this.spent.searchId === searchId ? this.spent.milliseconds : 0
  }

  async run(request: RoundRequest): Promise<Snapshot[]> {
    const { searchId } = request
    const askedAt = performance.now()
    const snapshots = await this.worker.run(request)
    // Requests queue, and waiting for an earlier one is no work.
    const begunAt = Math.max(askedAt, this.answeredAt)
    this.answeredAt = performance.now()
    const milliseconds = this.millisecondsSpentOn(searchId) + this.answeredAt - begunAt
    this.spent = { searchId, milliseconds }
    return snapshots
  }
}
