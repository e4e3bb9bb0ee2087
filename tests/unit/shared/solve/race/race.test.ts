import { describe, expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { PlainModels } from '@shared/solve/hypotheses/plain-models'
import { solveSettingsSchema } from '@shared/solve/question'
import type { Contender } from '@shared/solve/race/contender'
import { Purse } from '@shared/solve/race/purse'
import { Race } from '@shared/solve/race/race'
import { localWorker } from '@shared/solve/workers/chain-host'
import { Pump } from '@shared/solve/workers/pump'
import { BY_LANGUAGE, SHORT } from '../plaintexts'
import { type Asked, models } from '../solving'

async function run(text: string, { clues, ...asked }: Asked = {}, free?: Race, purse?: Purse) {
  const settings = solveSettingsSchema.parse(asked)
  const race = new Race(
    { text, clear: [] },
    { settings, clues },
    new PlainModels(settings, models, text),
    { free, purse }
  )
  const pump = new Pump(race.rounds())
  const workers = [localWorker(models)]
  const field = new Set<Contender>()
  while (!pump.done) {
    for (const contender of pump.contenders) field.add(contender)
    await pump.advance(workers)
  }
  const languages = new Set(Array.from(field, ({ hypothesis }) => hypothesis.model.id))
  return { race, winner: race.winner as Contender, field: [...field], languages }
}

const made = (text: string, kind: 'spaced' | 'caesar') =>
  encipher(text, { kind, seed: 1 }).ciphertext

describe('a race', () => {
  it('tries no other language once a reading convinces', async () => {
    expect((await run(made(SHORT, 'spaced'))).languages).toEqual(new Set(['en']))
  })

  it('is won by the shortest code, so a shift beats a general key that reads the same', async () => {
    const { winner, field } = await run(made(SHORT, 'caesar'))
    expect(winner.hypothesis.job.kind).toBe('caesar')
    expect(winner.bits).toBe(Math.min(...field.map(({ bits }) => bits)))
  })

  it('opens to other languages while none does', async () => {
    const { winner, languages } = await run(made(BY_LANGUAGE.nl, 'spaced'))
    expect(winner.hypothesis.model.id).toBe('nl')
    expect(languages).toContain('en')
  })

  it('turns to other languages before other splits, where the text should be easy', async () => {
    const { winner, field } = await run(made(BY_LANGUAGE.it, 'spaced'))
    expect(winner.hypothesis.model.id).toBe('it')
    expect(field.every(({ hypothesis }) => hypothesis.job.problem.spaces === 'words')).toBe(true)
  })

  it("begins with the language of the text's own script", async () => {
    const { ciphertext } = encipher(BY_LANGUAGE.ru, { kind: 'spaced', seed: 1, language: 'ru' })
    expect((await run(ciphertext)).languages).toEqual(new Set(['ru']))
  })

  it('is not settled by a language that is only related', async () => {
    const text =
      'La conversation continue dans la grande salle, et le vieux gardien propose une solution simple pour garder les papiers de sa famille, avant que la nuit ne tombe sur le village et que les voisins ne rentrent de la place.'
    expect((await run(made(text, 'spaced'))).winner.hypothesis.model.id).toBe('fr')
  })

  it('takes only a first look once the purse is empty', async () => {
    const purse = new Purse('normal')
    purse.payForReading(Infinity)
    const text = made('Der Hund ist im Garten', 'caesar')
    expect((await run(text)).winner.hypothesis.model.id).toBe('de')
    expect((await run(text, {}, undefined, purse)).languages).toEqual(new Set(['en']))
  })

  it('ends only when two restarts agree', async () => {
    expect((await run(made(SHORT, 'spaced'), { chains: 1 })).winner.agreement).toBeGreaterThan(1)
  })

  it('stays shut for a pin that the winner takes well, and opens for one that it cannot', async () => {
    const text = made(SHORT, 'caesar')
    const { race: free } = await run(text)
    expect((await run(text, { clues: '@1=t' }, free)).field.length).toBe(1)
    const swapped = await run(text, { clues: '@1=t @12=j' }, free)
    expect(swapped.winner.hypothesis.job.kind).not.toBe('caesar')
  })
})
