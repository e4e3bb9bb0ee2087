import { InputError } from '../input-error'
import { normaliseText } from './read'
import { MAX_DIGIT_WIDTH, type Split } from './split'
import { countMatches, SAMPLE_LENGTH } from './symbol-pattern'

/** Longer "words", on average, mean that the gaps are only line ends or the like. */
export const MAX_MEAN_WORD_LENGTH = 12
/** With no more distinct characters than hexadecimal has, a symbol may be several of them. */
const MAX_DIGIT_KINDS = 16
/** Above this share of a text, something that is rare in writing is part of the cipher. */
const TELLING_SHARE = 0.02
/** Longer runs that repeat are symbols only if there are about as few as an alphabet has. */
const MAX_CODE_KINDS = 64
/** The least share of the gaps between tokens that are the separator or the word gap. */
const SEPARATOR_SHARE = 0.6
/** A space is about 18% of a text, and its commonest letter about 12%. */
const SPACE_SHARE = 0.135
const SPACE_SAMPLE_LENGTH = 300
/** Hardly a word is longer, while any one letter is often absent for longer. */
const MAX_WORD_LENGTH = 16
/** With fewer distinct symbols, any of them may be that common. */
const MIN_ALPHABET = 12
/** A symbol's name is used this often on average, before this many others. A word is not. */
const NAME_USES = 8
const NAME_FOLLOWERS = 4

/** With no more letters than this in all, pairs may be ADFGVX, whose halves do not belong together. */
const MAX_SQUARE_SIDE = 6

type Unit = Omit<Split, 'spaces'>

/** A unit, and the sample's symbols under it. */
interface Cut {
  readonly unit: Unit
  readonly symbols: readonly string[]
}

/** Whether nearly all the runs have one length, as groups of five do. */
function areEven(runs: readonly string[]): boolean {
  // The odd group is the last or, in a reversed text, the first.
  const even = runs.filter(({ length }) => length === runs[runs.length >> 1].length).length
  return runs.length > 3 && even >= 0.8 * runs.length
}

function splitOf({ unit, width, matchCase }: Unit, spaces: Split['spaces']): Split {
  return width === undefined ? { unit, matchCase, spaces } : { unit, width, matchCase, spaces }
}

function withSpaces(units: readonly Unit[], wordsFirst: boolean): Split[][] {
  const order = wordsFirst ? (['words', 'ignored'] as const) : (['ignored', 'words'] as const)
  return order.map((spaces) => units.map((unit) => splitOf(unit, spaces)))
}

/** The symbol that is as common and as evenly spread as only the space is, if there is one. */
function spaceSymbol(symbols: readonly string[]): string | undefined {
  const opening = symbols.slice(0, SPACE_SAMPLE_LENGTH)
  const tallies = new Map<string, { count: number; last: number; longest: number }>()
  opening.forEach((symbol, at) => {
    let tally = tallies.get(symbol)
    if (!tally) tallies.set(symbol, (tally = { count: 0, last: -1, longest: 0 }))
    tally.count++
    tally.longest = Math.max(tally.longest, at - tally.last - 1)
    tally.last = at
  })
  if (tallies.size < MIN_ALPHABET) return undefined
  for (const [symbol, { count, last, longest }] of tallies) {
    const isSpread = Math.max(longest, opening.length - last - 1) <= MAX_WORD_LENGTH
    if (isSpread && count > SPACE_SHARE * opening.length) return symbol
  }
  return undefined
}

/** The ranks for some units, with enciphered spaces too where a unit's symbols suggest them. */
function longRanks(cuts: readonly Cut[], wordsFirst: boolean): Split[][] {
  const ranks = withSpaces(
    cuts.map(({ unit }) => unit),
    wordsFirst
  )
  for (const { unit, symbols } of cuts) {
    if (spaceSymbol(symbols)) ranks[wordsFirst ? 1 : 0].push(splitOf(unit, 'enciphered'))
  }
  return ranks
}

function digitRanks(characters: readonly string[], runs: readonly string[]): Split[][] {
  const joined = characters.join('')
  const cuts = Array.from({ length: MAX_DIGIT_WIDTH - 1 }, (_, index) => index + 2)
    .filter((width) => width <= 3 || characters.length % width === 0)
    .map((width): Cut => ({
      unit: { unit: 'digits', width, matchCase: false },
      symbols: joined.match(new RegExp(`.{${width}}`, 'gu')) ?? []
    }))
  return longRanks(cuts, runs.length > 3 && !areEven(runs))
}

/** Whether gaps are mostly of two kinds. Where marks are symbols themselves, they vary as letters do. */
function areSeparators(gaps: readonly string[]): boolean {
  const counts = new Map<string, number>()
  for (const gap of gaps) counts.set(gap, (counts.get(gap) ?? 0) + 1)
  const [first = 0, second = 0] = [...counts.values()].sort((a, b) => b - a)
  return first + second >= SEPARATOR_SHARE * gaps.length
}

/** Splits into tokens or fixed groups, if the text's symbols may be longer than a character. */
function longSymbolSplits(sample: string): Split[][] {
  const alphanumeric = sample.match(/[\p{L}\d]+/gu) ?? []
  const isPictorial = alphanumeric.join('').length < 0.1 * countMatches(sample, /\S/g)
  const runs = isPictorial ? (sample.match(/[^\s/|,]+/g) ?? []) : alphanumeric
  const characters = [...runs.join('')]
  const kindCount = new Set(characters).size
  const fewKinds =
    kindCount > 1 &&
    kindCount <= MAX_DIGIT_KINDS &&
    (characters.length > 4 * kindCount || /^\P{L}*$/u.test(sample))
  const meanLength = characters.length / runs.length
  const distinct = new Set(runs).size
  // Groups of five are even too, but unlike tokens they hardly ever repeat.
  const repeats = distinct < (areEven(runs) ? 0.7 : 0.4) * runs.length
  const areCodes = repeats && (distinct <= MAX_CODE_KINDS || (areEven(runs) && meanLength < 4.5))
  const digits = fewKinds && meanLength >= 3 ? digitRanks(characters, runs) : []
  if (runs.length <= 3 || !(fewKinds || meanLength < 1.3 || areCodes)) return digits

  const gaps = sample
    .trim()
    .split(isPictorial ? /[^\s/|,]+/ : /[\p{L}\d]+/u)
    .slice(1, -1)
    .filter((gap) => !gap.includes('\n'))
  if (!areSeparators(gaps)) return digits
  const kinds = new Set(gaps).size
  const tokens = longRanks(
    [{ unit: { unit: 'tokens', matchCase: false }, symbols: runs }],
    kinds > 1
  )
  const areNumbers = meanLength < 4 && runs.every(({ length }) => length <= 4) && !areEven(runs)
  return areCodes || areNumbers || meanLength <= 3 ? [...tokens, ...digits] : [...digits, ...tokens]
}

/** Whether some runs are each a row and a column of a checkerboard, named by letters. */
function areCoordinates(runs: readonly string[]): boolean {
  const kindsAt = (place: number): number => new Set(runs.map((run) => run[place])).size
  return (
    runs.every(({ length }) => length === 2) &&
    Math.max(kindsAt(0), kindsAt(1)) <= MAX_SQUARE_SIDE &&
    new Set(runs.join('')).size > MAX_SQUARE_SIDE
  )
}

function areWords(runs: readonly string[], length: number): boolean {
  return length / runs.length <= MAX_MEAN_WORD_LENGTH && !areEven(runs)
}

/** Whether question marks stand inside words or among numbers, as no other mark does. */
function hasHoles(sample: string): boolean {
  const holes = countMatches(sample, /\?(?=\p{L})|(?<=\d[ ,-])\?+(?=[ ,-]\d)/gu)
  return holes > 0 && countMatches(sample, /(?<=\p{L})[^\p{L}\s?'’-](?=\p{L})/gu) < holes / 4
}

/** Whether words are the names of symbols: few, and in ever new orders, unlike a repeated sentence's. */
function areNames(words: readonly string[]): boolean {
  const { size } = new Set(words)
  if (size < MIN_ALPHABET || words.length < NAME_USES * size) return false
  return new Set(words.map((word, at) => `${words[at - 1]} ${word}`)).size > NAME_FOLLOWERS * size
}

/** The ways in which a text may have been written, in ranks, likeliest first. Some may split it alike. */
export function* possibleSplits(raw: string): Generator<Split[]> {
  const sample = normaliseText(raw).slice(0, SAMPLE_LENGTH)
  if (hasHoles(sample)) {
    const [likeliest] = readableSplits(sample.replace(/\?+/g, /\p{L}/u.exec(sample)?.[0] ?? '0'))
    yield likeliest.flatMap((split) =>
      split.spaces === 'enciphered' ? [] : { ...split, holes: true }
    )
  }
  yield* readableSplits(sample)
}

function* readableSplits(sample: string): Generator<Split[]> {
  const words = sample.match(/\S+/g)
  if (!words) throw new InputError('The text is empty.')

  const visible = words.reduce((total, word) => total + word.length, 0)
  const letters = visible - sample.replace(/[\p{L}\s]+/gu, '').length
  const wordsFirst = areWords(words, visible) || areWords(sample.split(/[/|_]/), visible)
  const isLettered = letters >= 0.6 * visible
  const spacedOut = words.length > 0.7 * visible
  const enciphered: Split = { unit: 'characters', spaces: 'enciphered', matchCase: true }

  if (isLettered && !spacedOut && (areEven(words) ? areCoordinates(words) : areNames(words)))
    yield [{ unit: 'tokens', spaces: 'ignored', matchCase: false }]
  // A space that is rare, among marks that stand inside words, is just another symbol.
  const marksInWords = countMatches(sample, /[^\p{L}\s\d'’"“‘«»„¿¡(*–—…-](?=\p{L})/gu)
  if (marksInWords > TELLING_SHARE * visible && sample.includes(' ') && !areEven(words))
    yield [enciphered]
  // A symbol that behaves like a space is tried as one at once, beside the likeliest other split.
  const opening = sample.slice(0, 2 * SPACE_SAMPLE_LENGTH)
  const lacksSpaces = words.length < SPACE_SHARE * sample.length
  const space = lacksSpaces ? spaceSymbol([...opening.replaceAll('\n', '')]) : undefined
  const besides = space && !/[ /|_]/.test(space) ? [enciphered] : []
  const withHidden = ([first, ...rest]: Split[][]): Split[][] => [[...first, ...besides], ...rest]
  if (isLettered && !spacedOut) {
    const units: Unit[] = []
    // Outside Latin script, a letter such as й only looks accented.
    if (/[a-z]/i.test(sample)) units.push({ unit: 'letters', matchCase: false })
    if (/[^\P{L}a-zA-Z]/u.test(sample)) units.push({ unit: 'all-letters', matchCase: false })
    if (countMatches(sample, /\p{Ll}\p{Lu}/gu) > TELLING_SHARE * visible) {
      units.push({ unit: 'all-letters', matchCase: true })
    }
    // Digits and signs that are in clear do not follow letters.
    if (/\p{L}[\d\p{S}#%&@]/u.test(sample)) units.push({ unit: 'glyphs', matchCase: false })
    yield* withHidden(withSpaces(units, wordsFirst))
  }
  yield* longSymbolSplits(sample)
  if (spacedOut) yield* withSpaces([{ unit: 'all-letters', matchCase: false }], false)

  const glyphs: Unit[] = [
    { unit: 'glyphs', matchCase: true },
    { unit: 'characters', matchCase: true }
  ]
  // An emoji takes several code units, so its words look longer than they are.
  const spacedGlyphs =
    wordsFirst || countMatches(sample, / /g) > 0.1 * countMatches(sample, /[^-]/gu)
  yield* withHidden(withSpaces(glyphs, spacedGlyphs && !areEven(words)))
  yield [enciphered]
  if (!isLettered) yield* withSpaces([{ unit: 'letters', matchCase: false }], wordsFirst)
}
