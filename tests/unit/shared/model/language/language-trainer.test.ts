import { expect, it } from 'vitest'
import { COST_PER_BIT } from '@shared/model/language/cost'
import { Language } from '@shared/model/language/language'
import { LanguageTrainer } from '@shared/model/language/language-trainer'
import { WORD_ROOT } from '@shared/model/language/lexicon'
import { FULL_STOP, NO_TOKEN } from '@shared/model/language/tokens'
import { inventedText } from '../../../../fixtures/invented-language'
import { LONG } from '../../solve/plaintexts'

function train(...pieces: string[]) {
  const trainer = new LanguageTrainer({ letters: 'abcdefghijklmnopqrstuvwxyz' })
  for (const piece of pieces) trainer.add(piece)
  return trainer.finish()
}

const PIECES = [`${LONG}\n`.repeat(5), inventedText(1000, 1)]
const sections = train(...PIECES) ?? {}
const language = new Language(sections)

const totalChance = (costs: Iterable<number>) =>
  [...costs].reduce((sum, cost) => sum + 2 ** (-cost / COST_PER_BIT), 0)

function tokenOf(word: string) {
  const codes = Uint8Array.from(language.alphabet.encode(word))
  return language.lexicon.token(language.lexicon.walk(WORD_ROOT, codes, 0, codes.length))
}

// A cost is rounded to an eighth of a bit, which moves a probability by up to 4.4%.
it.each(['spaced', 'unspaced', 'spelling'] as const)(
  'makes every row of the %s table sum to about 1',
  (style) => {
    const { costs, radix, wildcard, blank } = language[style]
    const sums = Array.from({ length: blank + 1 }, (_, context) =>
      totalChance(costs.subarray(context * radix, context * radix + wildcard))
    ).sort((a, b) => a - b)
    expect(sums[0]).toBeGreaterThan(0.95)
    expect(sums[blank]).toBeLessThan(1.05)
  }
)

it.each(['of the', 'the old', 'old old'])('makes the words after %j sum to about 1', (context) => {
  const [older, previous] = context.split(' ').map(tokenOf)
  const { words } = language
  const costs = Array.from(words.tables.unigramCosts, (_, token) =>
    words.cost(older, previous, token)
  )
  expect(Math.abs(totalChance(costs) - 1)).toBeLessThan(0.15)
})

it('knows the words that it saw, and prefers their order', () => {
  const [the, old, keeper] = ['the', 'old', 'keeper'].map(tokenOf)
  expect([the, old, keeper]).not.toContain(NO_TOKEN)
  expect(['keepe', 'zebra'].map(tokenOf)).toEqual([NO_TOKEN, NO_TOKEN])
  expect(language.words.cost(the, old, keeper)).toBeLessThan(
    language.words.cost(FULL_STOP, the, keeper)
  )
})

it('counts the same tables however the lines are handed over', () => {
  expect(train(...PIECES.join('').split(/(?<=\n)/))).toEqual(sections)
})

it('gives no tables for a text without words', () => {
  expect(train('ACGT'.repeat(1000))).toBeUndefined()
})

it('refuses tables that are incomplete', () => {
  expect(() => new Language({ letters: sections.letters })).toThrow('damaged')
})
