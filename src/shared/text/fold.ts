/** Letters that Unicode does not decompose into a base and an accent. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ'
}

/** A character in lower case and without its accents. */
export function withoutAccents(character: string): string {
  if (character.length === 1 && character <= 'z') return character.toLowerCase()
  const base = character.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '')
  return SPELLED_OUT[base] ?? base
}

/** A character in lower case, keeping its accent only if `letters` has it. */
export function foldInto(letters: string, character: string): string {
  const lower = character.toLowerCase()
  return letters.includes(lower) ? lower : withoutAccents(lower)
}

/** Upper case that stays one character long, as ß to SS would not. */
export function upperCase(character: string): string {
  const upper = character.toUpperCase()
  return upper.length === character.length ? upper : character
}
