import { UNASSIGNED } from '../model/language/gram-digits'
import type { Language } from '../model/language/language'
import { lowestBit } from '../model/language/lexicon'
import type { Random } from '../random'
import { Beam, type BeamSize } from './beam'
import { Lookahead } from './lookahead'
import type { Problem } from './problem'
import type { Run, Task } from './run'
import { T } from './tuning'
import { PARSE_SIZE, WordParser } from './word-parser'

/** More letters than these would slow each step, and tell little more. */
const MAX_WINDOW = T('win', 200)
/** Out of 16. Letter 4-grams are a weaker judge than words, so they count for less. */
const LOOKAHEAD_WEIGHT = T('lw', 13)
/** A start is judged by the symbols of this many letters from it. */
const OPENING_LENGTH = T('ope', 16)
const HYPOTHESES_PER_PAUSE = 256

/** A place from which the symbols soon repeat and are common, so that wrong guesses die young. */
function promisingStart(cells: Int16Array, random: Random, jitter: number): number {
  const counts = new Map<number, number>()
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1)
  let best = 0
  let bestPromise = -Infinity
  for (let start = 0; start === 0 || start + OPENING_LENGTH <= cells.length; start++) {
    let seen = 0
    let promise = jitter * random.fraction() + (start === 0 ? T('s0', 1) : 0)
    for (let at = start; at < Math.min(cells.length, start + OPENING_LENGTH); at++) {
      if (cells[at] < 0 || seen & (1 << cells[at])) promise++
      else promise += (T('cw', 10) * (counts.get(cells[at]) ?? 0)) / cells.length / 2
      seen |= cells[at] < 0 ? 0 : 1 << cells[at]
    }
    if (promise > bestPromise) [best, bestPromise] = [start, promise]
  }
  return best
}

/**
 * A beam search that reads an unspaced cipher from left to right, dividing it into words as it
 * goes, and branching at each new symbol. From a start inside the text, it wraps around.
 */
export class LetterBeam {
  readonly beam: Beam
  private readonly parser: WordParser
  /** By hypothesis: its parse, and the look-ahead cost of its unread letters. */
  private parses: Int32Array
  private spareParses: Int32Array
  private aheadCosts: Int32Array
  private spareAheadCosts: Int32Array
  /** By hypothesis, the cost of the letters that were read before wrapping around. */
  private earlierCosts: Int32Array
  private spareEarlierCosts: Int32Array

  constructor(
    private readonly problem: Problem,
    private readonly language: Language,
    size: BeamSize
  ) {
    this.beam = new Beam(problem, size)
    this.parser = new WordParser(language)
    this.parses = new Int32Array(size.width * PARSE_SIZE)
    this.spareParses = new Int32Array(size.width * PARSE_SIZE)
    this.aheadCosts = new Int32Array(size.width)
    this.spareAheadCosts = new Int32Array(size.width)
    this.earlierCosts = new Int32Array(size.width)
    this.spareEarlierCosts = new Int32Array(size.width)
  }

  *search(run: Run): Task {
    const { beam, parser } = this
    const spare = Math.max(0, this.problem.cells.length - MAX_WINDOW)
    const offset = run.random.below(spare + 1)
    const cells = this.problem.cells.subarray(offset, offset + MAX_WINDOW)
    const lookahead = new Lookahead(cells, this.language.unspaced)
    const isRead = new Uint8Array(cells.length)
    const first = promisingStart(cells, run.random, T('sj', 3))
    parser.begin(this.parses, 0, first + offset === 0, first)

    for (let read = 0; read < cells.length; read++) {
      const position = (first + read) % cells.length
      if (position === 0 && read > 0) this.wrapAround(offset === 0)
      const cell = cells[position]
      const isNew = cell >= 0 && beam.keys[cell] === UNASSIGNED
      if (isNew) lookahead.focus(cell, beam.keys, isRead)
      for (let from = 0; from < beam.count; from += HYPOTHESES_PER_PAUSE) {
        const to = Math.min(beam.count, from + HYPOTHESES_PER_PAUSE)
        if (isNew) run.work += this.branch(from, to, cell, lookahead)
        else this.follow(from, to, position, cell, lookahead)
        if (to < beam.count) yield
      }
      this.select(position, cell, isNew, lookahead)
      isRead[position] = 1
      run.work += 35 * beam.count + 30
      if (beam.count > HYPOTHESES_PER_PAUSE) yield
    }
  }

  /** Offers each free letter for a new symbol, and returns the work that took. */
  private branch(from: number, to: number, slot: number, lookahead: Lookahead): number {
    const { beam, parser, parses } = this
    let offers = 0
    for (let hypothesis = from; hypothesis < to; hypothesis++) {
      lookahead.turnTo(beam.keys, hypothesis * beam.slotCount)
      let free = beam.allowedLetters[slot] & ~beam.usedLetters[hypothesis]
      for (; free !== 0; free &= free - 1, offers++) {
        const letter = lowestBit(free)
        const ahead = this.aheadCosts[hypothesis] + lookahead.change(letter)
        const cost =
          this.earlierCosts[hypothesis] +
          parser.costWith(parses, hypothesis * PARSE_SIZE, letter) +
          ((ahead * LOOKAHEAD_WEIGHT) >> 4)
        beam.shortlist.offer(cost, hypothesis, (ahead << 5) | letter)
      }
    }
    return offers * (3 + (lookahead.gramCount >> 2))
  }

  private follow(
    from: number,
    to: number,
    position: number,
    cell: number,
    lookahead: Lookahead
  ): void {
    const { beam, parser, parses } = this
    for (let hypothesis = from; hypothesis < to; hypothesis++) {
      const keyStart = hypothesis * beam.slotCount
      const letter = cell < 0 ? ~cell : beam.keys[keyStart + cell]
      const ahead = this.aheadCosts[hypothesis] - lookahead.charged(position, beam.keys, keyStart)
      const cost =
        this.earlierCosts[hypothesis] +
        parser.costWith(parses, hypothesis * PARSE_SIZE, letter) +
        ((ahead * LOOKAHEAD_WEIGHT) >> 4)
      beam.shortlist.offer(cost, hypothesis, (ahead << 5) | letter)
    }
  }

  private select(position: number, cell: number, isNew: boolean, lookahead: Lookahead): void {
    const { beam, parser, parses, spareParses, spareAheadCosts, spareEarlierCosts } = this
    const { parents, choices } = beam.shortlist
    beam.select()
    for (let hypothesis = 0; hypothesis < beam.count; hypothesis++) {
      const parent = parents[hypothesis]
      const letter = choices[hypothesis] & 31
      const parse = hypothesis * PARSE_SIZE
      spareAheadCosts[hypothesis] = choices[hypothesis] >> 5
      spareEarlierCosts[hypothesis] = this.earlierCosts[parent]
      if (isNew) {
        beam.assign(hypothesis, cell, letter)
        spareAheadCosts[hypothesis] -= lookahead.charged(
          position,
          beam.keys,
          hypothesis * beam.slotCount
        )
      }
      parser.extend(parses, parent * PARSE_SIZE, letter, position, spareParses, parse)
      parser.close(spareParses, parse, position + 1)
    }
    ;[this.parses, this.spareParses] = [spareParses, parses]
    ;[this.aheadCosts, this.spareAheadCosts] = [spareAheadCosts, this.aheadCosts]
    ;[this.earlierCosts, this.spareEarlierCosts] = [spareEarlierCosts, this.earlierCosts]
  }

  private wrapAround(atStart: boolean): void {
    for (let hypothesis = 0; hypothesis < this.beam.count; hypothesis++) {
      const parse = hypothesis * PARSE_SIZE
      this.earlierCosts[hypothesis] = this.parser.finalCost(this.parses, parse)
      this.parser.begin(this.parses, parse, atStart, 0)
    }
  }
}
