import { InputError } from '../input-error'
import { normaliseText } from './read'
import { MAX_DIGIT_WIDTH, type Split } from './split'
import { countMatches, SAMPLE_LENGTH } from './symbol-pattern'

/** Longer "words", on average, mean that the gaps are only line ends or the like. */
const MAX_MEAN_WORD_LENGTH = 12
/** With no more distinct characters than hexadecimal has, a symbol may be several of them. */
const MAX_DIGIT_KINDS = 16
/** Above this share of a text, something that is rare in writing is part of the cipher. */
const TELLING_SHARE = 0.02

type Unit = Omit<Split, 'spaces'>

/** Whether nearly all the runs have one length, as groups of five do. */
function areEven(runs: readonly string[]): boolean {
  const even = runs.filter(({ length }) => length === runs[0].length).length
  return runs.length > 3 && even >= 0.8 * runs.length
}

function withSpaces(units: readonly Unit[], wordsFirst: boolean): Split[][] {
  const order = wordsFirst ? (['words', 'ignored'] as const) : (['ignored', 'words'] as const)
  return order.map((spaces) => units.map((unit) => ({ ...unit, spaces })))
}

/** Splits into tokens or fixed groups, if the text's symbols may be longer than a character. */
function longSymbolSplits(sample: string, wordsFirst: boolean): Split[][] {
  const alphanumeric = sample.match(/[\p{L}\d]+/gu) ?? []
  const isPictorial = alphanumeric.join('').length < 0.1 * countMatches(sample, /\S/g)
  const runs = isPictorial ? (sample.match(/[^\s/|,]+/g) ?? []) : alphanumeric
  const characters = [...runs.join('')]
  const kindCount = new Set(characters).size
  const fewKinds =
    kindCount <= MAX_DIGIT_KINDS && (characters.length > 4 * kindCount || /^\P{L}*$/u.test(sample))
  const meanLength = characters.length / runs.length
  const splits: Split[][] = []
  // Groups of five are even too, but unlike tokens they hardly ever repeat.
  const areCodeGroups = areEven(runs) && new Set(runs).size < 0.7 * runs.length
  if (runs.length > 3 && (fewKinds || meanLength < 1.3 || areCodeGroups)) {
    const gaps = sample.trim().split(isPictorial ? /[^\s/|,]+/ : /[\p{L}\d]+/u)
    const kinds = new Set(gaps.slice(1, -1).filter((gap) => !gap.includes('\n'))).size
    splits.push(...withSpaces([{ unit: 'tokens', matchCase: false }], kinds > 1))
  }
  if (fewKinds && meanLength >= 3) {
    const groups = Array.from({ length: MAX_DIGIT_WIDTH - 1 }, (_, index) => index + 2)
      .filter((width) => width <= 3 || characters.length % width === 0)
      .map((width): Unit => ({ unit: 'digits', width, matchCase: false }))
    splits.unshift(...withSpaces(groups, wordsFirst))
  }
  return splits
}

/** The ways in which a text may have been written, in ranks, likeliest first. Some may split it alike. */
export function* possibleSplits(raw: string): Generator<Split[]> {
  const sample = normaliseText(raw).slice(0, SAMPLE_LENGTH)
  const words = sample.match(/\S+/g)
  if (!words) throw new InputError('The text is empty.')

  const visible = words.reduce((total, word) => total + word.length, 0)
  const letters = visible - sample.replace(/[\p{L}\s]+/gu, '').length
  const wordsFirst = visible / words.length <= MAX_MEAN_WORD_LENGTH && !areEven(words)
  const isLettered = letters >= 0.6 * visible
  const spacedOut = words.length > 0.7 * visible
  const enciphered: Split = { unit: 'characters', spaces: 'enciphered', matchCase: true }

  // A space that is rare, among marks that stand inside words, is just another symbol.
  const marksInWords = countMatches(sample, /[^\p{L}\s\d'’"“‘(*-](?=\p{L})/gu)
  if (marksInWords > TELLING_SHARE * visible && sample.includes(' ') && !areEven(words))
    yield [enciphered]
  if (isLettered && !spacedOut) {
    const units: Unit[] = []
    // Outside Latin script, a letter such as й only looks accented.
    if (/[a-z]/i.test(sample)) units.push({ unit: 'letters', matchCase: false })
    if (/[^\P{L}a-zA-Z]/u.test(sample)) units.push({ unit: 'all-letters', matchCase: false })
    if (countMatches(sample, /\p{Ll}\p{Lu}/gu) > TELLING_SHARE * visible) {
      units.push({ unit: 'all-letters', matchCase: true })
    }
    yield* withSpaces(units, wordsFirst)
  }
  yield* longSymbolSplits(sample, wordsFirst)
  if (spacedOut) yield* withSpaces([{ unit: 'all-letters', matchCase: false }], false)

  const glyphs: Unit[] = [
    { unit: 'glyphs', matchCase: true },
    { unit: 'characters', matchCase: true }
  ]
  // An emoji takes several code units, so its words look longer than they are.
  const spacedGlyphs = wordsFirst || countMatches(sample, / /g) > 0.1 * [...sample].length
  yield* withSpaces(glyphs, spacedGlyphs && !areEven(words))
  yield [enciphered]
  if (!isLettered) yield* withSpaces([{ unit: 'letters', matchCase: false }], wordsFirst)
}

/** The same, as a list. */
export function guessSplits(text: string): Split[] {
  return [...possibleSplits(text)].flat()
}
