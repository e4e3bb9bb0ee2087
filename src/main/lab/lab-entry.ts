// The lab's utility process. Its one argument is the folder of the user's models.
import { InputError } from '@shared/input-error'
import { EncodingError } from '../files/encoding-error'
import { createJobs, type JobMessage, type JobRequest } from './jobs'

function post(message: JobMessage): void {
  process.parentPort.postMessage(message)
}

const jobs = createJobs(process.argv[2], (share) => post({ type: 'progress', share }))

async function run({ id, name, input }: JobRequest): Promise<void> {
  try {
    post({ type: 'done', id, value: await jobs[name](input as never) })
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error)
    const question = error instanceof EncodingError ? error.question : undefined
    post({ type: 'failed', id, message, isInputError: error instanceof InputError, question })
  }
}

// One job at a time, so that a rename cannot bring back a model that was deleted meanwhile.
let queue = Promise.resolve()
process.parentPort.on('message', ({ data }: { data: JobRequest }) => {
  queue = queue.then(() => run(data))
})
