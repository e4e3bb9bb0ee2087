import type { Language } from '../../model/language/language'
import { bitCount, lowestBit } from '../../model/language/lexicon'
import { MAX_PATTERN_LETTERS, type PatternIndex } from '../../model/language/pattern-index'
import { scramble } from '../../random'
import type { StraightAlphabet } from './straight-alphabet'

const NO_ENTRY = -1
/** No word has this token. */
const NOBODY = 0

/**
 * The keyed alphabet of each of a language's words, by token. The pattern index has their distinct
 * letters ready, and they are listed only as far as a search gets, since most stop early.
 */
export class AlphabetList {
  private readonly patterns: PatternIndex
  private readonly spellings: readonly (readonly number[])[]
  /** The straight alphabet's letters, a bit each. */
  private readonly letterSet: number
  /** By token: its entry in the pattern index, and the letters before those that are in order. */
  private readonly entries: Int32Array
  private readonly heads: Uint8Array
  private readonly headLengths: Uint8Array
  /** An open hash table of the tokens that were the first to give their alphabets. */
  private readonly firsts: Int32Array
  private listedCount = 0

  constructor({ patterns, letters, words }: Language, straight: StraightAlphabet) {
    const { entryTokens } = patterns.tables
    const tokenCount = words.tables.frequencyCosts.length
    const entries = new Int32Array(tokenCount).fill(NO_ENTRY)
    for (let entry = 0; entry < entryTokens.length; entry++) entries[entryTokens[entry]] = entry
    this.patterns = patterns
    this.spellings = straight.spellingsOf(letters)
    this.letterSet = straight.places.reduce((set, place) => set | (1 << place), 0)
    this.entries = entries
    this.heads = new Uint8Array(tokenCount * MAX_PATTERN_LETTERS)
    this.headLengths = new Uint8Array(tokenCount)
    this.firsts = new Int32Array(2 ** Math.ceil(Math.log2(2 * tokenCount)))
  }

  /** Whether a token is a word, and the commonest that gives its alphabet. */
  has(token: number): boolean {
    while (this.listedCount <= token) this.list(this.listedCount++)
    return this.headLengths[token] > 0
  }

  /** The alphabet of a token that the list has. Any other gives the straight one. */
  alphabet(token: number, into: Uint8Array): Uint8Array {
    const { heads } = this
    const length = this.has(token) ? this.headLengths[token] : 0
    let rest = this.letterSet
    let at = 0
    for (; at < length; at++) rest ^= 1 << (into[at] = heads[token * MAX_PATTERN_LETTERS + at])
    for (; rest !== 0; rest &= rest - 1) into[at++] = lowestBit(rest)
    return into
  }

  private list(token: number): void {
    const { patterns, heads, firsts } = this
    const entry = this.entries[token]
    if (entry === NO_ENTRY) return
    const start = token * MAX_PATTERN_LETTERS
    const distinct = bitCount(patterns.tables.entryLetterSets[entry])
    let unused = this.letterSet
    let hash = 0
    let headHash = 0
    let headLength = 0
    for (let rank = 0, length = 0; rank < distinct; rank++) {
      const spelling = this.spellings[patterns.letter(entry, rank)]
      for (let at = 0; at < spelling.length && length < MAX_PATTERN_LETTERS; at++) {
        const place = spelling[at]
        if ((unused & (1 << place)) === 0) continue
        heads[start + length++] = place
        hash = (Math.imul(hash, 33) + place + 1) | 0
        // The A of ZEBRA would have come next anyway.
        if (place !== lowestBit(unused)) {
          headLength = length
          headHash = hash
        }
        unused ^= 1 << place
      }
    }
    const mask = firsts.length - 1
    let bucket = scramble(headHash) & mask
    for (; firsts[bucket] !== NOBODY; bucket = (bucket + 1) & mask) {
      if (this.hasHead(firsts[bucket], start, headLength)) return
    }
    firsts[bucket] = token
    this.headLengths[token] = headLength
  }

  private hasHead(token: number, start: number, length: number): boolean {
    const { heads } = this
    if (this.headLengths[token] !== length) return false
    let same = 0
    while (same < length && heads[token * MAX_PATTERN_LETTERS + same] === heads[start + same])
      same++
    return same === length
  }
}
