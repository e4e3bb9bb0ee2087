import type { ChainWorker, RoundRequest, Snapshot } from '@shared/solve/workers/worker'
import type { ProcessWorker } from './process-worker'
import type { TimedWorker } from './timed-worker'

type Near = Pick<TimedWorker, 'run' | 'millisecondsSpentOn'>
type Far = Pick<ProcessWorker, 'run' | 'retire' | 'kill'>

/** How long a search stays in the first process: if another is there to take it, and if one must be started. */
const HEAD_START_MILLISECONDS = { running: 80, cold: 600 }

/**
 * Begins each search in the pool's first process, and hands one that lasts to a process of its own.
 * A chain cannot be sent, but it is a function of the rounds that it was given, so those are run again.
 */
export class RelayWorker implements ChainWorker {
  private far?: { readonly worker: Far; hasStarted: boolean }
  private searchId?: number
  private isHandedOver = false
  /** By job, the rounds that only the first process has run. */
  private readonly missed = new Map<number, RoundRequest[]>()

  constructor(
    private readonly near: Near,
    private readonly startFar: () => Far
  ) {}

  run(request: RoundRequest): Promise<Snapshot[]> {
    if (request.searchId !== this.searchId) {
      this.searchId = request.searchId
      this.isHandedOver = false
      this.missed.clear()
    }
    const headStart = HEAD_START_MILLISECONDS[this.far ? 'running' : 'cold']
    if (this.isHandedOver || this.near.millisecondsSpentOn(request.searchId) > headStart) {
      const { worker, hasStarted } = (this.far ??= this.start(request))
      if (hasStarted) return this.runFar(worker, request)
    }
    for (const share of request.jobs) {
      const rounds = this.missed.get(share.job.id) ?? []
      rounds.push({ ...request, jobs: [share] })
      this.missed.set(share.job.id, rounds)
    }
    return this.near.run(request)
  }

  /** Ends the process once it has answered. Another is started when a search needs it. */
  retire(): void {
    this.far?.worker.retire()
    this.far = undefined
  }

  kill(): void {
    this.far?.worker.kill()
  }

  private start(request: RoundRequest): { worker: Far; hasStarted: boolean } {
    const far = { worker: this.startFar(), hasStarted: false }
    // One that cannot start is used too, so that its failure is reported.
    const note = (): void => void (far.hasStarted = true)
    far.worker.run({ ...request, jobs: [] }).then(note, note)
    return far
  }

  private runFar(worker: Far, request: RoundRequest): Promise<Snapshot[]> {
    this.isHandedOver = true
    // A job that has left the race is never asked for again, and so is not repeated.
    for (const { job } of request.jobs) {
      for (const round of this.missed.get(job.id) ?? []) worker.run(round).catch(() => undefined)
      this.missed.delete(job.id)
    }
    return worker.run(request)
  }
}
