import { scramble } from '../../../random'
import { copyInto } from '../../copy-into'

export interface CountedWord {
  readonly letters: Uint8Array
  readonly clitic: boolean
  /** The order in which the words were first met. */
  readonly id: number
  readonly count: number
  readonly weight: number
}

const EMPTY = -1
const FIRST_CAPACITY = 1024

// A word's fields, which lie together so that a look-up touches little memory.
const COUNT = 0
const WEIGHT = 1
const START = 2
const LENGTH = 3
const WORD_SIZE = 4

/** The bit of a hash that says whether its word is a clitic. */
const CLITIC_BIT = 1

/** Counts distinct words straight from their codes, making no string or object for any. */
export class WordCounter {
  size = 0
  /** Pairs of a hash and a word's id. */
  private slots = new Int32Array(FIRST_CAPACITY * 4).fill(EMPTY)
  private fields = new Float64Array(FIRST_CAPACITY * WORD_SIZE)
  /** Every word's letters, end to end. */
  private letters = new Uint8Array(FIRST_CAPACITY)
  private letterCount = 0
  private readonly clitics: boolean[] = []

  /** Counts the word in `codes` from `start` to `end`, and returns its id. */
  add(codes: Uint8Array, start: number, end: number, clitic: boolean, weight: number): number {
    let hash = 1
    for (let at = start; at < end; at++) hash = (Math.imul(hash ^ codes[at], 0x01000193) + 1) | 0
    hash = (scramble(hash) & ~CLITIC_BIT) | (clitic ? CLITIC_BIT : 0)

    const { slots, fields } = this
    const mask = slots.length - 2
    let slot = hash & mask
    for (; slots[slot + 1] !== EMPTY; slot = (slot + 2) & mask) {
      const id = slots[slot + 1]
      if (slots[slot] !== hash || !this.spells(id, codes, start, end)) continue
      fields[id * WORD_SIZE + COUNT]++
      fields[id * WORD_SIZE + WEIGHT] += weight
      return id
    }
    slots[slot] = hash
    slots[slot + 1] = this.size
    this.append(codes.subarray(start, end), clitic, weight)
    return this.size - 1
  }

  /** The words so far, by id. */
  list(): CountedWord[] {
    const { fields, letters } = this
    return this.clitics.map((clitic, id) => {
      const word = id * WORD_SIZE
      const start = fields[word + START]
      return {
        letters: letters.subarray(start, start + fields[word + LENGTH]),
        clitic,
        id,
        count: fields[word + COUNT],
        weight: fields[word + WEIGHT]
      }
    })
  }

  private spells(id: number, codes: Uint8Array, start: number, end: number): boolean {
    const { fields, letters } = this
    if (fields[id * WORD_SIZE + LENGTH] !== end - start) return false
    const shift = (fields[id * WORD_SIZE + START] | 0) - start
    for (let at = start; at < end; at++) if (letters[at + shift] !== codes[at]) return false
    return true
  }

  private append(spelling: Uint8Array, clitic: boolean, weight: number): void {
    const start = this.letterCount
    this.letterCount += spelling.length
    if (this.letterCount > this.letters.length) {
      this.letters = copyInto(new Uint8Array(this.letterCount * 2), this.letters)
    }
    this.letters.set(spelling, start)
    this.clitics.push(clitic)
    const { fields } = this
    const word = this.size++ * WORD_SIZE
    fields[word + COUNT] = 1
    fields[word + WEIGHT] = weight
    fields[word + START] = start
    fields[word + LENGTH] = spelling.length
    if (this.size * WORD_SIZE === fields.length) this.grow()
  }

  private grow(): void {
    this.fields = copyInto(new Float64Array(this.fields.length * 2), this.fields)
    const old = this.slots
    const slots = (this.slots = new Int32Array(old.length * 2).fill(EMPTY))
    const mask = slots.length - 2
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === EMPTY) continue
      let slot = old[from] & mask
      while (slots[slot + 1] !== EMPTY) slot = (slot + 2) & mask
      slots[slot] = old[from]
      slots[slot + 1] = old[from + 1]
    }
  }
}
