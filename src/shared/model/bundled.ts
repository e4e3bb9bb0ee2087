import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from './language/languages'

/** The bundled models that are only a matrix, each a CSV file in resources/matrices. */
export const MATRICES = {
  classic: { name: 'War and Peace', file: 'war-and-peace.csv' },
  dracula: { name: 'Dracula', file: 'dracula.csv' }
} as const

export type MatrixId = keyof typeof MATRICES

export const isMatrixId = (id: string): id is MatrixId => Object.hasOwn(MATRICES, id)
export const isLanguageCode = (id: string): id is LanguageCode => Object.hasOwn(LANGUAGES, id)

export const BUNDLED_MODELS: readonly { readonly id: string; readonly name: string }[] = [
  ...LANGUAGE_CODES.map((id) => ({ id, name: LANGUAGES[id].name })),
  ...Object.entries(MATRICES).map(([id, { name }]) => ({ id, name }))
]
