import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { applyMove, type Move, moveSchema } from '@shared/puzzle/moves'
import { overlay, pinnedLetters } from '@shared/puzzle/pins'
import { EMPTY_PUZZLE, nextPuzzle } from '@shared/puzzle/puzzle'
import type { Solution } from '@shared/puzzle/result'
import { formatClues, parseClues } from '@shared/text/clues'
import { solutionOf } from './solutions'

const simple = solutionOf('XYZ XQ', 'theto')
const pin = (position: number, letter: string): Move => ({
  type: 'pin',
  placements: [{ position, letter }]
})
const ruleOut = (position: number, letter: string): Move => ({
  type: 'ruleOut',
  placement: { position, letter }
})
const play = (shape: Solution, ...moves: Move[]) =>
  moves.reduce((puzzle, move) => applyMove(puzzle, move, shape), EMPTY_PUZZLE)
const cluesAfter = (shape: Solution, ...moves: Move[]) => formatClues(play(shape, ...moves).clues)

describe('pins', () => {
  it('moves a letter from the pin that held it', () => {
    expect(cluesAfter(simple, pin(0, 't'), pin(1, 't'))).toBe('Y=t')
  })

  it('lets homophones share a letter', () => {
    expect(
      cluesAfter(solutionOf('XYZ', 'eee', { kind: 'homophonic' }), pin(0, 'e'), pin(1, 'e'))
    ).toBe('X=e Y=e')
  })

  it('keeps one pin for each column of a periodic cipher', () => {
    const periodic = solutionOf('ABCDEF', 'secret', { kind: 'vigenere', period: 3 })
    expect(cluesAfter(periodic, pin(0, 'e'), pin(2, 'e'), pin(3, 'r'))).toBe('@3=er')
    expect(cluesAfter(periodic, pin(0, 'e'), { type: 'unpin', position: 3 })).toBe('')
  })

  it('keeps only the newest pin where one settles the key', () => {
    expect(cluesAfter(solutionOf('XYZ', 'abc', { kind: 'caesar' }), pin(0, 'a'), pin(1, 'q'))).toBe(
      'Y=q'
    )
  })

  it('unpins a symbol that a position clue fixed', () => {
    const typed: Move = { type: 'clues', clues: parseClues('@1=th', simple.ciphertext) }
    expect(cluesAfter(simple, typed, { type: 'unpin', position: 3 })).toBe('@2=h')
  })

  it('lets the later of a pin and a ban win', () => {
    expect(cluesAfter(simple, pin(0, 't'), ruleOut(3, 't'))).toBe('X!=t')
    expect(cluesAfter(simple, ruleOut(0, 't'), ruleOut(1, 't'), pin(3, 't'))).toBe('Y!=t X=t')
  })

  it('never builds clues that contradict, and always shows a permutation', () => {
    const move = fc
      .tuple(fc.constantFrom(pin, ruleOut), fc.nat(4), fc.constantFrom(...'theoa'))
      .map(([make, position, letter]) => make(position, letter))
    fc.assert(
      fc.property(fc.array(move), (moves) => {
        const { clues } = play(simple, ...moves)
        expect(parseClues(formatClues(clues), simple.ciphertext)).toEqual(clues)
        const pins = pinnedLetters(clues, simple)
        const shown = overlay([...'theo'], pins, simple)
        expect(new Set(shown).size).toBe(4)
        expect(shown.map((letter, entry) => pins[entry] ?? letter)).toEqual(shown)
      })
    )
  })

  it('ignores a position that the text does not have', () => {
    expect(play(simple, pin(5, 't'))).toEqual(EMPTY_PUZZLE)
  })
})

it('keeps one guess for each symbol, and allows a letter twice', () => {
  const guess = (position: number, letter: string): Move => ({
    type: 'guess',
    placements: [{ position, letter }],
    hinted: false
  })
  const { guesses } = play(simple, guess(0, 'a'), guess(3, 'b'), guess(1, 'b'), guess(2, 'c'), {
    type: 'erase',
    position: 2
  })
  expect(guesses).toEqual([
    { symbol: 'X', letter: 'b' },
    { symbol: 'Y', letter: 'b' }
  ])
})

describe('settings', () => {
  const change = (settings: object) => moveSchema.parse({ type: 'settings', settings })

  it('changes only those that are named', () => {
    expect(play(simple, change({ chains: 3 }), change({ seed: 9 })).settings).toMatchObject({
      chains: 3,
      seed: 9
    })
  })

  it('refuses one that is unknown or out of range', () => {
    expect(() => change({ chains: 0 })).toThrow()
    expect(() => change({ colour: 'red' })).toThrow()
  })

  it('carries habits and a user’s model to the next text, but nothing about the last cipher', () => {
    const last = play(
      simple,
      pin(0, 't'),
      change({ chains: 3, kind: 'caesar', language: 'de', noSelf: true })
    )
    expect(nextPuzzle(last, 'ABC')).toEqual({ ...play(simple, change({ chains: 3 })), text: 'ABC' })
    expect(nextPuzzle(play(simple, change({ language: 'user-1' })), 'ABC').settings.language).toBe(
      'user-1'
    )
  })
})
