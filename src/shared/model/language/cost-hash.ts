import { scramble } from '../../random'

export const MISSING = -1
/** As a key's last part, where a token or letter would be, this asks for a context's back-off cost. */
export const BACKOFF = -2

const COST_MASK = 0xff
/** Ordered probing keeps a failed search as short as a successful one, even this full. */
const LOAD_FACTOR = 0.85
/** Probing never wraps around, so the last runs spill into these. */
const SPILL_SLOTS = 1024

export const BYTES_PER_HASHED_COST = Int32Array.BYTES_PER_ELEMENT / LOAD_FACTOR

function fingerprint(first: number, second: number, third: number): number {
  const mixed = Math.imul(first, 0x2c1b3c6d) + Math.imul(second, 0x297a2d39) + third
  return ((Math.imul(mixed, 0x9e3779b1) >>> 10) | 1) << 8
}

/**
 * Maps three integers to a one-byte cost. A slot holds the cost and a fingerprint in place of the
 * key, so about one failed search in a million finds a stranger's cost. Each run of slots is kept
 * in falling order (Amble and Knuth's ordered hashing).
 */
export class CostHash {
  private readonly scale: number

  constructor(readonly slots: Int32Array) {
    this.scale = (slots.length - SPILL_SLOTS) / 2 ** 30
  }

  static sizedFor(entries: number): CostHash {
    return new CostHash(new Int32Array(Math.ceil(entries / LOAD_FACTOR) + SPILL_SLOTS))
  }

  get(first: number, second: number, third: number): number {
    const { slots } = this
    const highest = fingerprint(first, second, third) | COST_MASK
    let slot = this.home(first, second, third)
    while (slots[slot] > highest) slot++
    return (slots[slot] | COST_MASK) === highest ? slots[slot] & COST_MASK : MISSING
  }

  set(first: number, second: number, third: number, cost: number): void {
    const { slots } = this
    let carried = fingerprint(first, second, third) | cost
    for (let slot = this.home(first, second, third); carried && slot < slots.length - 1; slot++) {
      const resident = slots[slot]
      if (resident < carried) {
        slots[slot] = carried
        carried = resident
      }
    }
  }

  private home(first: number, second: number, third: number): number {
    const mixed =
      Math.imul(first, 0x85ebca6b) + Math.imul(second, 0xc2b2ae35) + Math.imul(third, 0x27d4eb2f)
    return ((scramble(mixed | 0) >>> 2) * this.scale) | 0
  }
}
