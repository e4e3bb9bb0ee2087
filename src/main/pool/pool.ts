import { utilityProcess } from 'electron'
import type { ModelSource } from '@shared/model/model'
import type { ChainWorker } from '@shared/solve/workers/worker'
import entry from './chain-process?modulePath'
import { MainWorker } from './main-worker'
import { ProcessWorker } from './process-worker'
import { RelayWorker } from './relay-worker'

/** Tables outside V8's heap are freed only by a collection, which a small young generation brings sooner. */
const V8_OPTIONS = ['--js-flags=--max-semi-space-size=4']

/** Long enough to bridge the pins on a hard text. Each process holds its own copy of the models. */
const LINGER_MILLISECONDS = 10_000

/** Where chains run: in main at first, and in utility processes for as long as searches need them. */
export class Pool {
  private readonly main: MainWorker
  private readonly workers: RelayWorker[] = []
  private lingering?: NodeJS.Timeout

  constructor(
    models: ModelSource,
    private readonly libraryFolder: string
  ) {
    this.main = new MainWorker(models)
  }

  /** Grows or shrinks the pool to this many workers. */
  take(count: number): ChainWorker[] {
    const fork = (): Electron.UtilityProcess =>
      utilityProcess.fork(entry, [this.libraryFolder], {
        serviceName: 'Uncipher chains',
        execArgv: V8_OPTIONS
      })
    for (const worker of this.workers.splice(count)) worker.retire()
    while (this.workers.length < count) {
      this.workers.push(new RelayWorker(this.main, () => new ProcessWorker(fork)))
    }
    return [...this.workers]
  }

  /** The processes end a while after the last search that could go on has ended. */
  setNeeded(isNeeded: boolean): void {
    clearTimeout(this.lingering)
    if (isNeeded) return
    const retire = (): void => this.workers.forEach((worker) => worker.retire())
    this.lingering = setTimeout(retire, LINGER_MILLISECONDS).unref()
  }

  close(): void {
    for (const worker of this.workers.splice(0)) worker.kill()
  }
}
