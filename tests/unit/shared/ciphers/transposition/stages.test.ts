import { describe, expect, it } from 'vitest'
import { decipherWith, encipherWith, parseRecipe } from '@shared/ciphers/recipe'
import { Random } from '@shared/random'
import { LONG, SHORT } from '../../solve/plaintexts'
import { lettersOf, searchOf, solve } from '../../solve/solving'

const hide = (recipe: string, text: string) =>
  encipherWith(parseRecipe(recipe), text, new Random(1))
const GIVEN = { language: 'en', chains: 1 } as const

describe('ADFGX', () => {
  // From Wikipedia's "ADFGVX cipher".
  it.each([
    ['adfgx BTALPDHOZKQFVSNGICUXMREWY CARGO', 'ATTACKATONCE', 'FAXDF ADDDG DGFFF AFAXA FAFX'],
    [
      'adfgx NA1C3H8TB2OME5WRPD4F6G7I9J0KLQSUVXYZ PRIVACY',
      'ATTACKAT1200AM',
      'DGDDD AGDDG AFADD FDADV DVFAA DVX'
    ],
    ['adfgx 6x6 ABC 1 2', 'A9', 'AXAX']
  ])('gives the known ciphertext for %s', (recipe, plaintext, ciphertext) => {
    expect(hide(recipe, plaintext)).toBe(ciphertext)
    expect(decipherWith(parseRecipe(recipe), ciphertext)).toBe(plaintext)
  })

  it('refuses a key without an order, and a text of other letters', () => {
    expect(() => parseRecipe('adfgx ZEBRA')).toThrow('Write it like')
    expect(() => decipherWith(parseRecipe('adfgx ZEBRA KEY'), 'ADFB')).toThrow('not pairs')
  })

  it.each(['GERMAN', 'PRIVACY'])('is solved under the columns %s', async (order) => {
    const ciphertext = hide(`adfgx THUNDERBOLT ${order}`, SHORT)
    const answer = await solve(ciphertext, { ...GIVEN, kind: 'adfgx' })
    expect(lettersOf(answer.plaintext)).toBe(lettersOf(SHORT))
    expect(lettersOf(decipherWith(parseRecipe(answer.recipe), ciphertext))).toBe(lettersOf(SHORT))
  })

  it.each(['HARVEST 3 1 4 2', 'HARVEST 5 3 4 6 1 2', 'HARVEST 3 1 5 4 2', '6x6 HARVEST 3 1 5 4 2'])(
    'names the key %s',
    async (key) => {
      const recipe = `adfgx ${key}`
      const answer = await solve(hide(recipe, LONG), { ...GIVEN, kind: 'adfgx' })
      expect(answer).toMatchObject({ recipe, keyword: 'HARVEST' })
    }
  )

  it('sees a number in ADFGVX, and doubts its digits', async () => {
    const ciphertext = hide(
      'adfgx 6x6 THUNDERBOLT CARGO',
      SHORT.replace('evening', 'evening at 1900')
    )
    const { plaintext, key } = await solve(ciphertext, { ...GIVEN, kind: 'adfgx' })
    expect(plaintext.replaceAll(' ', '')).toMatch(/eveningat\d\d(\d)\1lit/i)
    const digits = key.filter(({ letter }) => /\d/.test(letter))
    expect(Math.max(...digits.map(({ probability }) => probability))).toBeLessThan(0.5)
  })
})

describe('two stages', () => {
  it.each([
    ['substitution', 'caesar 7 | blocks 3 5 1 4 2'],
    ['substitution', 'affine 5 8 | columnar 6 3 2 4 1 5'],
    ['vigenere', 'vigenere LEMON | blocks 3 1 4 2'],
    ['vigenere', 'vigenere CANDLE | columnar 6 3 2 4 1 5'],
    ['vigenere', 'blocks 6 3 7 2 4 1 5 | vigenere LEMON'],
    ['vigenere', 'columnar 6 3 7 2 4 1 5 | vigenere LEMON']
  ] as const)('with a %s are both named: %s', async (first, recipe) => {
    const answer = await solve(hide(recipe, LONG), { ...GIVEN, kind: `${first}-transposition` })
    expect(answer).toMatchObject({ recipe, verdict: 'solved' })
  })

  it('are found where one column is longer than the sample that shows the shifts', async () => {
    const recipe = 'vigenere LEMON | columnar 2 3 1'
    const ciphertext = hide(recipe, `${LONG} ${SHORT}`.repeat(5))
    const answer = await solve(ciphertext, { ...GIVEN, kind: 'vigenere-transposition' })
    expect(answer.recipe).toBe(recipe)
  })

  it('are no step of a recipe', () => {
    expect(() => parseRecipe('vigenere-transposition KEY')).toThrow('a step of its own')
  })

  const settings = { ...GIVEN, kind: 'substitution-transposition' } as const
  const ciphertext = hide('unspaced QWERTYUIOPASDFGHJKLZXCVBNM | columnar CARGO', SHORT)

  it.each([{ clues: '@7=j' }, { crib: 'old jeeper' }])('obey %j', async (clue) => {
    const { plaintext } = await solve(ciphertext, { ...settings, ...clue })
    expect(lettersOf(plaintext)).toBe(lettersOf(SHORT).replaceAll('k', 'j'))
  })

  it('can be watched, and say where each letter came from', async () => {
    const search = searchOf(ciphertext, settings, { watch: true })
    const shown = new Set<string>()
    while (!search.done) {
      await search.advance(200)
      for (const chain of search.chains()) shown.add(chain.opening)
    }
    expect(shown.size).toBeGreaterThan(5)
    // The first column is read second, after a long one.
    expect(search.answer()?.key[0]).toMatchObject({ letter: 't', source: 38 })
  })
})
