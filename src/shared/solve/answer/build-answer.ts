import { FAMILIES } from '../../ciphers/kinds'
import { cipherOf, formatRecipe, formatSteps, stepsOf, withLayers } from '../../ciphers/recipe'
import { isLanguageCode } from '../../model/bundled'
import { LATIN, ringOf } from '../../model/language/languages'
import { keyHash, type Key } from '../../scoring/problem'
import type { Hypothesis } from '../hypotheses/hypothesis'
import type { Contender } from '../race/contender'
import { SURE_PROBABILITY, type Answer, type KeyEntry, type Part, type Reading } from './answer'
import { boardOf, codesOf } from './board'
import { keyEntries, LEAST_LISTED, type WeightedCodes } from './key-entries'
import { lettersOf, openingOf, plaintextOf, render, SHOWN_LENGTH } from './plaintext'
import type { WeightedKey } from './posterior'
import { suspectPins } from './suspects'
import { unreadOn } from './unread'
import { judgeReading, READABLE_SHARE } from './verdict'

const MAX_READINGS = 10
/** A short guess may stand in for a word twice as long. */
const GUESSED_SHARE = READABLE_SHARE / 2
/** Together, the keys that are less likely than this change no letter's standing. */
const LEAST_WEIGHED = 1e-6

function readableChance(
  weighted: readonly WeightedCodes[],
  counts: Int32Array,
  length: number
): number {
  const best = weighted[0].codes
  let chance = 0
  for (const { codes, probability } of weighted) {
    let wrong = 0
    for (let entry = 0; entry < best.length; entry++)
      if (codes[entry] !== best[entry]) wrong += counts[entry]
    if (wrong <= READABLE_SHARE * length) chance += probability
  }
  return chance
}

/** Whether much of a text is doubtful code words. A name that no reading has may stand behind any of them. */
function restsOnGuesses(key: readonly KeyEntry[]): boolean {
  const lettersIn = (entries: readonly KeyEntry[]): number =>
    entries.reduce((total, { letter, count }) => total + letter.length * count, 0)
  const guessed = key.filter(
    ({ letter, probability }) => letter.length > 1 && probability < SURE_PROBABILITY
  )
  return lettersIn(guessed) > GUESSED_SHARE * lettersIn(key)
}

/** Several keys may give one text, which is then one reading. */
function distinct(hypothesis: Hypothesis, keys: readonly WeightedKey[]): WeightedCodes[] {
  const weighted = keys
    .filter(({ probability }) => probability >= LEAST_WEIGHED * keys[0].probability)
    .map(({ key, probability }) => ({ key, probability, codes: codesOf(hypothesis, key) }))
  const byText = new Map<number, WeightedCodes>()
  for (const each of weighted) {
    const hash = keyHash(each.codes)
    const first = byText.get(hash)
    byText.set(hash, first ? { ...first, probability: first.probability + each.probability } : each)
  }
  return [...byText.values()]
}

function partOf({ job, space, model, specimen }: Hypothesis, key: Key, length: number): Part {
  const { kind } = job
  const language = isLanguageCode(model.id) ? model.id : 'en'
  const steps = withLayers(stepsOf(kind, space.writeKey(key)), specimen.origin.steps)
  const ring = ringOf(model.language?.letters ?? LATIN)
  const ciphers = steps.map((step) => cipherOf(step, ring))
  return {
    start: 0,
    end: length,
    kind,
    language: model.id,
    description: ciphers.map(({ description }) => description).join(', then '),
    keyword: ciphers.find(({ keyword }) => keyword)?.keyword,
    recipe: formatRecipe({ language, steps })
  }
}

export interface AnswerContext {
  /** The winner from before the pins. */
  readonly rival?: Contender
  /** An earlier answer with the same best key. A long text takes a while to write out. */
  readonly known?: Answer
}

/** @param keys The contender's posterior, which must hold a key. */
export function buildAnswer(
  contender: Contender,
  keys: readonly WeightedKey[],
  { rival, known }: AnswerContext
): Answer {
  const { hypothesis } = contender
  const { model, job } = hypothesis
  const best = keys[0].key
  const board = boardOf(hypothesis, best)
  const { ciphertext, entryAt } = known ?? board
  const counts = new Int32Array(board.codes.length)
  for (let position = 0; position < entryAt.length; position++) counts[entryAt[position]]++
  const { plaintext, wordStarts } = known ?? plaintextOf(hypothesis, best)
  const unread = known?.unread ?? unreadOn(board, model)
  const weighted = distinct(hypothesis, keys)
  const bestOpening =
    entryAt.length <= SHOWN_LENGTH ? plaintext : render(board, model, wordStarts, SHOWN_LENGTH)
  const readings = weighted
    .slice(0, MAX_READINGS)
    .filter(({ probability }) => probability >= LEAST_LISTED * weighted[0].probability)
    .map(({ key, probability }): Reading => ({
      letters: lettersOf(hypothesis, key),
      opening: key === best ? bestOpening : openingOf(hypothesis, key, true),
      probability
    }))
  const key = keyEntries(hypothesis, board, weighted, counts, suspectPins(contender, board, rival))
  const readable = restsOnGuesses(key) ? 0 : readableChance(weighted, counts, entryAt.length)
  const part = partOf(hypothesis, best, entryAt.length)
  const judged = judgeReading(contender, readable, unread, { ciphertext, key, entryAt })
  const { characters } = model.side
  return {
    kind: part.kind,
    language: part.language,
    description: part.description,
    keyword: part.keyword,
    recipe: part.recipe,
    layers: formatSteps(hypothesis.specimen.origin.steps),
    parts: [part],
    verdict: judged.verdict,
    reason: judged.reason,
    unread: judged.unread,
    likelyKinds: judged.likelyKinds,
    ciphertext,
    key,
    entryAt,
    plaintext,
    wordStarts,
    readings,
    plainAlphabet:
      ciphertext.split.spaces === 'enciphered'
        ? characters
        : characters.slice(0, model.side.letterCount),
    sharesLetters: FAMILIES[job.kind].sharesLetters,
    bits: contender.bits
  }
}
