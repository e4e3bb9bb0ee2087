import { expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { localWorker } from '@shared/solve/workers/chain-host'
import type { RoundRequest } from '@shared/solve/workers/worker'
import { models, searchOf } from './solving'

function watchedWorker() {
  const worker = localWorker(models)
  const streams = new Set<number>()
  const run = (request: RoundRequest) => {
    for (const { stream } of request.jobs.flatMap(({ chains }) => chains)) streams.add(stream)
    return worker.run(request)
  }
  return { run, streams }
}

it('gives new chains to a worker that joins late, until it has its share', async () => {
  const { ciphertext } = encipher('Meet me behind the mill at dusk', { kind: 'unspaced', seed: 3 })
  const [early, late] = [watchedWorker(), watchedWorker()]
  const workers = [early]
  const asked = { kind: 'unspaced', language: 'en', effort: 'thorough' } as const
  const search = searchOf(ciphertext, asked, { workers })
  while (early.streams.size < 2) await search.advance()
  workers.push(late)
  while (early.streams.size + late.streams.size < 4) await search.advance()
  expect([early.streams.size, late.streams.size]).toEqual([2, 2])
})
