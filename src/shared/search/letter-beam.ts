import { UNASSIGNED } from '../model/language/gram-digits'
import type { Language } from '../model/language/language'
import { lowestBit } from '../model/language/lexicon'
import { BITS_PER_LETTER, LETTER_MASK } from '../model/language/pattern-index'
import { MAX_LETTERS } from '../model/language/plain-alphabet'
import type { Random } from '../random'
import { Beam, type BeamPlan } from './beam'
import { Lookahead } from './lookahead'
import type { Problem } from './problem'
import type { Run, Task } from './run'
import { PARSE_SIZE, WordParser } from './word-parser'

/** More letters than these would slow each step, and tell little more. */
const MAX_WINDOW = 200
/** Out of 16. Letter 4-grams are a weaker judge than words, so they count for less. */
const LOOKAHEAD_WEIGHT = 13
/** A start is judged by the symbols of this many letters from it. */
const OPENING_LENGTH = 16
/** Beside 1 for each repeat: what a new symbol is worth by its share of the text, and pure chance. */
const COMMON_SYMBOL_PROMISE = 5
const START_JITTER = 4
const WORK = { branch: 25, offer: 3, hypothesis: 55 }
const HYPOTHESES_PER_PAUSE = 256

/** What an offer carries: the new look-ahead cost, above the letter. */
function choice(aheadCost: number, letter: number): number {
  return (aheadCost << BITS_PER_LETTER) | letter
}

function weighted(aheadCost: number): number {
  return (aheadCost * LOOKAHEAD_WEIGHT) >> 4
}

/** A place from which the symbols soon repeat and are common, so that wrong guesses die young. */
function promisingStart(cells: Int16Array, random: Random): number {
  const counts = new Int32Array(MAX_LETTERS)
  for (const cell of cells) if (cell >= 0) counts[cell]++
  let best = 0
  let bestPromise = -Infinity
  for (let start = 0; start + OPENING_LENGTH <= cells.length; start++) {
    let seen = 0
    let promise = START_JITTER * random.fraction()
    for (let at = start; at < start + OPENING_LENGTH; at++) {
      const cell = cells[at]
      if (cell < 0 || seen & (1 << cell)) promise++
      else {
        promise += (COMMON_SYMBOL_PROMISE * counts[cell]) / cells.length
        seen |= 1 << cell
      }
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
    private readonly plan: BeamPlan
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

  *search(run: Run): Task {
    const { fromStart } = this.plan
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
      run.work += WORK.hypothesis * beam.count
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
      work += WORK.branch
      for (let isTurned = false; free !== 0; free &= free - 1) {
        const letter = lowestBit(free)
        if (least + letterCosts[letter] > shortlist.cutoff) continue
        if (!isTurned) lookahead.turnTo(beam.keys, hypothesis * beam.slotCount)
        isTurned = true
        const ahead = this.aheadCosts[hypothesis] + lookahead.change(letter)
        shortlist.offer(
          earlier + letterCosts[letter] + weighted(ahead),
          hypothesis,
          choice(ahead, letter)
        )
        work += WORK.offer + (lookahead.gramCount >> 1)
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
      beam.shortlist.offer(cost, hypothesis, choice(ahead, letter))
    }
  }

  private select(position: number, cell: number, isNew: boolean): void {
    const { beam, parser, parses, spareParses, spareAheadCosts, spareEarlierCosts } = this
    const { parents, choices } = beam.shortlist
    beam.select()
    for (let hypothesis = 0; hypothesis < beam.count; hypothesis++) {
      const parent = parents[hypothesis]
      const letter = choices[hypothesis] & LETTER_MASK
      const parse = hypothesis * PARSE_SIZE
      spareAheadCosts[hypothesis] = choices[hypothesis] >> BITS_PER_LETTER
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
