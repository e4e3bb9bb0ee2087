import { Worker } from 'node:worker_threads'
import type { Reply } from '@shared/bridge'
import { InputError } from '@shared/input-error'
import type { Question } from '@shared/solve/question'
import type { ChainWorker, RoundRequest, Snapshot } from '@shared/solve/workers/worker'
import type { ThreadRequest } from './solver-thread'

/** The threads that a command may start beside its own, and the model that each loads first. */
export interface Helpers {
  readonly count: number
  readonly model: string
}

interface Waiter {
  resolve(value: unknown): void
  reject(error: unknown): void
}

/** Another thread, which answers requests in order. It never keeps the command from ending. */
export class Thread implements ChainWorker {
  /** It runs the command's own file, and so shares its code cache. */
  private readonly worker = new Worker(process.argv[1])
  private readonly waiters: Waiter[] = []

  constructor() {
    const { worker, waiters } = this
    worker.on('message', (reply: Reply) => {
      const waiter = waiters.shift()
      if (reply.ok) waiter?.resolve(reply.value)
      else waiter?.reject(new InputError(reply.message))
      if (waiters.length === 0) worker.unref()
    })
    worker.on('error', (error) => waiters.splice(0).forEach((waiter) => waiter.reject(error)))
    worker.unref()
  }

  run(round: RoundRequest): Promise<Snapshot[]> {
    this.worker.ref()
    return this.ask({ round }) as Promise<Snapshot[]>
  }

  answer(question: Question): Promise<object> {
    this.worker.ref()
    return this.ask({ question }) as Promise<object>
  }

  load(model: string): Promise<unknown> {
    return this.ask({ load: model })
  }

  private ask(request: ThreadRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiters.push({ resolve, reject })
      this.worker.postMessage(request)
    })
  }
}

/** Starts threads if the command is still at work after a while, and hands over each once it has a model. */
export function startThreadsAfter(
  milliseconds: number,
  { count, model }: Helpers,
  onReady: (thread: Thread) => void
): void {
  const start = (): void => {
    const thread = new Thread()
    // A thread that cannot load the model is of no help, and the command's own thread reports why.
    thread.load(model).then(
      () => onReady(thread),
      () => undefined
    )
  }
  for (let started = 0; started < count; started++) setTimeout(start, milliseconds).unref()
}
