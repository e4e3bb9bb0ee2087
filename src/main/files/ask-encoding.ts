import {
  type ChosenEncodings,
  type Encoding,
  encodingOperations,
  type EncodingQuestion
} from '@shared/encodings'
import { send, serve } from '../ipc'
import { EncodingError } from './encoding-error'
import { readText } from './read-text'

let open: { question: EncodingQuestion; answer: (encoding?: Encoding) => void } | undefined

export function serveEncodingQuestions(): void {
  serve(encodingOperations, {
    encodingQuestion: () => open?.question,
    answerEncoding: (encoding) => open?.answer(encoding)
  })
}

/** A new question takes the place of one that is still open. */
async function ask(question: EncodingQuestion): Promise<Encoding | undefined> {
  open?.answer()
  const encoding = await new Promise<Encoding | undefined>((answer) => {
    open = { question, answer }
    send('encodingQuestion', question)
  })
  if (open?.question === question) open = undefined
  return encoding
}

/** Runs a task that reads files, and again whenever the user has had to name a file's encoding. */
export async function askingForEncodings<Result>(
  task: (encodings: ChosenEncodings) => Promise<Result>,
  encodings: ChosenEncodings = {}
): Promise<Result> {
  try {
    return await task(encodings)
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error
    const encoding = await ask(error.question)
    if (!encoding) throw error
    return askingForEncodings(task, { ...encodings, [error.question.path]: encoding })
  }
}

/** `readText`, for a file that the user chose in the window. */
export function readTextAsking(path: string, maxBytes: number): Promise<string> {
  return askingForEncodings((encodings) => readText(path, maxBytes, encodings[path]))
}
