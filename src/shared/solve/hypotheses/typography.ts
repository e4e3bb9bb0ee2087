import { MAX_MEAN_WORD_LENGTH } from '../../text/guess-splits'
import { cipherGap } from '../../text/render'
import type { Ciphertext } from '../../text/split'

const SAMPLED_LENGTH = 2000
/** For each time that a symbol happens to stand just where a capital or a punctuation mark would. */
const COINCIDENCE_BITS = 4
/** Few setters put in false gaps that look like words. */
const FALSE_WORDS_BITS = 12

/** Symbols in both cases come from an alphabet twice the size, which costs a bit for each. */
function mixedCaseBits({ symbols, split }: Ciphertext): number {
  if (!split.matchCase) return 0
  const capitals = symbols.filter((symbol) => /^\p{Lu}$/u.test(symbol)).length
  const small = symbols.filter((symbol) => /^\p{Ll}$/u.test(symbol)).length
  return capitals > 0 && small > 0 ? capitals + small : 0
}

/** Charges for symbols that only ever stand as typography does, among letters. */
function coincidenceBits({ text, symbols, sequence, starts, ends, split }: Ciphertext): number {
  const isMark = symbols.map((symbol) => /^[.,;:!?]$/.test(symbol))
  const hasSmall = split.matchCase && symbols.some((symbol) => /^\p{Ll}$/u.test(symbol))
  const isCapital = symbols.map((symbol) => hasSmall && /^\p{Lu}$/u.test(symbol))
  if (!isMark.includes(true) && !isCapital.includes(true)) return 0
  const counts = new Float64Array(symbols.length)
  sequence.subarray(0, SAMPLED_LENGTH).forEach((symbol, at) => {
    const isInPlace = isMark[symbol]
      ? /^[\s"'’”)]?$/.test(text.charAt(ends[at]))
      : isCapital[symbol] && /^[\s"'‘“(]?$/.test(text.charAt(starts[at] - 1))
    counts[symbol] += isInPlace ? 1 : -Infinity
  })
  return COINCIDENCE_BITS * counts.reduce((total, count) => total + Math.max(0, count), 0)
}

function hasFalseWords(ciphertext: Ciphertext): boolean {
  const length = Math.min(SAMPLED_LENGTH, ciphertext.sequence.length)
  const runs: number[] = []
  for (let at = 1, start = 0; at < length; at++) {
    if (!cipherGap(ciphertext, at).includes(' ')) continue
    runs.push(at - start)
    start = at
  }
  return new Set(runs).size > 1 && length < MAX_MEAN_WORD_LENGTH * runs.length
}

/** The code length of a split itself: what is cheap as layout is dear as symbols. */
export function typographyBits(ciphertext: Ciphertext): number {
  const isFalse = ciphertext.split.spaces === 'ignored' && hasFalseWords(ciphertext)
  return mixedCaseBits(ciphertext) + coincidenceBits(ciphertext) + (isFalse ? FALSE_WORDS_BITS : 0)
}
