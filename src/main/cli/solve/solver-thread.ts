import type { MessagePort } from 'node:worker_threads'
import type { Reply } from '@shared/bridge'
import { InputError } from '@shared/input-error'
import type { Question } from '@shared/solve/question'
import { Search } from '@shared/solve/search'
import { localWorker } from '@shared/solve/workers/chain-host'
import type { RoundRequest } from '@shared/solve/workers/worker'
import { ModelStore } from '../../models/model-store'
import { TimedModels } from './timed-models'

export type ThreadRequest = { round: RoundRequest } | { question: Question } | { load: string }

/** The work of a `Thread`: it runs rounds of chains, or answers whole questions. */
export function serveAsThread(port: MessagePort): void {
  const models = new TimedModels(new ModelStore())
  const worker = localWorker(models)

  async function serve(request: ThreadRequest): Promise<unknown> {
    if ('round' in request) return worker.run(request.round)
    if ('load' in request) return models.load(request.load).name
    return models.timedJson(() =>
      new Search(request.question, { workers: [worker], models }).finish()
    )
  }

  async function reply(request: ThreadRequest): Promise<Reply> {
    try {
      return { ok: true, value: await serve(request) }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return { ok: false, message: error.message }
    }
  }

  port.on('message', (request: ThreadRequest) => {
    void reply(request).then((answer) => port.postMessage(answer))
  })
}
