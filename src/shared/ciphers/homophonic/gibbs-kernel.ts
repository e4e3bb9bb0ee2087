import { bitsToCost, COST_PER_BIT } from '../../model/language/cost'
import { GRAM_ORDER, type GramTable } from '../../model/language/gram-table'
import { Random } from '../../random'
import { GIBBS_BINARY } from './gibbs-binary'

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): void }
  readonly sweep: (...parameters: number[]) => number
}

// The engine is checked without the types of Node or the DOM, though both have this.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object
  Instance: new (module: object) => { exports: Exports }
}

export const ROW_SIZE = 32
/** A right key that is half found spells some odd grams. Charging less for them halves the search. */
const MAX_GRAM_COST = bitsToCost(10.5)
const PAGE_SIZE = 65_536
const NOISE_COUNT = 4096
/** Noise is stored in sixteenths of a cost. */
const NOISE_SCALE = 16

// The memory starts with the sums of one slot, then the noise, the rows, and one sampler's arrays.
const SUMS = 0
const NOISE = SUMS + 2 * ROW_SIZE
const ROWS = NOISE + 4 * (NOISE_COUNT + ROW_SIZE) + 2 * ROW_SIZE

export type KernelArray = Uint8Array | Int32Array

const kernels = new WeakMap<GramTable, GibbsKernel>()

/** The WebAssembly sweep, loaded with one letter model. Samplers take turns in its memory. */
export class GibbsKernel {
  private readonly exports: Exports
  private readonly rowsEnd: number
  private tenant?: readonly KernelArray[]
  private addresses: number[] = []

  private constructor(private readonly table: GramTable) {
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(GIBBS_BINARY)).exports
    this.rowsEnd = ROWS + GRAM_ORDER * (table.blank + 1) * ROW_SIZE
    this.reserve(this.rowsEnd)
    this.writeNoise()
    this.writeRows()
  }

  static for(table: GramTable): GibbsKernel {
    const kernel = kernels.get(table) ?? new GibbsKernel(table)
    kernels.set(table, kernel)
    return kernel
  }

  /**
   * Runs one sweep, and returns how many slots changed.
   * @param arrays The kernel's array parameters. The first, the key, is brought up to date.
   */
  sweep(
    arrays: readonly KernelArray[],
    letterCount: number,
    temperature: number,
    seed: number
  ): number {
    if (this.tenant !== arrays) this.moveIn(arrays)
    const [key] = arrays
    const { radix } = this.table
    const heat = Math.round(temperature * NOISE_SCALE)
    const { sweep, memory } = this.exports
    const changes = sweep(
      ROWS,
      radix,
      NOISE,
      NOISE_COUNT - 1,
      SUMS,
      ...this.addresses,
      key.length,
      letterCount,
      heat,
      seed
    )
    key.set(new Uint8Array(memory.buffer, this.addresses[0], key.length))
    return changes
  }

  private moveIn(arrays: readonly KernelArray[]): void {
    const bytesOf = (array: KernelArray): Uint8Array => new Uint8Array(array.buffer)
    const resident = (array: KernelArray, index: number): Uint8Array =>
      new Uint8Array(this.exports.memory.buffer, this.addresses[index], array.byteLength)
    this.tenant?.forEach((array, index) => bytesOf(array).set(resident(array, index)))
    let end = this.rowsEnd
    this.addresses = arrays.map(({ byteLength }) => {
      const address = end
      end += 4 * Math.ceil(byteLength / 4)
      return address
    })
    this.reserve(end)
    arrays.forEach((array, index) => resident(array, index).set(bytesOf(array)))
    this.tenant = arrays
  }

  private reserve(bytes: number): void {
    const { memory } = this.exports
    memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE_SIZE)))
  }

  /** Gumbel noise: the least of some costs, each plus its own noise, is a draw from them. */
  private writeNoise(): void {
    const random = new Random(0)
    const noise = new Int32Array(this.exports.memory.buffer, NOISE, NOISE_COUNT + ROW_SIZE)
    for (let index = 0; index < noise.length; index++) {
      noise[index] = Math.log2(-Math.log(random.fraction())) * COST_PER_BIT * NOISE_SCALE
    }
  }

  /** The table four times over, with each of a gram's places innermost. Costs are halved to add up in a byte. */
  private writeRows(): void {
    const { costs, radix, wildcard } = this.table
    const memory = new Uint8Array(this.exports.memory.buffer)
    const width = Math.min(wildcard, ROW_SIZE)
    const writeRow = (row: number, index: number, place: number): void => {
      for (let digit = 0; digit < width; digit++) {
        memory[row + digit] = (Math.min(MAX_GRAM_COST, costs[index + digit * place]) + 1) >> 1
      }
    }
    let row = ROWS
    for (let place = 1; place < costs.length; place *= radix) {
      for (let block = 0; block < costs.length; block += place * radix) {
        for (let index = block; index < block + place; index++, row += ROW_SIZE)
          writeRow(row, index, place)
      }
    }
  }
}
