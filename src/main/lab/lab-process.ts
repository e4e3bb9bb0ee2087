import { utilityProcess, type UtilityProcess } from 'electron'
import { InputError } from '@shared/input-error'
import { EncodingError } from '../files/encoding-error'
import type { JobMessage, JobName, JobRequest, Jobs } from './jobs'
import entry from './lab-entry?modulePath'

/** An idle process ends after this long, which frees the models that it has loaded. */
const IDLE_MILLISECONDS = 60_000

interface Waiter {
  resolve(value: unknown): void
  reject(error: Error): void
}

/** Runs jobs in a utility process, which starts when it is needed and again if it dies. */
export class LabProcess {
  private child?: UtilityProcess
  private readonly waiters = new Map<number, Waiter>()
  private nextId = 0
  private idleTimer?: NodeJS.Timeout

  constructor(
    private readonly serviceName: string,
    private readonly libraryFolder: string,
    private readonly onProgress?: (share: number) => void
  ) {}

  run<Name extends JobName>(
    name: Name,
    input: Parameters<Jobs[Name]>[0]
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    clearTimeout(this.idleTimer)
    const request: JobRequest = { id: this.nextId++, name, input }
    this.child ??= this.start()
    this.child.postMessage(request)
    return new Promise((resolve, reject) => this.waiters.set(request.id, { resolve, reject }))
  }

  /** Ends the process. Whatever it was doing fails. */
  stop(): void {
    const { child } = this
    this.child = undefined
    clearTimeout(this.idleTimer)
    // A process that is still starting cannot be killed yet.
    if (child && !child.kill()) child.once('spawn', () => child.kill())
    for (const waiter of this.waiters.values()) {
      waiter.reject(new InputError('The lab’s process stopped before it had finished. Try again.'))
    }
    this.waiters.clear()
  }

  private start(): UtilityProcess {
    const { libraryFolder, serviceName } = this
    const child = utilityProcess.fork(entry, [libraryFolder], { serviceName })
    child.on('message', (message: JobMessage) => {
      if (this.child === child) this.receive(message)
    })
    child.on('exit', () => {
      if (this.child === child) this.stop()
    })
    return child
  }

  private receive(message: JobMessage): void {
    if (message.type === 'progress') {
      this.onProgress?.(message.share)
      return
    }
    const waiter = this.waiters.get(message.id)
    this.waiters.delete(message.id)
    if (message.type === 'done') waiter?.resolve(message.value)
    else if (message.question) waiter?.reject(new EncodingError(message.question))
    else waiter?.reject(new (message.isInputError ? InputError : Error)(message.message))
    if (this.waiters.size === 0) this.idleTimer = setTimeout(() => this.stop(), IDLE_MILLISECONDS)
  }
}
