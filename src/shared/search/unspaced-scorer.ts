import type { Language } from '../model/language/language'
import { PARSE_SIZE, WordParser } from './word-parser'

/** The cost of a run of letters under its best division into words. */
export class UnspacedScorer {
  private readonly parser: WordParser
  private readonly parse = new Int32Array(PARSE_SIZE)

  constructor(language: Language) {
    this.parser = new WordParser(language)
  }

  /** @param starts If given, receives at each letter the start of the best word that ends with it. */
  cost(letters: Uint8Array, starts?: Int32Array): number {
    const { parser, parse } = this
    parser.begin(parse, 0, true, 0)
    for (let at = 0; at < letters.length; at++) {
      parser.extend(parse, 0, letters[at], at, parse, 0)
      parser.close(parse, 0, at + 1)
      if (starts) starts[at] = parser.closedStart
    }
    const cost = parser.finalCost(parse, 0)
    if (starts) starts[letters.length - 1] = parser.closedStart
    return cost
  }

  /** Where the words of the best division start. A clitic stays with its word. */
  wordStarts(letters: Uint8Array): Uint32Array {
    const starts = new Int32Array(letters.length)
    this.cost(letters, starts)
    const found: number[] = []
    for (let end = letters.length; end > 0;) {
      const start = starts[end - 1]
      if (start >= 0) found.push(start)
      end = Math.min(end - 1, start < 0 ? ~start : start)
    }
    return Uint32Array.from(found).reverse()
  }
}
