const ROUND_STEPS = [1, 2, 5, 10]

/** The round numbers from `low` to `high`, evenly spaced, and no more than about `most` of them. */
export function ticksBetween(low: number, high: number, most: number): number[] {
  if (!(low < high)) return []
  const least = (high - low) / most
  const power = 10 ** Math.floor(Math.log10(least))
  const step = power * (ROUND_STEPS.find((round) => round * power >= least) ?? 1)
  const first = Math.ceil(low / step)
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step)
}
