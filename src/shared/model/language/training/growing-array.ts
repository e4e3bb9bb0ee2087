import { copyInto } from '../../copy-into'

/** A list of integers, without a JavaScript array's memory cost at tens of millions. */
export class GrowingArray {
  length = 0
  private items = new Int32Array(1024)

  push(value: number): void {
    if (this.length === this.items.length)
      this.items = copyInto(new Int32Array(this.length * 2), this.items)
    this.items[this.length++] = value
  }

  /** The items so far. It shares their memory until the next push. */
  view(): Int32Array {
    return this.items.subarray(0, this.length)
  }
}
