import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import type { Kind } from '@shared/ciphers/kinds'
import { localWorker } from '@shared/solve/workers/chain-host'
import type { ChainWorker } from '@shared/solve/workers/worker'
import { BY_LANGUAGE, LONG, SHORT } from './plaintexts'
import { type Asked, models, searchOf } from './solving'

const made = (text: string, kind: Kind) => encipher(text, { kind, seed: 3 }).ciphertext
const MESSAGE = readFileSync('resources/examples/message-412.txt', 'utf8')
const NAMES =
  'Kwame Nkrumah, Jomo Kenyatta, Obafemi Awolowo, Nnamdi Azikiwe, Julius Nyerere, Sekou Toure, Modibo Keita and Ahmadou Ahidjo.'

const PUZZLES: [string, string, Asked?][] = [
  ['spaced', made(SHORT, 'spaced')],
  ['short', made('Nobody knew where the keeper had gone.', 'spaced')],
  ['unspaced', made(SHORT, 'unspaced')],
  ['hidden spaces', MESSAGE],
  ['homophonic', made(LONG, 'homophonic')],
  ['affine', made(SHORT, 'affine')],
  ['Vigenère', made(SHORT, 'vigenere')],
  ['Italian', made(BY_LANGUAGE.it, 'spaced')],
  ['foreign names', made(`${SHORT} ${NAMES} ${LONG.slice(SHORT.length + 1)}`, 'spaced')],
  ['a crib', made('The keeper lit the lamp at night.', 'spaced'), { crib: 'lamp', kind: 'spaced' }],
  ['classic', MESSAGE, { method: 'classic', steps: 3000, chains: 1 }]
]

async function sign([name, text, asked]: (typeof PUZZLES)[number]) {
  const worker = localWorker(models)
  let work = 0
  const counting: ChainWorker = {
    async run(request) {
      const snapshots = await worker.run(request)
      for (const snapshot of snapshots) work += snapshot.work
      return snapshots
    }
  }
  const { bits, plaintext } = await searchOf(text, asked, { workers: [counting] }).finish()
  return `${name}: ${Math.round(work)} work, ${bits.toFixed(1)} bits, ${plaintext.slice(0, 40)}\n`
}

// A refactoring leaves the signature as it is. After a change to the search, `vitest -u` renews it.
it('does the same work, and gives the same answers, as when it was signed', async () => {
  const lines = await Promise.all(PUZZLES.map(sign))
  await expect(lines.join('')).toMatchFileSnapshot('signature.txt')
})
