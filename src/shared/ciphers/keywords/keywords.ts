import { bitsToCost } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import { arrangementCost } from '../../sampling/permutation'
import { AlphabetList } from './alphabet-list'
import { beginningAs, findWords, type FoundWord } from './find-words'
import { headLength, type StraightAlphabet } from './straight-alphabet'

/** Setters avoid the commonest words, so a keyword's chance falls as 1 / (this + its rank). */
const FLAT_RANKS = 2000
/** Of saying that a key is a known word, some other keyword, or random. */
const KNOWN_BITS = 1
const UNKNOWN_BITS = 3
const RANDOM_BITS = 1.4
/** A keyword with more distinct letters than this is no better than a random key. */
const MAX_HEAD_LENGTH = 16

/** The code length of a keyword that has some rank among so many known words. */
export function knownWordCost(rank: number, count: number): number {
  const total = Math.log(1 + count / FLAT_RANKS)
  return bitsToCost(KNOWN_BITS + Math.log2((FLAT_RANKS + rank) * total))
}

/** The keyed alphabets of a language's words. A word's rank is its token, so the commonest is first. */
export class Keywords {
  /** Of ranks, of which some repeat an earlier one's alphabet. */
  readonly count: number
  /** The code length of an alphabet that has no keyword. */
  readonly randomCost: number
  private alphabetList?: AlphabetList

  constructor(
    private readonly language: Language,
    readonly straight: StraightAlphabet
  ) {
    this.count = language.words.tables.frequencyCosts.length
    this.randomCost = bitsToCost(RANDOM_BITS) + arrangementCost(straight.size, straight.size)
  }

  /** Only a search needs it. */
  get list(): AlphabetList {
    return (this.alphabetList ??= new AlphabetList(this.language, this.straight))
  }

  alphabet(rank: number): Uint8Array {
    return this.list.alphabet(rank, new Uint8Array(this.straight.size))
  }

  /** The code length of the known word with this rank. */
  rankCost(rank: number): number {
    return knownWordCost(rank, this.count)
  }

  /** The code length of any alphabet: as a known word, as a keyword spelt out, or letter by letter. */
  cost(alphabet: Uint8Array): number {
    const length = headLength(alphabet)
    if (length > MAX_HEAD_LENGTH) return this.randomCost
    const word = this.wordFor(alphabet)
    if (word) return this.rankCost(word.token)
    const lengthCost = bitsToCost(UNKNOWN_BITS + Math.log2(MAX_HEAD_LENGTH))
    return lengthCost + arrangementCost(alphabet.length, length)
  }

  /** Whether some word gives an alphabet. */
  isKnown(alphabet: Uint8Array): boolean {
    return this.wordFor(alphabet) !== undefined
  }

  /** In capitals: the commonest word that gives an alphabet, or else the letters before those in order. */
  keywordOf(alphabet: Uint8Array): string {
    const length = headLength(alphabet)
    const head = length > MAX_HEAD_LENGTH ? alphabet : alphabet.subarray(0, length || 1)
    return this.straight.spell(this.wordFor(alphabet)?.places ?? head)
  }

  private wordFor(alphabet: Uint8Array): FoundWord | undefined {
    const matcher = beginningAs(alphabet, headLength(alphabet))
    return findWords(this.language, this.straight, matcher).at(0)
  }
}

const cache = new WeakMap<Language, Map<string, Keywords>>()

export function keywordsOf(language: Language, straight: StraightAlphabet): Keywords {
  const lists = cache.get(language) ?? new Map<string, Keywords>()
  const name = straight.spell(straight.places)
  const keywords = lists.get(name) ?? new Keywords(language, straight)
  cache.set(language, lists.set(name, keywords))
  return keywords
}
