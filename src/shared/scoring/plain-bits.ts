import { COST_PER_BIT } from '../model/language/cost'
import type { Language } from '../model/language/language'
import { flagsIn, flagWords } from '../text/flags'
import { countMatches } from '../text/symbol-pattern'
import { FlagScorer, isCustomaryName } from './flag-scorer'
import { SPACINGS } from './spacing'

const SAMPLE_LENGTH = 400
/** A number with its signs and units, or the lone letter that stands by one, as in `N 54° 22.372'`. */
const FIGURE =
  /(?<!\S)(?:[a-z][^\s\w]?(?=\s+[^\s\w]?\d)|[^\s\w]?[a-z]?\d[^\sa-z]*[a-z]{0,2}[^\s\w]?|(?<=\d[^\s\w]?\s+)[a-z][^\s\w]?)(?!\S)/gi
const DIGIT_BITS = 3.7
const FIGURE_GAP_BITS = 2.5
const FIGURE_SIGN_BITS = 7
/** More digits than a pair of coordinates or two has, with few words, are another cipher. */
const MAX_LONE_DIGITS = 40
const MIN_DIGITS_PER_SIGN = 1.5
/** No cipher leaves the start of a web address by chance, so the rest of it is as it should be. */
const ADDRESS = /\bhttps?:\/\/[!-~]+/gi
const ADDRESS_BITS = 4
/** For a capital inside a word. */
const ODD_CASE_BITS = 4
/** Language costs less than this a character, but for its first word. Noise never costs under the ceiling. */
const READING = { each: 3.3, opening: 16, ceiling: 4.7 }
/** So many letters that are this dear by 4-grams are not worth the word model's time. */
const NOISE = { length: 50, each: 5.5 }
/** A flag's words have no context, and leetspeak to pay for. */
const FLAG_READING_BITS = 3.6

/** What a text costs if it is a plaintext as it stands. */
export interface PlainBits {
  readonly bits: number
  /** Whether it is one: words, figures, addresses and flags, with no cipher left. */
  readonly reads: boolean
  /** Whether its spaces divide its words. */
  readonly isSpaced: boolean
}

function flagBits(flag: string, scorer: FlagScorer): Omit<PlainBits, 'isSpaced'> {
  const lower = flag.toLowerCase()
  const [name, ...words] = flagWords(lower, { start: 0, end: flag.length }).map(({ start, end }) =>
    lower.slice(start, end)
  )
  const bits = words.reduce((total, word) => total + scorer.wordBits(word), scorer.nameBits(name))
  return { bits, reads: isCustomaryName(name) || bits < FLAG_READING_BITS * flag.length }
}

function proseBits(prose: string, language: Language): PlainBits {
  const { alphabet } = language
  const codes = Uint8Array.from(alphabet.encode(prose))
  const letters = codes.filter((code) => code < alphabet.letterCount)
  const roughBits = language.unspaced.cost(letters) / COST_PER_BIT
  if (letters.length >= NOISE.length && roughBits > NOISE.each * letters.length)
    return { bits: roughBits, reads: false, isSpaced: letters.length < codes.length }
  const caseBits = ODD_CASE_BITS * countMatches(prose, /[a-z][A-Z]/g)
  const spaced = SPACINGS.words.textScorer(language).cost(codes) / COST_PER_BIT
  const mayLackSpaces = /^[\p{L}\s]+$/u.test(prose) && !/ \S{1,4} /.test(prose)
  const unspaced = mayLackSpaces
    ? SPACINGS.ignored.textScorer(language).cost(letters) / COST_PER_BIT
    : Infinity
  const isSpaced = spaced <= unspaced + FIGURE_GAP_BITS * (codes.length - letters.length)
  const { length } = isSpaced ? codes : letters
  const bits = (isSpaced ? spaced : unspaced) + caseBits
  const limit = Math.min(READING.each * length + READING.opening, READING.ceiling * (length + 1))
  return { bits, reads: bits <= limit, isSpaced }
}

/** Judges a text by its opening. */
export function plainBits(text: string, language: Language): PlainBits {
  const sample =
    text.length > SAMPLE_LENGTH ? text.slice(0, SAMPLE_LENGTH).replace(/\s\S{0,60}$/, '') : text
  const scorer = new FlagScorer(language)
  const flags = flagsIn(sample).map(({ start, end }) => sample.slice(start, end))
  const unflagged = flags.reduce(
    (rest, flag) => rest.replace(flag, ' '),
    sample.replace(ADDRESS, ' ')
  )
  const figures = unflagged.match(FIGURE) ?? []
  const prose = unflagged.replace(FIGURE, '').replace(/\s+/g, ' ').trim()
  const digits = countMatches(figures.join(''), /\d/g)
  const signs = figures.join('').length - digits
  const words = prose ? proseBits(prose, language) : { bits: 0, reads: true, isSpaced: true }
  const parts = [
    words,
    ...(sample.match(ADDRESS) ?? []).map(({ length }) => ({
      bits: ADDRESS_BITS * length,
      reads: true
    })),
    ...flags.map((flag) => flagBits(flag, scorer)),
    {
      bits: DIGIT_BITS * digits + FIGURE_SIGN_BITS * signs + FIGURE_GAP_BITS * figures.length,
      reads:
        digits + signs < prose.length ||
        (digits <= MAX_LONE_DIGITS && digits >= MIN_DIGITS_PER_SIGN * signs)
    }
  ]
  return {
    bits: (parts.reduce((total, { bits }) => total + bits, 0) * text.length) / sample.length,
    reads: parts.every(({ reads }) => reads),
    isSpaced: words.isSpaced
  }
}
