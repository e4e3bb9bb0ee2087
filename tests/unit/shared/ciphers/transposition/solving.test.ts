import { describe, expect, it } from 'vitest'
import { decipherWith, encipherWith, parseRecipe } from '@shared/ciphers/recipe'
import { Random } from '@shared/random'
import { BY_LANGUAGE, LONG, SHORT } from '../../solve/plaintexts'
import { lettersOf, searchOf, solve } from '../../solve/solving'

const hide = (recipe: string, text: string) =>
  encipherWith(parseRecipe(recipe), text, new Random(1))
const opening = (length: number) => lettersOf(LONG).slice(0, length)

const K3 =
  'ENDYAHROHNLSRHEOCPTEOIBIDYSHNAIACHTNREYULDSLLSLLNOHSNOSMRWXMNETPRNGATIHNRARPESLNNELEBLPIIACAE' +
  'WMTWNDITEENRAHCTENEUDRETNHAEOETFOLSEDTIWENHAEIOYTEYQHEENCTAYCREIFTBRSPAMHHEWENATAMATEGYEERLB' +
  'TEEFOASFIOTUETUAEOTOARMAEERTNRTIBSEDDNIAAHTTMSTEWPIEROAGRIEWFEBAECTDDHILCEIHSITEGOEAOSDDRYDLORIT' +
  'RKLMLEHAGTDHARDPNEOHMGFMFEUHEECDMRIPFEIMEHNLSSTTRTVDOHW'

describe('a transposition', () => {
  it.each([
    ['rail-fence 5 3', 43],
    ['blocks 4 1 5 3 2', 43],
    ['blocks 4 1 5 3 2 whole', 53],
    ['columnar 3 6 1 5 2 4', 43],
    ['columnar 9 17 2 12 5 15 1 19 7 11 3 14 18 6 10 16 4 13 8', 177],
    ['route 8 zigzag bottom-right', 88],
    ['route 11 columns bottom-left | route 22 columns bottom-left', 88],
    ['myszkowski 3 1 4 1 2 3', 88],
    ['amsco 3 1 4 6 2 5 single', 88]
  ])('is found blind, with a recipe that undoes it: %s', async (recipe, length) => {
    const ciphertext = hide(recipe, opening(length))
    const answer = await solve(ciphertext, { chains: 1 })
    expect(answer).toMatchObject({ kind: recipe.split(' ')[0], verdict: 'solved' })
    expect(lettersOf(answer.plaintext)).toBe(opening(length))
    expect(lettersOf(decipherWith(parseRecipe(answer.recipe), ciphertext))).toBe(opening(length))
  })

  it.each(['de', 'ru'] as const)('is found in %s', async (language) => {
    const recipe = parseRecipe('columnar 4 2 7 1 6 3 5', language)
    const ciphertext = encipherWith(recipe, BY_LANGUAGE[language], new Random(1))
    const answer = await solve(ciphertext, { chains: 1 })
    expect(answer).toMatchObject({ language, description: 'Columnar, order 4 2 7 1 6 3 5' })
  })

  it.each([
    ['blocks 3 5 1 4 2', SHORT.replace('old', '70 year old'), 'the70yearold'],
    ['rail-fence 4 with spaces', SHORT, 'theoldkeeperclimbedthestairseveryevening,lit']
  ])('may move more than letters: %s', async (recipe, plaintext, start) => {
    const answer = await solve(hide(recipe, plaintext), { chains: 1 })
    expect(answer.recipe).toBe(recipe)
    expect(answer.plaintext.toLowerCase().replaceAll(' ', '')).toContain(start)
  })

  it('keeps the rows of a wide grid in order, though another opening reads better', async () => {
    const plaintext = lettersOf(`${BY_LANGUAGE.pl.slice(0, 60)} ${LONG} ${LONG}`).slice(0, 1000)
    const { recipe } = await solve(hide('route 250', plaintext), { kind: 'route', language: 'en' })
    expect(recipe).toBe('route 250 columns top-left')
  })

  it('reads Kryptos K3', async () => {
    const { plaintext } = await solve(K3, { chains: 1 })
    expect(lettersOf(plaintext)).toMatch(/^slowlydesparatlyslowlytheremains.*canyouseeanythingq$/)
  })

  it('is found in the longest text', async () => {
    const plaintext = lettersOf(LONG).repeat(60).slice(0, 29_999)
    const answer = await solve(hide('columnar CRYPTOGRAM', plaintext), { chains: 1 })
    expect(answer.recipe).toBe('columnar 2 7 10 6 9 5 3 8 1 4')
  })

  it('says where each letter came from, and which are fillers', async () => {
    const ciphertext = hide('columnar 5 2 7 1 6 3 4', `${opening(43)}xxxxxx`)
    const { key, verdict } = await solve(ciphertext, { chains: 1 })
    expect(verdict).toBe('solved')
    expect(key.map(({ source = -1 }) => lettersOf(ciphertext)[source]).join('')).toBe(
      `${opening(43)}xxxxxx`
    )
    expect(key.map(({ original }) => original).slice(42)).toEqual([
      undefined,
      ...Array<string>(6).fill('')
    ])
  })

  it.each([
    [{ clues: '@1=e' }, 'earth'],
    [{ clues: '@1=h' }, 'heart'],
    [{ crib: 'hater' }, 'hater']
  ])('obeys %j', async (clue, word) => {
    const settings = { kind: 'columnar', language: 'en', chains: 1 } as const
    const { plaintext } = await solve('RHTAE', { ...settings, ...clue })
    expect(lettersOf(plaintext)).toBe(word)
  })

  it('says so when its best reading breaks a pin', async () => {
    const settings = { kind: 'columnar', language: 'en', chains: 1, clues: '@3=z' } as const
    expect(await solve(hide('columnar 3 6 1 5 2 4', opening(43)), settings)).toMatchObject({
      verdict: 'doubtful',
      reason: 'The best reading breaks the clue at position 3.'
    })
  })

  it('doubts the letters that other orders would change', async () => {
    const { key, verdict } = await solve('TAE', { kind: 'blocks', language: 'en', chains: 1 })
    expect(verdict).toBe('doubtful')
    expect(key[0].alternatives.length).toBeGreaterThan(0)
  })

  it('can be watched as it comes out of noise', async () => {
    const settings = { kind: 'columnar', language: 'en', chains: 1 } as const
    const search = searchOf(hide('columnar CRYPTOGRAM', SHORT), settings, { watch: true })
    const shown = new Set<string>()
    while (!search.done) {
      await search.advance(100)
      for (const chain of search.chains()) shown.add(chain.opening)
    }
    expect(shown.size).toBeGreaterThan(5)
    expect(lettersOf(search.answer()?.plaintext ?? '')).toBe(lettersOf(SHORT))
  })
})
