import { describe, expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import type { Kind } from '@shared/ciphers/kinds'
import { Random } from '@shared/random'
import { describeDoubtfulLetters, doubtsOf } from '@shared/solve/answer/doubts'
import { BY_LANGUAGE, LONG, SHORT } from '../plaintexts'
import { lettersOf, searchOf, solve } from '../solving'

const made = (text: string, kind: Kind = 'spaced', seed = 1) =>
  encipher(text, { kind, seed }).ciphertext
const LINE = 'THERE IS NOTHING IN THE WORLD THAT THE OTHER CHILDREN WOULD NOT BELIEVE OF HER.'
const OTHER = 'THE BEST TIME TO MEND THE ROOF IS WHILE THE SUN IS STILL SHINING ON THE HOUSE.'
const REST = LONG.slice(SHORT.length + 1)

describe('text in clear', () => {
  it.each([
    ['a heading', (body: string) => `Round 4, second message\n\n${body}`],
    ['a heading in capitals', (body: string) => `FOUND UNDER THE BRIDGE\n${body}`],
    ['an author', (body: string) => `${body} — Mark Twain`],
    ['a question', (body: string) => `Who said this? Send us your answer: ${body}`],
    ['an earlier answer', (body: string) => `${body}\nYesterday we had: ${OTHER}`],
    ['a longer paragraph', (body: string) => `${LONG}\n\n${body}`]
  ])('stays as it is: %s', async (_, wrap) => {
    expect(await solve(wrap(made(LINE)))).toMatchObject({
      plaintext: wrap(LINE),
      verdict: 'solved'
    })
  })

  it('leaves dashes between words in clear', async () => {
    const text = LINE.replace(' IN THE WORLD ', '—IN THE WORLD—')
    expect(await solve(made(text))).toMatchObject({ plaintext: text, kind: 'spaced' })
  })

  it('stays over a long body, and over one without spaces', async () => {
    const long = await solve(`${LONG}\n${made(`${REST} ${SHORT} `.repeat(30))}`)
    expect(long.plaintext).toBe(`${LONG}\n${`${REST} ${SHORT} `.repeat(30)}`)
    const { plaintext } = await solve(`The third note\n${made(SHORT, 'unspaced')}`)
    expect(plaintext).toMatch(/^The third note\nTHE OLD KEEPER CLIMBED/)
  })

  it("is found in the plaintext's own language", async () => {
    const title = 'Ein Brief aus dem alten Leuchtturm\n'
    expect((await solve(title + made(BY_LANGUAGE.de))).plaintext).toBe(title + BY_LANGUAGE.de)
  })

  it('stays between words that are in numbers', async () => {
    const numbers = (word: string) =>
      Array.from(word, (letter) => 10 + ((7 * letter.charCodeAt(0)) % 83)).join('-')
    const words = `in 1851 ${LONG}`.toLowerCase().split(' ')
    const partly = words.map((word, at) => (at % 3 === 2 ? word : word.replace(/[a-z]+/, numbers)))
    expect((await solve(partly.join(' '))).plaintext).toBe(words.join(' '))
  })

  it('follows the marks, and a later one overrules an earlier', async () => {
    const text = `Zyx Qwv\n${made(SHORT)}`
    const title = { start: 0, end: 8, isClear: true }
    expect((await solve(text, { marks: [title] })).plaintext).toBe(`Zyx Qwv\n${SHORT}`)
    const marks = [title, { start: 4, end: 8, isClear: false }]
    expect((await solve(text, { marks })).ciphertext.clear).toEqual([{ start: 0, end: 4 }])
    expect(() => searchOf(text, { marks: [{ ...title, end: 1000 }] })).toThrow('All of the text')
  })
})

describe('a hint in clear', () => {
  const body = made('THE FOX HID A WIG.')
  const pinned = async (line: string) =>
    (await solve(`${body}\n${line}`, { kind: 'spaced', language: 'en' })).key
      .filter((entry) => entry.pinned)
      .map(({ symbol, letter }) => `${symbol}=${letter}`)

  it.each([`Free letter: ${body[1]} = H`, `To start you off, ${body[1]} stands for H`])(
    'becomes a pin: %s',
    async (line) => expect(await pinned(line)).toEqual([`${body[1]}=h`])
  )

  it('is passed over where the text does not bear it out', async () => {
    const text = made(SHORT.toUpperCase())
    const { plaintext, key } = await solve(`${text}\nOur clue today: ${text[0]} equals Q`)
    expect(plaintext).toContain(SHORT.toUpperCase())
    expect(key.filter((entry) => entry.pinned)).toEqual([])
  })
})

describe('several keys', () => {
  const two = `${made(LINE)}\n\n${made(OTHER, 'spaced', 2)}`

  it('solves two puzzles, each with its own key', async () => {
    const { plaintext, parts, verdict } = await solve(two)
    expect([plaintext, parts.length, verdict]).toEqual([`${LINE}\n\n${OTHER}`, 2, 'solved'])
  })

  it('solves a page of puzzles', async () => {
    const lines = [LINE, OTHER, SHORT, REST, LINE, OTHER].map((line) => line.toUpperCase())
    const answer = await solve(lines.map((line, seed) => made(line, 'spaced', seed)).join('\n'))
    expect(answer.plaintext).toBe(lines.join('\n'))
    expect(answer.parts.length).toBe(6)
  })

  it('keeps a short puzzle that stands above much noise, and names no letter of the noise', async () => {
    const random = new Random(2)
    const noise = Array.from(
      { length: 900 },
      () => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ     '[random.below(31)]
    )
    const answer = await solve(`${made(SHORT)}\n${noise.join('')}`, {
      effort: 'quick',
      language: 'en'
    })
    expect(answer.plaintext.startsWith(SHORT)).toBe(true)
    expect(answer.verdict).toBe('doubtful')
    expect(describeDoubtfulLetters(answer)).toBeUndefined()
  })

  it('solves short messages under one key together', async () => {
    const lines = SHORT.split(', ').join('\n')
    const { plaintext, parts } = await solve(made(lines))
    expect([plaintext, parts.length]).toEqual([lines, 1])
  })

  it('gives a pin to the part that it stands in', async () => {
    const previous = searchOf(two)
    const { parts } = await previous.finish()
    const clues = [{ type: 'at', position: parts[1].start, letter: 's' }] as const
    const { plaintext } = await searchOf(two, { clues }, { previous }).finish()
    expect(plaintext).toMatch(`${LINE}\n\nS`)
  })

  it('follows a key that changes in mid-line, and doubts the seam', async () => {
    const answer = await solve(
      `${made(`${LONG} `)}${made(`${OTHER} ${REST}`.toLowerCase(), 'spaced', 2)}`
    )
    expect(answer.plaintext).toContain(LONG.slice(0, -4))
    expect(answer.plaintext).toContain(`${OTHER} ${REST}`.toLowerCase().slice(4))
    expect(doubtsOf(answer).map(({ cause }) => cause)).toContain('seam')
  })

  it('follows a periodic key past a dropped letter', async () => {
    const letters = made(lettersOf(LONG), 'vigenere')
    const plaintext = lettersOf((await solve(letters.slice(0, 250) + letters.slice(251))).plaintext)
    expect(plaintext).toContain(lettersOf(LONG).slice(0, 245))
    expect(plaintext).toContain(lettersOf(LONG).slice(256))
  })
})

describe('the whole text', () => {
  it('is not called solved while a stretch does not read, and that stretch is named', async () => {
    const random = new Random(1)
    const noise = SHORT.slice(0, 99).replace(
      /\w/g,
      () => 'abcdefghijklmnopqrstuvwxyz'[random.below(26)]
    )
    const answer = await solve(`${made(LONG)}\n${noise}\n${made(OTHER)}`, {
      kind: 'spaced',
      language: 'en',
      effort: 'quick'
    })
    const [doubt] = doubtsOf(answer).filter(({ cause }) => cause === 'unread')
    expect(answer.verdict).toBe('doubtful')
    expect(answer.reason).toMatch(/^Symbols \d+ to \d+ of \d+ do not read/)
    expect(Math.abs(doubt.start - LONG.length)).toBeLessThan(12)
    expect(Math.abs(doubt.end - LONG.length - noise.length)).toBeLessThan(12)
  })

  it('has its say where the opening misleads', async () => {
    const opening = LONG.replaceAll('cl', 'bl').replaceAll('ck', 'bk').replaceAll(/[cv]/g, 'r')
    const body =
      'Each voice could have been very clever, and much of the advice was nice to receive.'
    const sentences = new Random(1).shuffle(`${body} ${LONG} `.repeat(12).split(' '))
    const text = `${opening} The cery vold vat. ${sentences.join(' ')}`.replace(/\bx/, '')
    expect((await solve(made(text))).plaintext).toBe(text)
  })
})

it('reads a copy with ligatures and invisible breaks', async () => {
  const text = made(LONG)
    .replace(/(?<=\w{3})(?=\w{3})/g, '\u00ad')
    .replaceAll('. ', '.\u200b ')
  const typeset = text.replaceAll('fi', 'ﬁ').replaceAll('st', 'ﬆ').replaceAll('fl', 'ﬂ')
  expect((await solve(typeset)).plaintext).toBe(LONG)
})

describe('an unreadable symbol', () => {
  const damage = (text: string) => text.replace(/(?<=\b\w{2})\w(?=\w{4})/g, '?')
  const ASKING = `${SHORT} Would she answer him? ${OTHER.toLowerCase()}`

  it.each(['spaced', 'vigenere'] as const)('is filled in, as a guess: %s', async (kind) => {
    const { plaintext, key } = await solve(damage(made(ASKING, kind)))
    const holes = key.filter(({ symbol }) => symbol === '?')
    expect(plaintext).toBe(ASKING)
    expect(holes.length).toBe(damage(ASKING).split('?').length - 1)
    expect(holes.filter(({ probability }) => probability >= 0.9)).toEqual([])
  })

  it('takes a pin of its own', async () => {
    const { plaintext } = await solve(damage(made(SHORT)), { clues: '@15=a' })
    expect(plaintext).toBe(SHORT.replace('climbed', 'clambed'))
  })
})
