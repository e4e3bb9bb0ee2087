import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../../model/language/languages'
import type { ModelSource } from '../../model/model'
import type { SolveSettings } from '../question'
import { languageModel, matrixModel, type PlainModel } from './plain-model'

const SAMPLE_LENGTH = 300

/** The bundled languages, led by the first whose script the text is written in. */
function languagesFor(text: string): string[] {
  const letters =
    text
      .slice(0, SAMPLE_LENGTH)
      .toLowerCase()
      .match(/[a-z\xc0-\u1fff]/g) ?? []
  const isOwn = (code: LanguageCode): boolean =>
    letters.filter((letter) => LANGUAGES[code].letters.includes(letter)).length > letters.length / 2
  const first = LANGUAGE_CODES.find(isOwn) ?? LANGUAGE_CODES[0]
  return [first, ...LANGUAGE_CODES.filter((code) => code !== first)]
}

/** The models that some settings allow, the likeliest first. Each is loaded when it is asked for. */
export class PlainModels {
  readonly ids: readonly string[]
  private readonly isClassic: boolean
  private readonly loaded = new Map<string, PlainModel>()

  constructor(
    { language, method }: SolveSettings,
    readonly source: ModelSource,
    text = ''
  ) {
    this.isClassic = method === 'classic'
    const isAutomatic = language === 'auto' || (this.isClassic && language === 'en')
    this.ids = !isAutomatic ? [language] : this.isClassic ? ['classic'] : languagesFor(text)
  }

  get first(): PlainModel {
    return this.get(this.ids[0])
  }

  get(id: string): PlainModel {
    const model = this.loaded.get(id) ?? this.load(id)
    this.loaded.set(id, model)
    return model
  }

  private load(id: string): PlainModel {
    const model = this.source.load(id)
    const language = this.isClassic ? undefined : model.language
    return language ? languageModel(id, language) : matrixModel(id, model.matrix())
  }
}
