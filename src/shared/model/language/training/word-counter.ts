import { scramble } from '../../../random'

export interface CountedWord {
  readonly letters: Uint8Array
  readonly clitic: boolean
  /** The order in which the words were first met. */
  readonly id: number
  count: number
  weight: number
}

const EMPTY = -1

/** Counts distinct words straight from their codes, making no string for a word met before. */
export class WordCounter {
  readonly words: CountedWord[] = []
  /** Pairs of a hash and a word's id. */
  private slots = new Int32Array(2 * 1024).fill(EMPTY)

  /** Counts the word in `codes` from `start` to `end`, and returns its id. */
  add(codes: Uint8Array, start: number, end: number, clitic: boolean, weight: number): number {
    let hash = clitic ? 1 : 2
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ codes[at], 0x01000193) + 1
    hash = scramble(hash)

    const { slots, words } = this
    const mask = slots.length - 2
    let slot = hash & mask
    for (; slots[slot + 1] !== EMPTY; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue
      const word = words[slots[slot + 1]]
      if (word.clitic !== clitic || !spells(word.letters, codes, start, end)) continue
      word.count++
      word.weight += weight
      return word.id
    }
    const id = words.length
    words.push({ letters: codes.slice(start, end), clitic, id, count: 1, weight })
    slots[slot] = hash
    slots[slot + 1] = id
    if (words.length * 4 > slots.length) this.grow()
    return id
  }

  private grow(): void {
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

function spells(letters: Uint8Array, codes: Uint8Array, start: number, end: number): boolean {
  if (letters.length !== end - start) return false
  for (let at = start; at < end; at++) if (letters[at - start] !== codes[at]) return false
  return true
}
