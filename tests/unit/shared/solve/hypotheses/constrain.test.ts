import { describe, expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { FAMILIES, KINDS } from '@shared/ciphers/kinds'
import { LONG, SHORT } from '../plaintexts'
import { searchOf, solve } from '../solving'

const SPACED = encipher(SHORT, { kind: 'spaced', seed: 1 }).ciphertext
const PERIODIC = encipher(SHORT, { kind: 'vigenere', keyword: 'lemon', seed: 1 }).ciphertext
const [T, H] = SPACED.toUpperCase()

describe('pins', () => {
  // Atbash has one key, so no wrong pin can hold.
  it.each(
    KINDS.filter((kind) => FAMILIES[kind].readsBy === 'slot' && !['atbash', 'none'].includes(kind))
  )('bind every chain of %s in every round', async (kind) => {
    const { ciphertext } = encipher(LONG, { kind, seed: 1 })
    const settings = { kind, language: 'en', effort: 'quick', chains: 3 } as const
    const previous = searchOf(ciphertext, settings)
    await previous.finish()
    const search = searchOf(ciphertext, { ...settings, clues: '@1=w' }, { previous })
    const letters = new Set<string>()
    while (!search.done) {
      await search.advance()
      for (const chain of search.chains()) letters.add(chain.letters[0])
    }
    expect([...letters]).toEqual(['w'])
    expect(search.answer()?.key[0]).toMatchObject({ letter: 'w', pinned: true, probability: 1 })
  })

  it('are marked as suspect only where they are wrong', async () => {
    const previous = searchOf(SPACED)
    await previous.finish()
    const answer = await searchOf(SPACED, { clues: `${T}=z ${H}=h` }, { previous }).finish()
    expect(answer.key.filter(({ suspect }) => suspect).map(({ symbol }) => symbol)).toEqual([T])
  })

  it('leave a fluent text doubtful if one is wrong', async () => {
    const { ciphertext } = encipher(LONG, { kind: 'spaced', seed: 1 })
    const symbol = ciphertext[LONG.indexOf('k')].toUpperCase()
    expect(await solve(ciphertext, { clues: `${symbol}=z` })).toMatchObject({
      verdict: 'doubtful',
      reason: `The pin ${symbol}=z makes the text much less likely.`
    })
  })

  it.each([PERIODIC.slice(0, 3) + '=the', PERIODIC.slice(23, 26) + '=the', '@4=old'])(
    'fix only their own columns in a periodic cipher, as %s does',
    async (clues) => {
      expect((await solve(PERIODIC, { clues })).plaintext).toBe(SHORT)
    }
  )

  it('choose among the keys of a cipher that moves letters', async () => {
    const { ciphertext } = encipher('meet at noon', { kind: 'rail-fence', seed: 1 })
    const asked = { kind: 'rail-fence', language: 'en' } as const
    expect((await solve(ciphertext, asked)).plaintext).toBe('MEET AT NOON')
    const { key } = await solve(ciphertext, { ...asked, clues: '@1=t @2!=m' })
    expect(key[0]).toMatchObject({ letter: 't', position: 0, pinned: true, suspect: false })
    expect(key[1].letter).not.toBe('m')
  })

  it('can rule a letter out', async () => {
    const { key } = await solve(SPACED, { clues: `${T}!=t`, kind: 'spaced', language: 'en' })
    expect(key[0].letter).not.toBe('t')
  })

  it.each([
    [`${T}=e ${H}=e`, `${T}=e and ${H}=e contradict`],
    [`${T}=e @1=t`, `${T}=e and @1=t contradict`],
    [`${T}!=e @1=e`, `@1=e and ${T}!=e contradict`],
    [`${T}=7`, 'can stand for 7']
  ])('are refused at once where they cannot hold: %s', (clues, message) => {
    expect(() => searchOf(SPACED, { clues, kind: 'spaced' })).toThrow(message)
  })
})

describe('the rule that no letter stands for itself', () => {
  it('holds even where the text is plain', async () => {
    const { key } = await solve(SHORT, {
      noSelf: true,
      effort: 'quick',
      kind: 'spaced',
      language: 'en'
    })
    expect(key.filter(({ symbol, letter }) => symbol.toLowerCase() === letter)).toEqual([])
  })

  it('refuses a pin that breaks it', () => {
    expect(() => searchOf(SHORT, { noSelf: true, clues: 'T=t' })).toThrow('stands for itself')
  })
})

describe('a crib', () => {
  it.each(['spaced', 'unspaced'] as const)('is placed in a short %s text', async (kind) => {
    const { ciphertext } = encipher('dig for treasure here', { kind, seed: 1 })
    const { plaintext } = await solve(ciphertext, { crib: 'For Treasure', kind, language: 'en' })
    expect(plaintext.toLowerCase().replaceAll(' ', '')).toContain('fortreasure')
  })

  it('is refused where it fits nowhere', async () => {
    await expect(solve(SPACED, { crib: 'zzzzzz' })).rejects.toThrow('fits nowhere')
  })
})
