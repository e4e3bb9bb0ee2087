/** The first of those that cost least. There must be some. */
export function cheapestBy<Each>(all: readonly Each[], costOf: (each: Each) => number): Each {
  const costs = all.map((each) => costOf(each))
  return all[costs.reduce((best, cost, at) => (cost < costs[best] ? at : best), 0)]
}

export function cheapest<Found extends { readonly cost: number }>(found: readonly Found[]): Found {
  return cheapestBy(found, ({ cost }) => cost)
}
