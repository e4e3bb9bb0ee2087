import { describe, expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { decipherWith, encipherWith, parseRecipe } from '@shared/ciphers/recipe'
import { KEYWORD_TYPES } from '@shared/ciphers/substitution/keyword-key'
import { LATIN } from '@shared/model/language/languages'
import { keywordToShow } from '@shared/puzzle/keyword'
import { Random } from '@shared/random'
import { LONG } from '../../solve/plaintexts'
import { lettersOf, solve } from '../../solve/solving'

const hide = (recipe: string, text: string) =>
  encipherWith(parseRecipe(recipe), text, new Random(1))
const UNSPACED = { kind: 'unspaced', language: 'en', chains: 1 } as const

describe('a keyword alphabet', () => {
  it.each([
    // Wikipedia's example of a simple substitution.
    ['K2 ZEBRAS 0', 'flee at once', 'siaa zq lkba'],
    ['K1 ZEBRAS 0', 'siaa zq lkba', 'flee at once'],
    ['K3 ZEBRAS 1', 'zebra y', 'ebras z']
  ])('%s turns %j into %j, and back', (key, plaintext, ciphertext) => {
    expect(hide(`spaced ${key}`, plaintext)).toBe(ciphertext)
    expect(decipherWith(parseRecipe(`spaced ${key}`), ciphertext)).toBe(plaintext)
  })

  it.each(KEYWORD_TYPES)('of type %s is read from 22 letters without spaces', async (type) => {
    const recipe = `unspaced ${type} MOUNTAIN 5`
    expect(await solve(hide(recipe, 'we will go by the next train'), UNSPACED)).toMatchObject({
      plaintext: 'WE WILL GO BY THE NEXT TRAIN',
      description: `Substitution without spaces, ${type} keyword MOUNTAIN`,
      keyword: 'MOUNTAIN',
      recipe
    })
  })

  it.each(KEYWORD_TYPES)('of type %s is named in a long text', async (keywordType) => {
    const request = { kind: 'spaced', keyword: 'lantern', keywordType, seed: 1 } as const
    const { ciphertext, recipe } = encipher(LONG, request)
    const answer = await solve(ciphertext)
    expect(answer).toMatchObject({ recipe, keyword: 'LANTERN' })

    const shown = keywordToShow(answer.recipe, answer.key, answer.plainAlphabet)
    const lacking = [...LATIN].filter((letter) => !lettersOf(LONG).includes(letter))
    expect(shown?.filled).toEqual(
      lacking.map((letter) => ({ letter, symbol: hide(recipe, letter.toUpperCase()) }))
    )
  })

  it.each([
    'spaced K2 VOKRUTH 0',
    'spaced K2 ZEBRA 0',
    'spaced K3 VOKRUTH 9',
    'spaced K3 MOUNTAIN 12',
    'spaced K3 WHISPER 17'
  ])('is named as in %s', async (recipe) => {
    expect((await solve(hide(recipe, LONG))).recipe).toBe(recipe)
  })

  it('is not seen in a random key', async () => {
    const { ciphertext } = encipher(LONG, { kind: 'spaced', seed: 1 })
    expect((await solve(ciphertext)).keyword).toBeUndefined()
  })

  it('gives way to a pin that it does not obey', async () => {
    const ciphertext = hide('unspaced K2 MOUNTAIN 5', 'we will go by the next train')
    const { key } = await solve(ciphertext, { ...UNSPACED, clues: '@1=h' })
    expect(key[0].letter).toBe('h')
  })
})
