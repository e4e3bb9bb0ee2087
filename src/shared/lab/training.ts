import { MAX_LETTERS } from '../model/language/plain-alphabet'
import type { OrderCost } from '../model/markov/order-cost'
import type { ModelInfo } from '../model/model-info'
import { Trainer, type TrainedModel, type TrainerOptions } from '../model/trainer'
import { MAX_WORD_TRAINING_LENGTH } from './limits'

export interface TrainingSettings extends Pick<
  TrainerOptions,
  'name' | 'alphabet' | 'order' | 'smoothing'
> {
  /** Whether to count words too, without which the solver has only the matrix. */
  readonly words: boolean
}

export interface TrainingReport extends ModelInfo {
  readonly hasWords: boolean
  readonly costs: readonly OrderCost[]
}

export function createTrainer({ words, ...options }: TrainingSettings): Trainer {
  // The solver's letters are the alphabet's, if it can hold them all.
  const letters = [...new Set(options.alphabet?.normalize('NFC').toLowerCase().match(/\p{L}/gu))]
  const fits = letters.length > 1 && letters.length <= MAX_LETTERS
  const language = { letters: fits ? letters.join('') : undefined }
  return new Trainer({
    ...options,
    language: words ? language : undefined,
    maxLanguageLength: MAX_WORD_TRAINING_LENGTH
  })
}

export function reportOn({ info, language, costs }: TrainedModel): TrainingReport {
  return { ...info, hasWords: language !== undefined, costs }
}
