import { isCutAnywhere } from './layout'
import { hasLongSymbols, type Split } from './split'

/** Enough of a text to show how it is written. */
export const SAMPLE_LENGTH = 20_000

/** Punctuation that a cipher in other glyphs usually leaves in clear. */
const ORDINARY_PUNCTUATION = String.raw`.,;:!?'"()\-–—‘’“”«»…`
const EXTENDERS = String.raw`[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]*`
/** Under this share, digits among letters, or letters among digits, are in clear. */
const STRAY_SHARE = 0.1
/** Marks are taken for parts of names only if there are this many, and this many for each name. */
const MIN_MARKED_NAMES = 20
const MARKED_NAME_USES = 4

/** A flag, or a character with its accents, skin tone and joined parts. `Intl.Segmenter` is far slower. */
function grapheme(excluded: string): string {
  return String.raw`\p{RI}{2}|[^\p{Cf}${excluded}]${EXTENDERS}(?:\u200d\p{Extended_Pictographic}${EXTENDERS})*`
}

const LETTER = /\p{L}\p{M}*/uy
const GLYPH = new RegExp(grapheme(String.raw`\s${ORDINARY_PUNCTUATION}`), 'uy')
const VISIBLE = new RegExp(grapheme(String.raw`\s`), 'uy')
const ANY_BUT_LINE_END = new RegExp(grapheme(String.raw`\n`), 'uy')

export function countMatches(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/**
 * Whether marks are part of the symbols' names, as where a transcriber writes `c.` for a dotted c.
 * Such a mark keeps to its few letters, while punctuation and separators follow any.
 */
function hasMarkedNames(sample: string): boolean {
  const runs = sample.match(/\S+/g) ?? []
  const stemOf = (run: string): string => run.replace(/[^\p{L}\d]+$/u, '')
  const marked = runs.filter((run) => /^[\p{L}\d]+[^\p{L}\d]+$/u.test(run))
  const stems = new Set(marked.map(stemOf))
  const bare = runs.filter((run) => stems.has(run))
  return (
    marked.length >= MIN_MARKED_NAMES &&
    marked.length >= MARKED_NAME_USES * stems.size &&
    marked.length > bare.length &&
    marked.length < runs.length / 2
  )
}

/** The class of characters that a text's tokens are made of. */
function tokenCharacter(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const letters = countMatches(sample, /\p{L}/gu)
  const digits = countMatches(sample, /\d/g)
  const visible = countMatches(sample, /\S/gu)
  // Dots and dashes, or pictures.
  if (letters + digits <= visible * STRAY_SHARE) return String.raw`[^\s/|,]`
  if (hasMarkedNames(sample)) return String.raw`\S`
  if (!/\d\p{L}|\p{L}\d/u.test(sample)) {
    if (letters < digits * STRAY_SHARE) return String.raw`\d`
    if (digits < letters * STRAY_SHARE) return String.raw`\p{L}`
  }
  return String.raw`[\p{L}\d]`
}

/** A sticky pattern that matches any symbol of the text. */
export function symbolPattern(text: string, split: Split): RegExp {
  const pattern = readablePattern(text, split)
  if (!split.holes) return pattern
  return new RegExp(`${pattern.source}|\\?${hasLongSymbols(split) ? '+' : ''}`, 'uy')
}

function readablePattern(text: string, { unit, spaces, width = 2 }: Split): RegExp {
  switch (unit) {
    case 'tokens': {
      const run = `${tokenCharacter(text)}+`
      return new RegExp(isCutAnywhere(text) ? `${run}(?:\n${run})?` : run, 'uy')
    }
    case 'digits': {
      const digit = tokenCharacter(text)
      // Groups of five, or a line end, may cut a symbol in two.
      return new RegExp(String.raw`${digit}(?:\s{0,4}${digit}){${width - 1}}`, 'uy')
    }
    case 'characters':
      return spaces === 'enciphered' ? ANY_BUT_LINE_END : VISIBLE
    case 'glyphs':
      return GLYPH
    default:
      return LETTER
  }
}

const ANY = new RegExp(grapheme(''), 'gu')

export function graphemes(text: string): string[] {
  return /^[\n -~]*$/.test(text) ? text.split('') : (text.match(ANY) ?? [])
}
