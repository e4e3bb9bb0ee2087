import { ringPlaces, spell } from '../ring'

/**
 * An alphabet in its usual order, and the keyed alphabets that are made from it: a keyword without
 * its repeats, then the unused letters in order. Letters are their places on the ring.
 */
export class StraightAlphabet {
  readonly places: Uint8Array
  readonly size: number
  /** For each place on the ring, the one that is written for it. */
  private readonly written: Uint8Array
  private readonly isUsed: Uint8Array
  private readonly spellings = new Map<string, number[][]>()

  /** @param merged Letters that are left out, each with the one that is written for it. */
  constructor(
    readonly ring: string,
    merged: Readonly<Record<string, string>> = {}
  ) {
    this.written = Uint8Array.from(ring, (letter) => ring.indexOf(merged[letter] ?? letter))
    this.places = this.written.filter((place, at) => place === at)
    this.size = this.places.length
    this.isUsed = new Uint8Array(ring.length)
  }

  writtenFor(place: number): number {
    return this.written[place]
  }

  /** A text's letters, without their accents. All else is dropped. */
  placesOf(text: string): number[] {
    return ringPlaces(text, this.ring).map((place) => this.written[place])
  }

  /** The places of each of a language's letters, as SS is for ß. */
  spellingsOf(letters: string): readonly (readonly number[])[] {
    const spellings =
      this.spellings.get(letters) ?? Array.from(letters, (letter) => this.placesOf(letter))
    this.spellings.set(letters, spellings)
    return spellings
  }

  spell(places: ArrayLike<number>): string {
    return spell(places, this.ring)
  }

  keyed(keyword: ArrayLike<number>, alphabet: Uint8Array = new Uint8Array(this.size)): Uint8Array {
    const { isUsed, places } = this
    let length = 0
    for (let at = 0; at < keyword.length; at++) {
      if (isUsed[keyword[at]] === 0) alphabet[length++] = keyword[at]
      isUsed[keyword[at]] = 1
    }
    for (let at = 0; at < places.length; at++) {
      if (isUsed[places[at]] === 0) alphabet[length++] = places[at]
      isUsed[places[at]] = 0
    }
    return alphabet
  }
}

/** The length of the shortest keyword that gives an alphabet: 4 for ZEBRA's, since A comes next anyway. */
export function headLength(alphabet: Uint8Array): number {
  let length = alphabet.length - 1
  while (length > 0 && alphabet[length - 1] < alphabet[length]) length--
  return length
}

/** Where each letter stands in an alphabet. */
export function invert(alphabet: Uint8Array, into: Uint8Array): Uint8Array {
  for (let at = 0; at < alphabet.length; at++) into[alphabet[at]] = at
  return into
}
