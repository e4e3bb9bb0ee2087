/** Language seldom says this much twice, but a text that was pasted twice does. */
const LEAST_LENGTH = 40
/** A few of a stretch's symbols are enough to look it up by, since a match is then checked. */
const HASH_STRIDE = 5

/** Finds the long stretches of a text that repeat an earlier one. */
export class Repeats {
  private readonly starts = new Map<number, number>()

  constructor(private readonly sequence: Uint16Array) {}

  remember(position: number): void {
    this.starts.set(this.hashAt(position), position)
  }

  /** How many symbols from a position repeat a remembered stretch. 0 if too few do. */
  lengthAt(position: number): number {
    const { sequence } = this
    const earlier = this.starts.get(this.hashAt(position))
    if (earlier === undefined) return 0
    let length = 0
    while (
      position + length < sequence.length &&
      sequence[position + length] === sequence[earlier + length]
    )
      length++
    return length < LEAST_LENGTH ? 0 : length
  }

  private hashAt(position: number): number {
    const end = Math.min(this.sequence.length, position + LEAST_LENGTH)
    let hash = 0
    for (let at = position; at < end; at += HASH_STRIDE)
      hash = Math.imul(hash + this.sequence[at] + 1, 0x9e3779b1)
    return hash >> 2
  }
}
