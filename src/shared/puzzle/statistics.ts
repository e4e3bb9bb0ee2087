import { gapBefore } from '../text/render'
import type { Ciphertext } from '../text/split'

export interface SymbolFrequency {
  readonly symbol: string
  readonly count: number
  /** Its share of all the symbols, from 0 to 1. */
  readonly share: number
}

export interface Repeat {
  readonly symbols: readonly string[]
  readonly count: number
}

/** What a person solving by hand would count. Each list has its commonest first. */
export interface Statistics {
  readonly frequencies: readonly SymbolFrequency[]
  readonly pairs: readonly Repeat[]
  readonly triples: readonly Repeat[]
  /** The chance that two positions hold one symbol: about 0.066 in English, and 0.038 in noise. */
  readonly indexOfCoincidence: number
}

/** As many repeats as a side panel can show. */
const LISTED_REPEATS = 12

/** Marks each position that follows a gap between words. */
function markWordStarts(ciphertext: Ciphertext): Uint8Array {
  const marks = new Uint8Array(ciphertext.sequence.length)
  if (ciphertext.split.spaces !== 'words') return marks
  return marks.map((_, position) => Number(/\s/.test(gapBefore(ciphertext, position))))
}

function findRepeats(ciphertext: Ciphertext, startsWord: Uint8Array, length: number): Repeat[] {
  const { sequence, symbols } = ciphertext
  const base = symbols.length
  const shorterRuns = base ** (length - 1)
  // A run of symbols is counted under the number that it spells in this base.
  const counts = new Map<number, number>()
  let run = 0
  let wordLength = 0
  sequence.forEach((symbol, position) => {
    run = (run % shorterRuns) * base + symbol
    wordLength = startsWord[position] ? 1 : wordLength + 1
    if (wordLength >= length) counts.set(run, (counts.get(run) ?? 0) + 1)
  })

  // Only the leaders are kept in order, since there may be nearly as many runs as positions.
  const leaders: [run: number, count: number][] = []
  for (const entry of counts) {
    if (entry[1] < 2) continue
    leaders.splice(leaders.findLastIndex(([, count]) => count >= entry[1]) + 1, 0, entry)
    leaders.splice(LISTED_REPEATS)
  }
  return leaders.map(([leader, count]) => ({
    symbols: Array.from(
      { length },
      (_, place) => symbols[Math.floor(leader / base ** (length - 1 - place)) % base]
    ),
    count
  }))
}

/** Counts a ciphertext in linear time. Where gaps divide words, repeats do not cross them. */
export function countStatistics(ciphertext: Ciphertext): Statistics {
  const { sequence, symbols } = ciphertext
  const total = sequence.length
  const counts = new Uint32Array(symbols.length)
  for (const symbol of sequence) counts[symbol]++
  const matches = counts.reduce((sum, count) => sum + count * (count - 1), 0)
  const startsWord = markWordStarts(ciphertext)
  return {
    frequencies: symbols
      .map((symbol, index) => ({ symbol, count: counts[index], share: counts[index] / total }))
      .sort((first, second) => second.count - first.count),
    pairs: findRepeats(ciphertext, startsWord, 2),
    triples: findRepeats(ciphertext, startsWord, 3),
    indexOfCoincidence: total < 2 ? 0 : matches / (total * (total - 1))
  }
}
