import { expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { DEFAULT_SOLVE_SETTINGS } from '@shared/solve/question'
import { Search } from '@shared/solve/search'
import { localWorker } from '@shared/solve/workers/chain-host'
import type { ChainWorker, RoundRequest } from '@shared/solve/workers/worker'
import { ModelStore } from '../../../../src/main/models/model-store'
import { RelayWorker } from '../../../../src/main/pool/relay-worker'

const models = new ModelStore()
const { ciphertext: text } = encipher('Meet me behind the mill when the moon is up', {
  kind: 'unspaced',
  seed: 3
})

async function solve(workers: ChainWorker[]) {
  const settings = { ...DEFAULT_SOLVE_SETTINGS, kind: 'unspaced', language: 'en' } as const
  const search = new Search({ text, settings }, { workers, models })
  const { plaintext, key } = await search.finish()
  return { plaintext, key, chains: search.chains() }
}

/** Two workers whose head start is over after so many rounds. */
function relays(headStart: number) {
  const rounds = { near: 0, far: 0, processes: 0 }
  const counting = (where: 'near' | 'far') => {
    const worker = localWorker(models)
    return (request: RoundRequest) => (rounds[where]++, worker.run(request))
  }
  const near = {
    run: counting('near'),
    millisecondsSpentOn: () => (rounds.near < headStart ? 0 : Infinity)
  }
  const startFar = () => {
    rounds.processes++
    return { run: counting('far'), retire: () => rounds.processes--, kill: () => undefined }
  }
  return { rounds, workers: [new RelayWorker(near, startFar), new RelayWorker(near, startFar)] }
}

it.each([0, 3, 8])('searches alike if it hands over after %i rounds', async (headStart) => {
  const { rounds, workers } = relays(headStart)
  expect(await solve(workers)).toEqual(await solve([localWorker(models)]))
  expect(rounds.far).toBeGreaterThan(rounds.near)
  for (const worker of workers) worker.retire()
  expect(rounds.processes).toBe(0)
})

it('starts no process for a search that ends within its head start', async () => {
  const { rounds, workers } = relays(Infinity)
  await solve(workers)
  expect(rounds).toMatchObject({ far: 0, processes: 0 })
})
