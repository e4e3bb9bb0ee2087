import { storedCost } from '../cost'
import { NODE_SIZE } from '../lexicon'
import {
  BITS_PER_LETTER,
  LETTERS_PER_PACK,
  MAX_PATTERN_LETTERS,
  patternOf,
  type PatternTables
} from '../pattern-index'
import { FIRST_WORD, NO_TOKEN } from '../tokens'
import type { CountedWord } from './word-counter'

interface Prefix {
  readonly depth: number
  /** The words that start so, as indexes into the vocabulary. */
  readonly members: number[]
}

/** The nodes of a `Lexicon`. The vocabulary is in the order of its tokens. */
export function buildLexicon(vocabulary: readonly CountedWord[]): Int32Array {
  const totalWeight = vocabulary.reduce((total, word) => total + word.weight, 0)
  const everyWord = [...vocabulary.keys()]
  const queue: Prefix[] = [false, true].map((clitic) => ({
    depth: 0,
    members: everyWord.filter((index) => vocabulary[index].clitic === clitic)
  }))
  const nodes: number[] = []
  for (const { depth, members } of queue) {
    const children: number[][] = []
    let token = NO_TOKEN
    let weight = 0
    for (const index of members) {
      const word = vocabulary[index]
      weight += word.weight
      if (word.letters.length === depth) token = FIRST_WORD + index
      else (children[word.letters[depth]] ??= []).push(index)
    }
    const firstChild = queue.length * NODE_SIZE
    let childLetters = 0
    children.forEach((below, letter) => {
      childLetters |= 1 << letter
      queue.push({ depth: depth + 1, members: below })
    })
    nodes.push(childLetters, (firstChild << 8) | storedCost(weight / totalWeight), token)
  }
  return Int32Array.from(nodes)
}

function pack(letters: readonly number[]): number {
  return letters.reduce((packed, letter, rank) => packed | (letter << (rank * BITS_PER_LETTER)), 0)
}

export function buildPatterns(vocabulary: readonly CountedWord[]): PatternTables {
  const entries = vocabulary
    .map((word, index) => ({
      token: FIRST_WORD + index,
      ...patternOf(word.letters, 0, word.letters.length, word.clitic)
    }))
    .filter(({ distinct }) => distinct.length <= MAX_PATTERN_LETTERS)
    .sort((a, b) => a.hash - b.hash || a.token - b.token)
  const starts = [...entries.keys()].filter((at) => entries[at].hash !== entries[at - 1]?.hash)
  return {
    patternHashes: Int32Array.from(starts, (at) => entries[at].hash),
    patternStarts: Int32Array.from([...starts, entries.length]),
    entryTokens: Int32Array.from(entries, ({ token }) => token),
    entryLetterSets: Int32Array.from(entries, ({ distinct }) =>
      distinct.reduce((set, letter) => set | (1 << letter), 0)
    ),
    entryHeads: Int32Array.from(entries, ({ distinct }) =>
      pack(distinct.slice(0, LETTERS_PER_PACK))
    ),
    entryTails: Int32Array.from(entries, ({ distinct }) => pack(distinct.slice(LETTERS_PER_PACK)))
  }
}
