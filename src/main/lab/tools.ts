import { decodeMessage, encodeMessage } from '@shared/lab/coding/arithmetic'
import { bernoulliExperiment } from '@shared/lab/coding/bernoulli'
import { parseSource } from '@shared/lab/coding/source'
import { ScoredText } from '@shared/lab/coding/surprise'
import { generate } from '@shared/lab/generate'
import { identify } from '@shared/lab/identify'
import { simulateKeys, wordOdds } from '@shared/lab/odds'
import type { MatrixView, toolOperations } from '@shared/lab/operations'
import { createTrainer, reportOn } from '@shared/lab/training'
import { rankTypists, simulateTypist } from '@shared/lab/typists/rank-typists'
import type { Model, ModelSource } from '@shared/model/model'
import type { Handlers } from '../ipc'

export type Tools = Handlers<typeof toolOperations>

/** The calculation behind each of the lab's pages. */
export function createTools(source: ModelSource): Tools {
  const load = (id: string): Model => source.load(id)
  const viewOf = (id: string): MatrixView => {
    const model = load(id)
    return { ...model.matrix(), info: model.info, frequencies: model.chain().frequencies() }
  }
  return {
    labPreview({ text, ...settings }) {
      const trainer = createTrainer({ ...settings, name: 'Preview', words: false })
      trainer.add(text)
      return reportOn(trainer.finish())
    },
    labMatrix: viewOf,
    labGenerate: ({ model, ...options }) => generate(load(model), options),
    labOdds: ({ model, seed, ...options }) => ({
      ...wordOdds(load(model), options),
      simulated: simulateKeys(load(model), seed),
      view: viewOf(model)
    }),
    labCodeLengths: ({ models, text }) => new ScoredText(text).codeLengths(models.map(load)),
    labSurprises: ({ model, text, length }) => new ScoredText(text).characters(load(model), length),
    labEncode: ({ message, base, probabilities }) => encodeMessage(message, base, probabilities),
    labDecode: ({ codeword, base, probabilities, length }) =>
      decodeMessage(codeword, base, parseSource(probabilities), length),
    labBernoulli: bernoulliExperiment,
    labIdentify: ({ models, text }) => identify(models.map(load), text),
    labRankTypists: rankTypists,
    labSimulateTypist: ({ reference, typist, seed, ...bases }) =>
      simulateTypist(reference, typist, bases, seed)
  }
}
