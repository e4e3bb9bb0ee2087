import { createModel } from '@shared/model/model'
import { Trainer, type TrainerOptions } from '@shared/model/trainer'

export const DNA =
  'TCGGCGGACAGTTGTCCCCTGTCCTAGGTAACGGATAGCGAATTATTGAGAGACCACCACCAAGAGAGATGTCCGCACAGCTTATCCCATTATCACCACG'

export function trainContents(text: string, options: Partial<TrainerOptions> = {}) {
  const trainer = new Trainer({ name: 'Test', order: 1, smoothing: 'none', ...options })
  trainer.add(text)
  return trainer.finish()
}

export function trainModel(text: string, options: Partial<TrainerOptions> = {}) {
  return createModel(trainContents(text, options))
}
