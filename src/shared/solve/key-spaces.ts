import { FAMILIES } from '../ciphers/kinds'
import { InputError } from '../input-error'
import type { ModelSource } from '../model/model'
import type { KeySpace } from '../search/key-space'
import { MatrixSpace } from '../search/matrix-space'
import type { Job } from './worker'

/** The coordinator and a host in the same thread see the same job, and can share its set-up. */
const spaces = new WeakMap<Job, KeySpace>()

function create({ kind, problem, model, classicSteps }: Job, models: ModelSource): KeySpace {
  if (typeof model !== 'string') return new MatrixSpace(problem, model, classicSteps)
  const { language, name } = models.load(model)
  if (!language) throw new InputError(`The model "${name}" has no words.`)
  return FAMILIES[kind].keySpace(problem, language)
}

export function keySpaceOf(job: Job, models: ModelSource): KeySpace {
  const space = spaces.get(job) ?? create(job, models)
  spaces.set(job, space)
  return space
}
