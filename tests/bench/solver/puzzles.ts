import { encipher } from '@shared/ciphers/encipher'
import type { Kind } from '@shared/ciphers/kinds'
import type { LanguageCode } from '@shared/model/language/languages'
import { Random } from '@shared/random'

export interface Puzzle {
  readonly kind: Kind
  readonly ciphertext: string
  /** What a right answer has, once `compared` has been applied to it. */
  readonly truth: string
}

export interface PuzzleSet {
  readonly kind: Kind
  /** In letters, or in characters where spaces are hidden. */
  readonly length: number
  /** If given, each puzzle is a whole sentence, of `length` up to this many letters. */
  readonly sentencesUpTo?: number
  readonly symbols?: number
}

/** Case and accents never count. Spaces and marks count only where they are enciphered. */
export function compared(text: string, kind: Kind) {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('ł', 'l')
    .replaceAll('œ', 'oe')
    .normalize('NFKD')
  if (kind !== 'hidden-spaces') return plain.replace(/\P{L}/gu, '')
  return plain
    .replace(/[\s—–]/g, ' ')
    .replace(/[^\p{L} !,\-.:]/gu, '')
    .replace(/ +/g, ' ')
}

export function sentencesOf(text: string) {
  return text
    .split(/\n|(?<=[a-zа-я]{3}[.!?])\s+(?=\p{Lu})/u)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /^["“]?\p{Lu}.*[.!?]["”]?$/u.test(sentence))
}

function passage(sentences: readonly string[], first: number, { kind, length }: PuzzleSet) {
  let text = ''
  for (let at = first; compared(text, kind).length <= length; at++) {
    text += `${sentences[at % sentences.length]} `
  }
  if (kind === 'hidden-spaces') return compared(text, kind).trim().slice(0, length).trimEnd()
  if (kind === 'unspaced' || kind === 'homophonic') return compared(text, kind).slice(0, length)
  const words = text.split(' ')
  while (compared(words.slice(0, -1).join(''), kind).length >= length) words.pop()
  return words.join(' ').toUpperCase()
}

export function makePuzzles(
  sentences: readonly string[],
  set: PuzzleSet,
  count: number,
  language: LanguageCode = 'en'
): Puzzle[] {
  const { kind, length, sentencesUpTo, symbols } = set
  const random = new Random(length)
  const fitting = sentences.filter((sentence) => {
    const letters = sentencesUpTo ? compared(sentence, kind).length : 0
    return letters >= length && letters <= (sentencesUpTo ?? 0)
  })
  const texts = sentencesUpTo
    ? random
        .shuffle(fitting)
        .slice(0, count)
        .map((sentence) => sentence.toUpperCase())
    : Array.from({ length: count }, () => passage(sentences, random.below(sentences.length), set))
  return texts.map((text, seed) => ({
    kind,
    ciphertext: encipher(text, { kind, seed, language, symbols }).ciphertext,
    truth: compared(text, kind)
  }))
}

/** The share of a puzzle's positions that a plaintext has wrong. */
export function wrongShare({ kind, truth }: Puzzle, plaintext: string) {
  const guess = kind === 'hidden-spaces' ? plaintext : compared(plaintext, kind)
  return [...truth].filter((letter, position) => guess[position] !== letter).length / truth.length
}
