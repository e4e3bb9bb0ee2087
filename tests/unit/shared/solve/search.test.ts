import { readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { Random } from '@shared/random'
import { localWorker } from '@shared/solve/workers/chain-host'
import { roundRequestSchema, type ChainWorker } from '@shared/solve/workers/worker'
import { LONG, SHORT } from './plaintexts'
import { lettersOf, models, searchOf, solve } from './solving'

const SPACED = encipher(SHORT, { kind: 'spaced', seed: 1 }).ciphertext
const UNSPACED = encipher(SHORT, { kind: 'unspaced', seed: 1 }).ciphertext
const MESSAGE = readFileSync('resources/examples/message-412.txt', 'utf8')

/** Sees only copies, as a worker in another process does. */
function distantWorker(): ChainWorker {
  const worker = localWorker(models)
  return {
    run: async (request) =>
      structuredClone(await worker.run(roundRequestSchema.parse(structuredClone(request))))
  }
}

it.each([1, 2, 3])(
  'gets the letters, spaces, stops and commas of the example with seed %i',
  async (seed) => {
    const answer = await solve(MESSAGE, { seed })
    expect(answer).toMatchObject({ kind: 'hidden-spaces', verdict: 'solved' })
    // Either mark fits where the original has an exclamation mark.
    expect(answer.plaintext.trimEnd().replaceAll(':', '!')).toBe(
      'he gazed up at the enormous face. forty years it had taken him to learn what kind of smile was hidden beneath the dark moustache. o cruel, needless misunderstanding! o stubborn, self-willed exile from the loving breast! two gin-scented tears trickled down the sides of his nose. but it was all right, everything was all right, the struggle was finished. he had won the victory over himself. he loved big brother.'
    )
  }
)

it.each([1, 2, 3, 4])(
  'reads a text whose digits and marks are all enciphered, key %i',
  async (seed) => {
    const text =
      `${LONG} "why?" (it was 10:45; the 6-7 train, no. 2389!) it's so. ${SHORT}`.toLowerCase()
    const alphabet = [...new Set(text)]
    const key = new Random(seed).shuffle([...alphabet])
    const ciphertext = Array.from(text, (character) => key[alphabet.indexOf(character)]).join('')
    const { plaintext } = await solve(ciphertext, {
      kind: 'hidden-spaces',
      language: 'en',
      chains: 1,
      effort: 'quick'
    })
    expect(plaintext).toContain(LONG.toLowerCase())
  }
)

it('divides unspaced text into words', async () => {
  expect((await solve(UNSPACED)).plaintext).toContain('THE OLD KEEPER CLIMBED THE STAIRS EVERY')
})

it.each([
  ['a text that is in doubt', SPACED.slice(0, 22)],
  ['an unspaced text', UNSPACED],
  ['a homophonic text', encipher(LONG, { kind: 'homophonic', seed: 1 }).ciphertext]
])('gives one answer for %s on 1, 2 or 3 workers', async (_, text) => {
  const answerOn = async (length: number) => {
    const workers = Array.from({ length }, distantWorker)
    const { plaintext, key, readings, bits } = await searchOf(
      text,
      { seed: 7, language: 'en', effort: 'quick' },
      { workers }
    ).finish()
    return { plaintext, key, readings, bits }
  }
  const alone = await answerOn(1)
  expect(await answerOn(2)).toEqual(alone)
  expect(await answerOn(3)).toEqual(alone)
})

it('gives the same answer when workers join on the way, and gives them work', async () => {
  const asked = { kind: 'unspaced', language: 'en' } as const
  const workers = [distantWorker()]
  const search = searchOf(UNSPACED.slice(0, 45), asked, { workers })
  await search.advance()
  const late = distantWorker()
  const run = vi.spyOn(late, 'run')
  workers.unshift(late)
  expect(await search.finish()).toEqual(await solve(UNSPACED.slice(0, 45), asked))
  expect(run).toHaveBeenCalled()
})

it('shows every chain if asked, and gives the same answer', async () => {
  const search = searchOf(SPACED, {}, { everyChain: true })
  expect(await search.finish()).toEqual(await solve(SPACED))
  expect(search.chains().map(({ agrees }) => agrees)).toEqual(new Array(8).fill(true))
})

it('loses nothing when a worker loses its chains', async () => {
  let worker = distantWorker()
  const workers = [{ run: (request) => worker.run(request) } satisfies ChainWorker]
  const search = searchOf(UNSPACED, { kind: 'unspaced', language: 'en' }, { workers })
  await search.advance()
  const before = search.answer()?.bits ?? NaN
  expect(search.done).toBe(false)

  worker = distantWorker()
  await search.advance()
  expect(search.answer()?.bits).toBeLessThanOrEqual(before)
  expect(lettersOf((await search.finish()).plaintext)).toBe(lettersOf(SHORT))
})

describe('the classic method', () => {
  it('takes the steps that it is asked for, a hundred at a time', async () => {
    const search = searchOf(MESSAGE, { method: 'classic', steps: 250, chains: 1 }, { watch: true })
    const steps = new Set<number>()
    while (!search.done) {
      await search.advance(100)
      steps.add(search.chains()[0].steps)
    }
    expect([...steps]).toEqual([100, 200, 250])
  })

  it('makes the example message readable', async () => {
    const { plaintext } = await solve(MESSAGE, { method: 'classic', chains: 32 })
    expect(plaintext).toContain('the struggle was finished')
  })
})

it('suggests words that fit a pattern, the true one first', async () => {
  const search = searchOf(SPACED)
  await search.finish()
  const words = search.suggestWords(6, 12).map(({ word }) => word)
  expect(words[0]).toBe('keeper')
  expect(words.filter((word) => !/^.(.)\1.\1.$/.test(word))).toEqual([])
})

it('obeys a pin during a long search, and still ends as a fresh search does', async () => {
  const random = new Random(4)
  const noise = String.fromCharCode(...Array.from({ length: 90 }, () => 65 + random.below(26)))
  const workers = [localWorker(models)]
  const settings = { effort: 'quick', language: 'en' } as const
  const previous = searchOf(noise, settings, { workers })
  while (!previous.done && !previous.activity()) await previous.advance()
  const asked = { ...settings, clues: '@1=q' }
  const pinned = searchOf(noise, asked, { workers, previous })
  await pinned.advance()
  expect(pinned.activity()).toBeDefined()
  expect(pinned.answer()?.key[0]).toMatchObject({ letter: 'q', pinned: true })
  const { plaintext, bits } = await solve(noise, asked)
  expect(await pinned.finish()).toMatchObject({ plaintext, bits })
})
