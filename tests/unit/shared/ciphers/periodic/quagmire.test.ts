import { describe, expect, it } from 'vitest'
import { LONG, SHORT } from '../../solve/plaintexts'
import { lettersOf, solve } from '../../solve/solving'
import { deciphered, drawn, enciphered } from '../recipes'

const GIVEN = { kind: 'quagmire', language: 'en', chains: 1 } as const

describe('published examples', () => {
  // Four of the American Cryptogram Association's, and the first part of Kryptos.
  it.each([
    ['I SPRINGFEVER FLOWER', 'THEQUAGONEISAPERIODICCIPHER', 'QPMGQRBUJUYIFDMPYAIFQYYJJJH'],
    ['II SPRINGFEVER FLOWER', 'INTHEQUAGTWOASTRAIGHTPLAIN', 'JICICOSLYKILFVCHEBDXCCORJI'],
    ['III AUTOMOBILE HIGHWAY', 'THESAMEKEYEDALPHABETISUSED', 'KRSLWMITJDVIABMRGQMTMLLIVI'],
    [
      'IV SENSORY PERCEPTION EXTRA under S',
      'THISONEEMPLOYSTHREEKEYWORDS',
      'VBMRFCYISPMPBRRHEICXRREIGDX'
    ],
    ['III KRYPTOS PALIMPSEST under K', 'BETWEENSUBTLESHADING', 'EMUFPHZLRFAXYUSDJKZL']
  ])('go both ways under %s', (key, plaintext, ciphertext) => {
    expect(enciphered(`quagmire ${key}`, plaintext)).toBe(ciphertext)
    expect(deciphered(`quagmire ${key}`, ciphertext)).toBe(plaintext)
  })

  it('are drawn with the indicator under its letter', () => {
    const [{ head, side, rows }] = drawn('quagmire', 'IV SENSORY PERCEPTION EXTRA under S')
    expect(head?.join('')).toBe('senoryabcdfghijklmpqtuvwxz')
    expect(side?.join('')).toBe('EXTRA')
    expect(rows[1].join('')).toBe('XYZPERCTIONABDFGHJKLMQSUVW')
  })
})

it.each(['V ONE TWO', 'IV ONE TWO', 'I ONE TWO THREE', 'I ONE TWO under AB', 'II 42 TWO'])(
  'refuses the key %s',
  (key) => {
    expect(() => enciphered(`quagmire ${key}`, 'text')).toThrow('Cannot read the key')
  }
)

it.each([
  ['I HARBOUR WINTER', lettersOf(SHORT)],
  ['II HARBOUR WINTER', SHORT],
  ['III HARBOUR WINTER under H', lettersOf(SHORT)],
  ['IV HARBOUR CANDLE WINTER', lettersOf(LONG)],
  ['III QZYMOK WINTER', lettersOf(LONG)]
])('names the key %s', async (key, plaintext) => {
  const recipe = `quagmire ${key}`
  expect(await solve(enciphered(recipe, plaintext), GIVEN)).toMatchObject({
    recipe,
    verdict: 'solved'
  })
})

it.each(['I', 'II'])('reads type %s with a random alphabet', async (type) => {
  const ciphertext = enciphered(`quagmire ${type} QWJZTBMAYRVKEHNXCUGOLDSFPI WINTER`, LONG)
  const { plaintext, recipe } = await solve(ciphertext, GIVEN)
  expect(plaintext).toBe(LONG)
  expect(deciphered(recipe, ciphertext)).toBe(LONG)
})

it('searches at length when the kind is given, though the language is not', async () => {
  const recipe = 'quagmire IV MARIGOLD LARKSPUR WINTER'
  const answer = await solve(enciphered(recipe, lettersOf(LONG)), { kind: 'quagmire' })
  expect(answer.recipe).toBe(recipe)
})
