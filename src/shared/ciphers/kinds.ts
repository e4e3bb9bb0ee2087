/** Every kind of cipher that can be solved or made, with its name for people. */
export const KIND_NAMES = {
  spaced: 'Substitution',
  unspaced: 'Substitution without spaces',
  'hidden-spaces': 'Substitution with hidden spaces',
  homophonic: 'Homophonic substitution',
  caesar: 'Caesar',
  atbash: 'Atbash',
  affine: 'Affine',
  vigenere: 'Vigenère',
  beaufort: 'Beaufort'
} as const

export type Kind = keyof typeof KIND_NAMES

export const KINDS = Object.keys(KIND_NAMES) as Kind[]
