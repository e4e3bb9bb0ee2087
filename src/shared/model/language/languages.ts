export const LATIN = 'abcdefghijklmnopqrstuvwxyz'

/** The letters that a cipher usually rotates or permutes: a–z in Latin script, and otherwise all. */
export function ringOf(letters: string): string {
  return letters.startsWith(LATIN) ? LATIN : letters
}

/** The bundled languages. Any other letter is folded into one of `letters`, as é into e. */
export const LANGUAGES = {
  en: { name: 'English', letters: LATIN },
  de: { name: 'German', letters: `${LATIN}äöüß` },
  fr: { name: 'French', letters: LATIN },
  es: { name: 'Spanish', letters: `${LATIN}ñ` },
  it: { name: 'Italian', letters: LATIN },
  pt: { name: 'Portuguese', letters: LATIN },
  nl: { name: 'Dutch', letters: LATIN },
  pl: { name: 'Polish', letters: LATIN },
  la: { name: 'Latin', letters: LATIN },
  ru: { name: 'Russian', letters: 'абвгдежзийклмнопрстуфхцчшщъыьэюя' }
} as const

export type LanguageCode = keyof typeof LANGUAGES

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[]
