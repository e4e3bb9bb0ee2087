import { utilityProcess } from 'electron'
import type { ChainWorker } from '@shared/solve/workers/worker'
import entry from './chain-process?modulePath'
import { ProcessWorker } from './process-worker'
import { RelayWorker } from './relay-worker'
import { TimedWorker } from './timed-worker'

/** Tables outside V8's heap are freed only by a collection, which a small young generation brings sooner. */
const V8_OPTIONS = ['--js-flags=--max-semi-space-size=4']

/** Long enough to bridge the pins on a hard text. Each process holds its own copy of the models. */
const LINGER_MILLISECONDS = 10_000

/** The utility processes that chains run in. The first stays, and the rest last while searches need them. */
export class Pool {
  private first?: { readonly process: ProcessWorker; readonly timed: TimedWorker }
  private readonly others: RelayWorker[] = []
  private lingering?: NodeJS.Timeout

  constructor(private readonly libraryFolder: string) {}

  /** Grows or shrinks the pool to this many workers. */
  take(count: number): ChainWorker[] {
    const { timed } = (this.first ??= this.startFirst())
    for (const worker of this.others.splice(count - 1)) worker.retire()
    while (this.others.length < count - 1)
      this.others.push(new RelayWorker(timed, () => this.start()))
    return [timed, ...this.others]
  }

  /** The other processes end a while after the last search that could go on has ended. */
  setNeeded(isNeeded: boolean): void {
    clearTimeout(this.lingering)
    if (isNeeded) return
    const retire = (): void => this.others.forEach((worker) => worker.retire())
    this.lingering = setTimeout(retire, LINGER_MILLISECONDS).unref()
  }

  close(): void {
    this.first?.process.kill()
    for (const worker of this.others.splice(0)) worker.kill()
  }

  private startFirst(): { process: ProcessWorker; timed: TimedWorker } {
    const process = this.start()
    return { process, timed: new TimedWorker(process) }
  }

  private start(): ProcessWorker {
    return new ProcessWorker(() =>
      utilityProcess.fork(entry, [this.libraryFolder], {
        serviceName: 'Uncipher chains',
        execArgv: V8_OPTIONS
      })
    )
  }
}
