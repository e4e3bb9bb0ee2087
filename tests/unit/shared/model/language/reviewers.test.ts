import { describe, expect, it } from 'vitest'
import { COST_PER_BIT } from '@shared/model/language/cost'
import { Language, type Reviewers } from '@shared/model/language/language'
import { LanguageTrainer } from '@shared/model/language/language-trainer'
import { LATIN } from '@shared/model/language/languages'
import { WORD_ROOT } from '@shared/model/language/lexicon'
import { eachSpellingStep, MAX_CONTEXT_LENGTH } from '@shared/model/language/rare-words'
import { NO_TOKEN } from '@shared/model/language/tokens'
import { Random } from '@shared/random'
import { SHORT } from '../../solve/plaintexts'

const random = new Random(1)
const pick = (items: string | string[]) => items[random.below(items.length)]
const invented = (count: number, ending: string) =>
  Array.from(
    { length: count },
    () => Array.from({ length: 5 }, () => pick(LATIN)).join('') + ending
  )

// Forty lines keep to one topic. The last word depends on one that is beyond a trigram's reach.
const TOPICS = [
  ['sailor', 'captain', 'boat', 'anchor'],
  ['farmer', 'shepherd', 'barn', 'plough']
]
const TEXT = Array.from({ length: 4000 }, (_, line) => {
  const topic = TOPICS[Math.floor(line / 40) % 2]
  return `${pick(topic.slice(0, 2))} went out to look at the ${pick(topic.slice(2))}.`
}).join('\n')
const NAMES = invented(2000, 'ovsky')

function train(wordList?: string) {
  const trainer = new LanguageTrainer({ letters: LATIN, wordList })
  trainer.add(`${SHORT}\n${TEXT}\n`)
  return trainer.finish() ?? {}
}

const sections = train(NAMES.join('\n'))
const language = new Language(sections)
const { rareWords, vectors } = language.reviewers as Reviewers
const codesOf = (word: string) => Uint8Array.from(language.alphabet.encode(word))
const tokenOf = (word: string) =>
  language.lexicon.token(language.lexicon.walk(WORD_ROOT, codesOf(word), 0, word.length))

it('trains reviewers only when given a word list, and the same ones each time', () => {
  expect(new Language(train()).reviewers).toBeUndefined()
  expect(train(NAMES.join('\n')).sayingVectors).toEqual(sections.sayingVectors)
})

describe('rare words', () => {
  it('knows every listed word and few others, without adding them to the lexicon', () => {
    const isListed = (word: string) => rareWords.isListed(codesOf(word))
    expect(NAMES.every(isListed)).toBe(true)
    expect(invented(2000, 'ovsky').filter(isListed).length).toBeLessThan(80)
    expect(new Set(NAMES.map(tokenOf))).toEqual(new Set([NO_TOKEN]))
  })

  it('makes the letters after each context sum to about 1', () => {
    const { radix } = language.spelling
    for (const word of [...NAMES.slice(0, 20), 'keeper', 'qqqqqq']) {
      eachSpellingStep(codesOf(word), radix, (history) => {
        let total = 0
        for (let digit = 0; digit < radix - 1; digit++) {
          total += 2 ** (-rareWords.letterCost(history, digit, MAX_CONTEXT_LENGTH) / COST_PER_BIT)
        }
        expect(Math.abs(total - 1)).toBeLessThan(0.12)
      })
    }
  })

  it('prefers a new name that is spelled like the listed ones', () => {
    const [like, unlike] = ['tarkovsky', 'tarkovsgy'].map((word) =>
      rareWords.spellingCost(codesOf(word))
    )
    expect(like).toBeLessThan(unlike - 5 * COST_PER_BIT)
  })
})

it.each([
  ['sailor', 'anchor', 'plough'],
  ['shepherd', 'barn', 'boat']
])('expects a %s to look at the %s, and not the %s', (who, fitting, unfitting) => {
  const saving = (what: string) =>
    vectors.saving(`${who} went out to look at the ${what}`.split(' ').map(tokenOf))
  expect(saving(fitting)).toBeGreaterThan(saving(unfitting) + COST_PER_BIT)
})
