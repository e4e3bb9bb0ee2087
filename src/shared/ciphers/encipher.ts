import { InputError } from '../input-error'
import { LANGUAGES, ringOf, type LanguageCode } from '../model/language/languages'
import { Random } from '../random'
import { normaliseText } from '../text/read'
import type { Enciphered, EncipherOptions } from './family'
import { FAMILIES, type Kind } from './kinds'
import { ringPlaces } from './ring'

export interface EncipherRequest extends Pick<
  EncipherOptions,
  'keyword' | 'keywordType' | 'symbols'
> {
  readonly kind: Kind
  readonly seed: number
  readonly language?: LanguageCode
}

/** Makes a puzzle. Accents are dropped, and the same request always gives the same one. */
export function encipher(text: string, request: EncipherRequest): Enciphered {
  const { kind, seed, keywordType, symbols, language = 'en' } = request
  const { letters, name } = LANGUAGES[language]
  const family = FAMILIES[kind]
  const ring = ringOf(letters)
  const plaintext = normaliseText(text)
  if (![...plaintext].some((character) => ringPlaces(character, ring).length > 0)) {
    throw new InputError(`The text has no ${name} letters to encipher.`)
  }
  const keyword = ringPlaces(request.keyword ?? '', ring)
    .map((place) => ring[place])
    .join('')
  if (request.keyword?.trim()) {
    if (!family.takesKeyword) throw new InputError(`${family.name} takes no keyword.`)
    if (!keyword) throw new InputError(`The keyword has no ${name} letters.`)
  }
  return family.encipher(plaintext, {
    letters,
    keyword,
    keywordType,
    symbols,
    random: new Random(seed)
  })
}
