import { modulo } from '../ring'

export const BLANK = -1
/** A keyword has at most this many distinct letters. The rest of its alphabet is in order. */
const MAX_HEAD_LENGTH = 12
/** A key that leaves more choices open than this has too few letters to show a keyword. */
const MAX_PLACINGS = 20_000
/** Too many words fit an alphabet with more blanks than this among its first letters. */
const OPENING = { length: 5, blanks: 2 }
const MAX_FOUND = 24

/** A keyed alphabet that gives a key when slid against itself. Its head may have blanks. */
export interface Unslid {
  readonly shift: number
  readonly cells: Int16Array
}

/** An alphabet that slides against itself takes a letter back to itself only in steps that divide it. */
function maySlide(row: Int16Array): boolean {
  return row.every((next, start) => {
    let steps = 1
    for (let at = next; at !== start; at = row[at], steps++) if (at === BLANK) return true
    return steps > 1 && row.length % steps === 0
  })
}

/**
 * The alphabets that could be behind a K3 key. Each letter's symbol stands one shift further on, so
 * placing a letter places a whole chain of them. The ordered end is filled from Z down, and a wrong
 * choice soon puts some letter where the order cannot have it.
 * @param row Under each letter, its symbol or a blank.
 */
export function unslide(row: Int16Array): Unslid[] {
  const size = row.length
  if (!maySlide(row)) return []
  const earlier = new Int16Array(size).fill(BLANK)
  row.forEach((symbol, letter) => (earlier[symbol] = letter))
  const cells = new Int16Array(size).fill(BLANK)
  const placeOf = new Int16Array(size).fill(BLANK)
  const placed: number[] = []
  const found: Unslid[] = []
  let placings = 0

  const put = (letter: number, place: number, shift: number): boolean => {
    if (letter === BLANK || placeOf[letter] === place) return true
    if (placeOf[letter] !== BLANK || cells[place] !== BLANK) return false
    if (place >= MAX_HEAD_LENGTH && (letter > place || letter < place - MAX_HEAD_LENGTH))
      return false
    cells[place] = letter
    placeOf[letter] = place
    placed.push(letter)
    return (
      put(row[letter], (place + shift) % size, shift) &&
      put(earlier[letter], modulo(place - shift, size), shift)
    )
  }
  const fill = (place: number, next: number, shift: number): void => {
    if (place < MAX_HEAD_LENGTH) {
      const blanks = cells.subarray(0, OPENING.length).filter((letter) => letter === BLANK)
      if (blanks.length <= OPENING.blanks) found.push({ shift, cells: cells.slice() })
      return
    }
    const { length } = placed
    for (let letter = next - 1; letter >= place - MAX_HEAD_LENGTH; letter--) {
      if (placings++ < MAX_PLACINGS && put(letter, place, shift)) fill(place - 1, letter, shift)
      for (const undone of placed.splice(length)) {
        cells[placeOf[undone]] = BLANK
        placeOf[undone] = BLANK
      }
    }
  }
  for (let shift = 1; shift < size; shift++) fill(size - 1, size, shift)
  return found.slice(0, MAX_FOUND)
}
