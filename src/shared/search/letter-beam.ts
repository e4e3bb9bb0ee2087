import { UNASSIGNED } from '../model/language/gram-digits'
import type { Language } from '../model/language/language'
import { lowestBit } from '../model/language/lexicon'
import { MAX_LETTERS } from '../model/language/plain-alphabet'
import type { Random } from '../random'
import { Beam, type BeamPlan } from './beam'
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
const START_JITTER = T('sj', 4)
const HYPOTHESES_PER_PAUSE = 256

function weighted(aheadCost: number): number {
  return (aheadCost * LOOKAHEAD_WEIGHT) >> 4
}

/** A place from which the symbols soon repeat and are common, so that wrong guesses die young. */
function promisingStart(cells: Int16Array, random: Random): number {
  const counts = new Map<number, number>()
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1)
  let best = 0
  let bestPromise = -Infinity
  for (let start = 0; start === 0 || start + OPENING_LENGTH <= cells.length; start++) {
    let seen = 0
    let promise = START_JITTER * random.fraction()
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
  private readonly letterCosts = new Int32Array(MAX_LETTERS)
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
    plan: BeamPlan
  ) {
    this.beam = new Beam(problem, plan)
    this.parser = new WordParser(language)
    this.parses = new Int32Array(plan.width * PARSE_SIZE)
    this.spareParses = new Int32Array(plan.width * PARSE_SIZE)
    this.aheadCosts = new Int32Array(plan.width)
    this.spareAheadCosts = new Int32Array(plan.width)
    this.earlierCosts = new Int32Array(plan.width)
    this.spareEarlierCosts = new Int32Array(plan.width)
  }

  /** @param fromStart Whether to begin where the text does, which is likely the start of a word. */
  *search(run: Run, fromStart: boolean): Task {
    const { beam, parser } = this
    const spare = Math.max(0, this.problem.cells.length - MAX_WINDOW)
    const offset = fromStart ? 0 : run.random.below(spare + 1)
    const cells = this.problem.cells.subarray(offset, offset + MAX_WINDOW)
    const lookahead = new Lookahead(cells, this.language.unspaced)
    const isRead = new Uint8Array(cells.length)
    const first = fromStart ? 0 : promisingStart(cells, run.random)
    parser.begin(this.parses, 0, first + offset === 0, first)

    for (let read = 0; read < cells.length; read++) {
      const position = (first + read) % cells.length
      if (position === 0 && read > 0) this.wrapAround(offset === 0)
      const cell = cells[position]
      const isNew = cell >= 0 && beam.keys[cell] === UNASSIGNED
      isRead[position] = 1
      if (isNew) lookahead.focus(cell, beam.keys, isRead)
      if (!isNew) this.discharge(position, lookahead)
      for (let from = 0; from < beam.count; from += HYPOTHESES_PER_PAUSE) {
        const to = Math.min(beam.count, from + HYPOTHESES_PER_PAUSE)
        if (isNew) run.work += this.branch(from, to, cell, lookahead)
        else this.follow(from, to, cell)
        if (to < beam.count) yield
      }
      this.select(position, cell, isNew)
      run.work += 55 * beam.count + 30
      if (beam.count > HYPOTHESES_PER_PAUSE) yield
    }
  }

  /** Offers each free letter for a new symbol, and returns the work that took. */
  private branch(from: number, to: number, slot: number, lookahead: Lookahead): number {
    const { beam, parser, parses, letterCosts } = this
    const { shortlist } = beam
    let work = 0
    for (let hypothesis = from; hypothesis < to; hypothesis++) {
      const earlier = this.earlierCosts[hypothesis]
      const least = earlier + weighted(this.aheadCosts[hypothesis] + lookahead.leastChange)
      let free = beam.allowedLetters[slot] & ~beam.usedLetters[hypothesis]
      parser.costsWith(parses, hypothesis * PARSE_SIZE, free, shortlist.cutoff - least, letterCosts)
      work += 25
      for (let isTurned = false; free !== 0; free &= free - 1) {
        const letter = lowestBit(free)
        if (least + letterCosts[letter] > shortlist.cutoff) continue
        if (!isTurned) lookahead.turnTo(beam.keys, hypothesis * beam.slotCount)
        isTurned = true
        const ahead = this.aheadCosts[hypothesis] + lookahead.change(letter)
        shortlist.offer(
          earlier + letterCosts[letter] + weighted(ahead),
          hypothesis,
          (ahead << 5) | letter
        )
        work += 3 + (lookahead.gramCount >> 1)
      }
    }
    return work
  }

  /** The letter at a position is about to be read, so the look-ahead stops charging for it. */
  private discharge(position: number, lookahead: Lookahead): void {
    const { keys, count, slotCount } = this.beam
    for (let hypothesis = 0; hypothesis < count; hypothesis++) {
      this.aheadCosts[hypothesis] -= lookahead.charged(position, keys, hypothesis * slotCount)
    }
  }

  private follow(from: number, to: number, cell: number): void {
    const { beam, parser, parses } = this
    for (let hypothesis = from; hypothesis < to; hypothesis++) {
      const keyStart = hypothesis * beam.slotCount
      const letter = cell < 0 ? ~cell : beam.keys[keyStart + cell]
      const ahead = this.aheadCosts[hypothesis]
      const cost =
        this.earlierCosts[hypothesis] +
        parser.costWith(parses, hypothesis * PARSE_SIZE, letter) +
        weighted(ahead)
      beam.shortlist.offer(cost, hypothesis, (ahead << 5) | letter)
    }
  }

  private select(position: number, cell: number, isNew: boolean): void {
    const { beam, parser, parses, spareParses, spareAheadCosts, spareEarlierCosts } = this
    const { parents, choices } = beam.shortlist
    beam.select()
    for (let hypothesis = 0; hypothesis < beam.count; hypothesis++) {
      const parent = parents[hypothesis]
      const letter = choices[hypothesis] & 31
      const parse = hypothesis * PARSE_SIZE
      spareAheadCosts[hypothesis] = choices[hypothesis] >> 5
      spareEarlierCosts[hypothesis] = this.earlierCosts[parent]
      if (isNew) beam.assign(hypothesis, cell, letter)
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
