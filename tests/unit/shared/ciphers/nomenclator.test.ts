import { describe, expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { decipherWith, encipherWith, parseRecipe } from '@shared/ciphers/recipe'
import { findSlips } from '@shared/puzzle/slips'
import { Random } from '@shared/random'
import { SURE_PROBABILITY, type Answer } from '@shared/solve/answer/answer'
import { formatClues, parseClues } from '@shared/text/clues'
import { readCiphertext } from '@shared/text/read'
import { LONG } from '../solve/plaintexts'
import { lettersOf, models, searchOf, solve, wordsOf } from '../solve/solving'

const LETTERS = [...new Set(lettersOf(LONG))]

/** LONG under a key that has these meanings beside the letters, with symbols from 10 up. */
function hidden(extras: readonly string[], name = (index: number) => `${10 + index}`, text = LONG) {
  const key = [...extras, ...LETTERS].map((meaning, index) => `${name(index)}="${meaning}"`)
  return encipherWith(parseRecipe(`nomenclator ${key.join(' ')}`), text, new Random(1))
}

function meaningOf({ key }: Answer, symbol: string) {
  return key.find((entry) => entry.symbol === symbol)?.letter
}

describe('a nomenclator', () => {
  const recipe = parseRecipe('nomenclator 1=king 2=th 3=e 4=" " 5=s 6=k')

  it('takes the longest phrase that it has, and gives the text back', () => {
    expect(encipherWith(recipe, 'The king seeks.', new Random(1))).toBe('2341453365')
    expect(decipherWith(recipe, '2341453365')).toBe('the king seeks')
  })

  it('makes puzzles with nulls and words, which their recipes decipher', () => {
    const made = encipher(LONG, { kind: 'nomenclator', seed: 2 })
    expect(made.recipe).toMatch(/="" /)
    expect(made.recipe).toMatch(/=the\b/)
    expect(lettersOf(decipherWith(parseRecipe(made.recipe), made.ciphertext))).toBe(lettersOf(LONG))
  })
})

describe('solving with no setting touched', () => {
  it.each([[['']], [['the']], [['', '', 'the', 'and']], [['th', ' ', ' ', ' ', ' ', ' ', ' ']]])(
    'finds the symbols for %j',
    async (extras) => {
      const answer = await solve(hidden(extras))
      expect(answer).toMatchObject({ kind: 'nomenclator', verdict: 'solved', unread: [] })
      expect(extras.map((_, index) => meaningOf(answer, `${10 + index}`))).toEqual(extras)
      expect(lettersOf(answer.plaintext)).toBe(lettersOf(LONG))
    }
  )

  it('names no nomenclator where phrases were tried and none was taken', async () => {
    const { ciphertext } = encipher(LONG.slice(0, 300), { kind: 'homophonic', seed: 8 })
    expect(await solve(ciphertext, { language: 'en' })).toMatchObject({ kind: 'homophonic' })
  })

  it('divides words where the symbols for the space do', async () => {
    const { plaintext } = await solve(hidden([' ', ' ', ' ', ' ', ' ', ' ']))
    expect(plaintext).toBe(wordsOf(LONG.replace(/['’-]/g, '')))
  })

  it('sees no slip in a word that a null interrupts', async () => {
    const { language } = models.load('en')
    const slipsIn = async (extras: string[]) =>
      language && findSlips(await solve(hidden(extras)), language).map(({ word }) => word)
    expect(await slipsIn(['', ''])).toEqual(await slipsIn([]))
  })

  it('finds a word beyond the commonest, and doubts it', async () => {
    const plaintext = `${LONG} Please open the door. She knocked at the door and waited. He shut the door behind him. The front door was locked.`
    const answer = await solve(hidden(['the', 'door'], undefined, plaintext))
    const entry = answer.key.find(({ symbol }) => symbol === '11')
    expect(entry?.letter).toBe('door')
    expect(entry?.probability).toBeLessThan(SURE_PROBABILITY)
  })

  it('fills in an unreadable symbol that stands beside phrases', async () => {
    const symbols = hidden(['', 'the']).split(' ')
    const beforeWord = symbols.findIndex((symbol, at) => symbol > '11' && symbols[at + 1] === '11')
    const { plaintext } = await solve(symbols.with(beforeWord, '?').join(' '))
    expect(plaintext).toBe(plaintext.toLowerCase())
    expect(lettersOf(plaintext)).toBe(lettersOf(LONG))
  })

  it('finds a null among letters', async () => {
    const answer = await solve(hidden([''], (index) => String.fromCharCode(65 + index)))
    expect(meaningOf(answer, 'A')).toBe('')
    expect(lettersOf(answer.plaintext)).toBe(lettersOf(LONG))
  })

  it('reads a transcription whose symbols have names, some with marks', async () => {
    const stems = [
      'bar',
      'tri',
      'c',
      'lam',
      'uu',
      'n',
      'grr',
      'x',
      'plus',
      'eh',
      'sqp',
      'del',
      'ki'
    ]
    const name = (index: number) =>
      index < 20 && index % 3 === 0
        ? `${stems[index / 3]}.`
        : `${stems[index % 13]}${index < 13 ? '' : 'h'}${index < 26 ? '' : 'h'}`
    const answer = await solve(hidden(['the'], name))
    expect(meaningOf(answer, 'BAR.')).toBe('the')
    expect(lettersOf(answer.plaintext)).toBe(lettersOf(LONG))
  })
})

describe('clues on phrases', () => {
  const ciphertext = readCiphertext('47 12 13 47', {
    unit: 'tokens',
    spaces: 'ignored',
    matchCase: false
  })

  it.each([
    ['47=King, 12="", 13=th', '47=king 12="" 13=th'],
    ['12,13=""', '12="" 13=""'],
    ['47!="king" 12!=""', '47!="king" 12!=""'],
    ['47!=in', '47!=i 47!=n'],
    ['@2="" @3=a', '@2="" @3=a']
  ])('reads %s as %s', (typed, formatted) => {
    expect(formatClues(parseClues(typed, ciphertext))).toBe(formatted)
  })
})

describe('pins on phrases', () => {
  const [rarest] = wordsOf(LONG)
    .split(' ')
    .sort((a, b) => b.length - a.length)
  const text = hidden([rarest])

  it('give a symbol a word that no context could, in a new search or after one', async () => {
    const previous = searchOf(text)
    await previous.finish()
    for (const options of [{}, { previous }]) {
      const answer = await searchOf(text, { clues: `10=${rarest}` }, options).finish()
      expect(answer.key.find(({ symbol }) => symbol === '10')).toMatchObject({
        letter: rarest,
        pinned: true
      })
      expect(lettersOf(answer.plaintext)).toBe(lettersOf(LONG))
    }
  })

  it('make a null of a symbol, or rule that out', async () => {
    expect(meaningOf(await solve(text, { clues: '10=""' }), '10')).toBe('')
    expect(meaningOf(await solve(hidden(['']), { clues: '10!=""' }), '10')).not.toBe('')
  })

  it('are refused under a kind that has none, and past the limit', async () => {
    await expect(solve(text, { kind: 'homophonic', clues: '10=king' })).rejects.toThrow(
      'can stand for king'
    )
    await expect(solve(text, { clues: `10=${'a'.repeat(41)}` })).rejects.toThrow('at most 40')
  })
})
