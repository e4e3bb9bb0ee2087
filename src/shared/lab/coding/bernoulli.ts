// Codes for n bits, of which some are ones, when θ = Pr(1) is only known to lie on {0, 1/m, …, 1}.
import { sum } from '../../model/matrix/rows'
import { Random } from '../../random'

const LENGTHS_TRIED = 20
/** θ can be told only to about 1/√n, so grids much finer than that gain nothing. */
const FINEST_GRID_PER_ROOT = 4
/** Short enough that a table of sums over all its sequences is easy to believe. */
export const KRAFT_LENGTH = 10
const KRAFT_GRIDS = [1, 2, 3, 4, 6, 8, 16, 32]

type Code = (length: number, ones: number, grid: number) => number

export interface BernoulliOptions {
  readonly theta: number
  readonly maxLength: number
  /** Sequences at each length. */
  readonly draws: number
  readonly seed: number
}

/** This θ lies on no coarse grid, so the best m keeps growing. */
export const DEFAULT_BERNOULLI: BernoulliOptions = {
  theta: 0.382,
  maxLength: 4000,
  draws: 30,
  seed: 1
}

export interface BernoulliExperiment {
  /** The best m under each code, averaged over the draws. */
  readonly points: readonly { length: number; twoPart: number; mixture: number; root: number }[]
  /** Over all sequences of `KRAFT_LENGTH` bits. */
  readonly kraftSums: readonly { grid: number; twoPart: number; mixture: number }[]
}

function dataBits(length: number, ones: number, theta: number): number {
  const zeros = length - ones
  return -((ones && ones * Math.log2(theta)) + (zeros && zeros * Math.log2(1 - theta)))
}

/** The likelihood has one peak, so the best θ is next to the share of ones. */
function leastDataBits(length: number, ones: number, grid: number): number {
  const peak = (ones / length) * grid
  return Math.min(
    dataBits(length, ones, Math.floor(peak) / grid),
    dataBits(length, ones, Math.ceil(peak) / grid)
  )
}

/** log₂(m + 1) bits for θ, and then the data under the best θ. */
export const twoPartBits: Code = (length, ones, grid) =>
  Math.log2(grid + 1) + leastDataBits(length, ones, grid)

/** −log₂ of the mean probability over the grid. */
export const mixtureBits: Code = (length, ones, grid) => {
  const least = leastDataBits(length, ones, grid)
  if (least === Infinity) return Infinity
  // Relative to the largest term, since the probabilities themselves underflow.
  let total = 0
  for (let step = 0; step <= grid; step++) {
    total += 2 ** (least - dataBits(length, ones, step / grid))
  }
  return least - Math.log2(total / (grid + 1))
}

/** Σ 2^−bits over all sequences of a length. It is 1 if the code wastes nothing. */
export function kraftSum(code: Code, length: number, grid: number): number {
  let total = 0
  let sequences = 1
  for (let ones = 0; ones <= length; ones++) {
    total += sequences * 2 ** -code(length, ones, grid)
    sequences *= (length - ones) / (ones + 1)
  }
  return total
}

function bestGrid(code: Code, length: number, ones: number): number {
  const finest = Math.ceil(FINEST_GRID_PER_ROOT * Math.sqrt(length))
  const bits = Array.from({ length: finest }, (_, index) => code(length, ones, index + 1))
  return bits.indexOf(Math.min(...bits)) + 1
}

export function bernoulliExperiment(options: BernoulliOptions): BernoulliExperiment {
  const { theta, maxLength, draws, seed } = options
  const random = new Random(seed)
  const drawOnes = (length: number): number => {
    let ones = 0
    for (let bit = 0; bit < length; bit++) if (random.fraction() < theta) ones++
    return ones
  }
  // Evenly spaced in √n, where the curves bend.
  const lengths = Array.from({ length: LENGTHS_TRIED }, (_, index) =>
    Math.ceil((maxLength * (index + 1) ** 2) / LENGTHS_TRIED ** 2)
  )
  return {
    points: [...new Set(lengths)].map((length) => {
      const samples = Array.from({ length: draws }, () => drawOnes(length))
      const mean = (code: Code): number =>
        sum(samples.map((ones) => bestGrid(code, length, ones))) / draws
      const root = Math.sqrt(length)
      return { length, twoPart: mean(twoPartBits), mixture: mean(mixtureBits), root }
    }),
    kraftSums: KRAFT_GRIDS.map((grid) => ({
      grid,
      twoPart: kraftSum(twoPartBits, KRAFT_LENGTH, grid),
      mixture: kraftSum(mixtureBits, KRAFT_LENGTH, grid)
    }))
  }
}
