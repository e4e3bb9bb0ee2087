import type { Slice } from '../../sampling/chain'
import type { Contender, TrackedChain } from '../race/contender'
import type { ChainWorker, RoundRequest } from './worker'

interface Share {
  readonly jobs: RoundRequest['jobs']
  readonly chains: { contender: Contender; chain: TrackedChain; turn: number }[]
}

const homes = new WeakMap<TrackedChain, ChainWorker>()

/**
 * The index of the worker that holds a chain. It stays with its first, even if others join later,
 * so a new one goes where the fewest of its kin are. Contenders take turns at being first.
 */
function homeOf(
  chain: TrackedChain,
  contender: Contender,
  workers: readonly ChainWorker[]
): number {
  const held = workers.findIndex((worker) => worker === homes.get(chain))
  if (held >= 0) return held
  const loadOf = (index: number): number =>
    contender.chains.filter((kin) => homes.get(kin) === workers[index]).length
  const home = workers
    .map((_, offset) => (contender.hypothesis.job.id + offset) % workers.length)
    .reduce((best, index) => (loadOf(index) < loadOf(best) ? index : best))
  homes.set(chain, workers[home])
  return home
}

/**
 * Runs every chain of the contenders for one slice. The result takes in what they found, in chain
 * order, so nothing depends on how many workers there are or which is faster.
 */
export async function runRound(
  workers: readonly ChainWorker[],
  searchId: number,
  contenders: readonly Contender[],
  slice: Slice
): Promise<() => void> {
  const shares = workers.map((): Share => ({ jobs: [], chains: [] }))
  let turn = 0
  for (const contender of contenders) {
    const { job } = contender.hypothesis
    for (const chain of contender.chains) {
      const { jobs, chains } = shares[homeOf(chain, contender, workers)]
      if (jobs.at(-1)?.job !== job) jobs.push({ job, chains: [] })
      jobs[jobs.length - 1].chains.push(chain.order)
      chains.push({ contender, chain, turn: turn++ })
    }
  }
  const replies = await Promise.all(
    shares.map(async ({ jobs }, index) =>
      jobs.length > 0 ? workers[index].run({ searchId, slice, jobs }) : []
    )
  )
  const results = shares
    .flatMap(({ chains }, index) =>
      chains.map((each, at) => ({ ...each, snapshot: replies[index][at] }))
    )
    .sort((a, b) => a.turn - b.turn)
  return () => {
    for (const { contender, chain, snapshot } of results) contender.absorb(chain, snapshot)
  }
}
