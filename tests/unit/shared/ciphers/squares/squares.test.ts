import { describe, expect, it } from 'vitest'
import { FAMILIES } from '@shared/ciphers/kinds'
import { decipherWith, encipherWith, parseRecipe } from '@shared/ciphers/recipe'
import { bifidPeriods } from '@shared/ciphers/squares/bifid-periods'
import { FourSquareWalker } from '@shared/ciphers/squares/four-square-walker'
import { pairGramsOf } from '@shared/ciphers/squares/pair-grams'
import { tabulate } from '@shared/ciphers/squares/pair-space'
import { PlayfairWalker } from '@shared/ciphers/squares/playfair-walker'
import { otherCorners, SMALL_SQUARE } from '@shared/ciphers/squares/square'
import type { RememberingWalker } from '@shared/ciphers/squares/square-walker'
import { IMPOSSIBLE } from '@shared/model/language/cost'
import { LATIN } from '@shared/model/language/languages'
import { Random } from '@shared/random'
import type { Effort } from '@shared/solve/question'
import { english } from '../../scoring/problems'
import { LONG, SHORT } from '../../solve/plaintexts'
import { lettersOf, searchOf, solve } from '../../solve/solving'

const SQUARE_KINDS = ['playfair', 'bifid', 'four-square', 'nihilist'] as const
const hide = (recipe: string, text: string) =>
  encipherWith(parseRecipe(recipe), text, new Random(1))
const kindOf = (recipe: string) => SQUARE_KINDS.find((kind) => recipe.startsWith(kind))
const solveAs = (recipe: string, text: string, effort: Effort = 'quick') =>
  solve(hide(recipe, text), { kind: kindOf(recipe), language: 'en', chains: 1, effort })

describe('the rules', () => {
  // Wikipedia's examples, but for the second bifid and the four-square, which are Practical Cryptography's.
  it.each([
    ['playfair playfair example', 'HIDETHEGOLDINTHETREXESTUMP', 'BMODZ BXDNA BEKUD MUIXM MOUVI F'],
    ['bifid BGWKZQPNDSIOAXEFCLUMTHYVR', 'FLEEATONCE', 'UAEOL WRINS'],
    [
      'bifid PHQGMEAYLNOFDXKRCVSZWBUTI 5',
      'DEFENDTHEEASTWALLOFTHECASTLE',
      'FFYHM KHYCP LIASH ADTRL HCCHL BLR'
    ],
    [
      'four-square ZGPTFOIHMUWDRCNYKEQAXVSBL MFNBDCRHSAXYOGVITUEWLQZKP',
      'ATTACKATDAWN',
      'TIYBF HTIZB SY'
    ],
    [
      'nihilist ZEBRAS RUSSIAN',
      'DYNAMITEWINTERPALACE',
      '37 106 62 36 67 47 86 26 104 53 62 77 27 55 57 66 55 36 54 27'
    ]
  ])('of %s give the published ciphertext, and undo it', (recipe, plaintext, ciphertext) => {
    expect(hide(recipe, plaintext)).toBe(ciphertext)
    expect(decipherWith(parseRecipe(recipe), ciphertext)).toBe(plaintext)
  })

  it.each([
    ['Hide the gold in the tree stump', 'HIDETHEGOLDINTHETREXESTUMP'],
    ['Jazz, xx', 'IAZXZXXQ']
  ])('of Playfair fill %j', (plaintext, filled) => {
    const recipe = 'playfair MONARCHY'
    expect(decipherWith(parseRecipe(recipe), hide(recipe, plaintext))).toBe(filled)
  })

  it('read Nihilist totals that drop their hundreds and run together', () => {
    expect(decipherWith(parseRecipe('nihilist ZEBRAS RUSSIAN'), '37066 23667 47862 6')).toBe(
      'DYNAMITE'
    )
  })

  it.each(SQUARE_KINDS)('of %s undo any key', (kind) => {
    const plaintext = 'THEQUICKBROWNFOXLEAPSOVERMYLAZYDOG'
    for (let seed = 0; seed < 20; seed++) {
      const random = new Random(seed)
      const family = FAMILIES[kind]
      const cipher = family.withKey(family.makeKey({ plaintext, ring: LATIN, random }), LATIN)
      expect(cipher.decipher(cipher.encipher(plaintext, random))).toBe(plaintext)
    }
  })

  it.each([
    ['playfair', 'AB', 'The key is missing'],
    ['bifid SECRET 0', 'AB', 'Cannot read the key'],
    ['four-square SECRET', 'AB', 'Cannot read the key'],
    ['ru | playfair SECRET', 'AB', 'only the letters A to Z'],
    ['playfair SECRET', 'ABC', 'an even number of letters'],
    ['nihilist ZEBRAS RUSSIAN', '37 23', 'Number 2 of the text, 23, does not fit']
  ])('refuse %j on %j', (recipe, ciphertext, message) => {
    expect(() => decipherWith(parseRecipe(recipe), ciphertext)).toThrow(message)
  })
})

describe('the search', () => {
  const BRIEF =
    'We shall cross the river at dawn and wait for you in the woods until the sun has set'

  it.each([
    'playfair LIGHTHOUSE',
    'bifid LIGHTHOUSE 7',
    'bifid LIGHTHOUSE',
    'four-square LIGHTHOUSE GARDEN',
    'nihilist LIGHTHOUSE GARDEN'
  ])('finds the keywords of %s in a short text', async (recipe) => {
    expect(await solveAs(recipe, BRIEF)).toMatchObject({ recipe, verdict: 'solved' })
  })

  it.each(['playfair VXOKRUTH', 'bifid VXOKRUTH 6', 'four-square VXOKRUTH ZUMQLAF'])(
    'anneals the square of %s, whose keyword is in no lexicon',
    async (recipe) => {
      expect((await solveAs(recipe, LONG, 'normal')).recipe).toBe(recipe)
    }
  )

  it('tries a long text as a Playfair unasked, though a pair in it is doubled', async () => {
    const answer = await solve(`${hide('playfair LANTERN', LONG)} EE`)
    expect(answer.recipe).toBe('playfair LANTERN')
  })

  it('marks fillers and J, and divides the words as if they were not there', async () => {
    const text = 'Meet John at the little school, and execute the orders of the major'
    const { plaintext, key } = await solveAs('playfair MONARCHY', text)
    expect(plaintext).toBe('MEET IOHN AT THE LITTLE SCHOXOL AND EXECUTE THE ORDERS OF THE MAIORX')
    expect(key.map(({ letter, original }) => original ?? letter).join('')).toBe(lettersOf(text))
  })

  it.each([
    ['playfair', 'ABCDE', 'Playfair needs an even number'],
    ['nihilist', '12 13 14 15 16', 'Nihilist needs totals from 22 to 110']
  ] as const)('says why %s cannot read %j', (kind, text, message) => {
    expect(() => searchOf(text, { kind })).toThrow(message)
  })

  it('tells the period of a bifid without its key', () => {
    for (const period of [4, 7, 10]) {
      const cipher = SMALL_SQUARE.placesOf(hide(`bifid WATCHMAKER ${period}`, LONG))
      expect(bifidPeriods(Uint8Array.from(cipher))[0].period).toBe(period)
    }
  })

  it.each([
    [{ clues: '@1=s @2=e' }, /^SE/],
    [{ crib: 'send help' }, /^SEND HELP$/]
  ])('obeys %j in a text that is too short to read', async (given, expected) => {
    const asked = {
      kind: 'playfair',
      language: 'en',
      effort: 'quick',
      chains: 1,
      ...given
    } as const
    expect((await solve(hide('playfair LANTERN', 'send help'), asked)).plaintext).toMatch(expected)
  })

  it('can be watched as it comes out of noise', async () => {
    const asked = { kind: 'nihilist', language: 'en', chains: 1 } as const
    const search = searchOf(hide('nihilist LANTERN GARDEN', SHORT), asked, { watch: true })
    const openings = new Set<string>()
    while (!search.done) {
      await search.advance(200)
      for (const { opening } of search.chains()) openings.add(opening)
    }
    expect(openings.size).toBeGreaterThan(5)
    expect(lettersOf(search.answer()?.plaintext ?? '')).toBe(lettersOf(SHORT))
  })
})

const grams = () => pairGramsOf(english().unspaced)

it.each([
  ['four-square LANTERN GARDEN', 2, (cipher: Uint8Array) => new FourSquareWalker(cipher, grams())],
  [
    'playfair LANTERN',
    1,
    (cipher: Uint8Array) => new PlayfairWalker(cipher, tabulate(otherCorners), grams())
  ]
])('the quick walker for %s counts each move as a new reading would', (recipe, squares, make) => {
  const random = new Random(1)
  const cipher = Uint8Array.from(SMALL_SQUARE.placesOf(hide(recipe, SHORT)))
  const [walker, fresh]: RememberingWalker<number>[] = [make(cipher), make(cipher)]
  const costOf = (key: Uint8Array) => (fresh.reset(key), fresh.bestCost)
  walker.reset(
    Uint8Array.from(
      Array(squares)
        .fill([...SMALL_SQUARE.places])
        .flat()
    )
  )
  for (let step = 0; step < 500; step++) {
    const before = costOf(walker.key)
    walker.delta(walker.propose(random), 0)
    const move = walker.propose(random)
    const delta = walker.delta(move, IMPOSSIBLE)
    walker.apply(move)
    expect(costOf(walker.key) - before).toBe(delta)
  }
})
