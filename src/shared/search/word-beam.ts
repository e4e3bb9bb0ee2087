import { bitsToCost } from '../model/language/cost'
import { UNASSIGNED } from '../model/language/gram-digits'
import type { Language } from '../model/language/language'
import { CLITIC_ROOT, WORD_ROOT } from '../model/language/lexicon'
import { BITS_PER_LETTER, LETTER_MASK, LETTERS_PER_PACK } from '../model/language/pattern-index'
import { FULL_STOP, NO_TOKEN, UNKNOWN_WORD } from '../model/language/tokens'
import { Beam, type BeamSize } from './beam'
import { slotCounts, type Problem } from './problem'
import type { Run, Task } from './run'
import { spellingCost } from './spelling'
import { T } from './tuning'
import { wordOrder, type CipherWord, type CipherWords } from './word-order'

/** The most that a known neighbour is taken to make a word cheaper. */
const MAX_CONTEXT_GAIN = bitsToCost(T('cg', 5))
/** For each letter that an unknown word leaves open. */
const OPEN_LETTER_COST = bitsToCost(T('ol', 4))
const MEAN_LETTER_COST = bitsToCost(4.2)
const LOOKAHEAD_WEIGHT = T('la', 0.7)
const HYPOTHESES_PER_PAUSE = 64
const UNDECIDED = -1

/**
 * A beam search that reads a spaced cipher a word at a time, most constrained first. Each word is
 * a known one of the same pattern, or else is left open. Costs are word bigrams, plus a look-ahead
 * by letter frequency at the words still to come.
 */
export class WordBeam {
  readonly beam: Beam
  /** By hypothesis, without the look-ahead. */
  private costs: Int32Array
  private spareCosts: Int32Array
  /** For each step, the parent and the token of each hypothesis. */
  private readonly history: number[] = []
  private readonly historyStarts: number[] = []
  private readonly stepOfToken: Int32Array
  /** How often each slot occurs in the words still to come, and each letter's cost there. */
  private readonly ahead: Int32Array
  private readonly letterCosts = new Int32Array(UNASSIGNED + 1)
  private readonly letters: Uint8Array

  constructor(
    private readonly problem: Problem,
    private readonly language: Language,
    private readonly text: CipherWords,
    size: BeamSize
  ) {
    this.beam = new Beam(problem, size)
    this.costs = new Int32Array(size.width)
    this.spareCosts = new Int32Array(size.width)
    this.stepOfToken = new Int32Array(text.tokens.length).fill(UNDECIDED)
    this.ahead = slotCounts(problem)
    this.letters = new Uint8Array(problem.cells.length)
    const { costs, blank, radix } = language.unspaced
    for (let letter = 0; letter < problem.codeCount; letter++) {
      this.letterCosts[letter] =
        (costs[blank * radix + letter] - MEAN_LETTER_COST) * LOOKAHEAD_WEIGHT
    }
  }

  *search(run: Run): Task {
    const { beam, problem } = this
    let pinnedSlots = 0
    for (let slot = 0; slot < beam.slotCount; slot++) {
      if (beam.keys[slot] !== UNASSIGNED) pinnedSlots |= 1 << slot
    }
    for (const word of wordOrder(this.text, pinnedSlots, run.random)) {
      for (let at = word.start; at < word.end; at++) {
        if (problem.cells[at] >= 0) this.ahead[problem.cells[at]]--
      }
      for (let hypothesis = 0; hypothesis < beam.count;) {
        run.work += this.expand(hypothesis, word)
        if (++hypothesis % HYPOTHESES_PER_PAUSE === 0) yield
      }
      this.select(word)
      run.work += 20 * beam.count
    }
  }

  /** Offers each reading of a word under one hypothesis, and returns the work that took. */
  private expand(hypothesis: number, word: CipherWord): number {
    const { beam, letters, language } = this
    const { lexicon, spelling } = language
    const { cells } = this.problem
    const { start, end } = word
    const keyStart = hypothesis * beam.slotCount
    const left = this.tokenAt(word.index - 1, hypothesis)
    const right = this.tokenAt(word.index + 1, hypothesis)
    const base = this.costs[hypothesis] + this.lookahead(hypothesis)

    let openLetters = 0
    for (let at = start; at < end; at++) {
      letters[at] = cells[at] < 0 ? ~cells[at] : beam.keys[keyStart + cells[at]]
      if (letters[at] === UNASSIGNED) openLetters++
    }
    if (openLetters === 0) {
      const root = word.clitic ? CLITIC_ROOT : WORD_ROOT
      const token = lexicon.token(lexicon.walk(root, letters, start, end))
      if (token !== NO_TOKEN) {
        beam.shortlist.offer(base + this.costBetween(left, token, right), hypothesis, ~token)
        return 20
      }
    }
    const spelled = spellingCost(spelling, letters, start, end) + openLetters * OPEN_LETTER_COST
    const unknown = base + spelled + this.costBetween(left, UNKNOWN_WORD, right)
    beam.shortlist.offer(unknown, hypothesis, ~UNKNOWN_WORD)
    return 20 + (openLetters === 0 ? 0 : this.offerFits(hypothesis, word, base, left, right))
  }

  private offerFits(
    hypothesis: number,
    { slots, entries }: CipherWord,
    base: number,
    left: number,
    right: number
  ): number {
    const { beam, ahead, letterCosts } = this
    const { keys, shortlist, allowedLetters } = beam
    const { patterns, words } = this.language
    const { entryHeads, entryLetterSets, entryTokens } = patterns.tables
    const { frequencyCosts } = words.tables
    const keyStart = hypothesis * beam.slotCount

    let head = 0
    let headMask = 0
    let taken = beam.usedLetters[hypothesis]
    let floor = base
    for (let rank = 0; rank < slots.length; rank++) {
      const letter = keys[keyStart + slots[rank]]
      if (letter === UNASSIGNED) {
        floor -= ahead[slots[rank]] * 4
        continue
      }
      taken &= ~(1 << letter)
      if (rank >= LETTERS_PER_PACK) continue
      head |= letter << (rank * BITS_PER_LETTER)
      headMask |= LETTER_MASK << (rank * BITS_PER_LETTER)
    }
    if (left !== NO_TOKEN) floor -= MAX_CONTEXT_GAIN
    if (right !== NO_TOKEN) floor -= MAX_CONTEXT_GAIN

    let entry = entries.start
    let work = 0
    scan: for (const { end } = entries; entry < end; entry++) {
      // Entries only get rarer, so the scan ends at the first that cannot make the shortlist.
      if ((entry & 63) === 0 && floor + frequencyCosts[entryTokens[entry]] > shortlist.cutoff) break
      if ((((entryHeads[entry] & headMask) ^ head) | (entryLetterSets[entry] & taken)) !== 0)
        continue
      const token = entryTokens[entry]
      if (floor + frequencyCosts[token] > shortlist.cutoff) break
      let cost = base
      work += 10
      for (let rank = 0; rank < slots.length; rank++) {
        const slot = slots[rank]
        const letter = patterns.letter(entry, rank)
        const known = keys[keyStart + slot]
        if (known === letter) continue
        if (known !== UNASSIGNED || ((allowedLetters[slot] >>> letter) & 1) === 0) continue scan
        cost += ahead[slot] * letterCosts[letter]
      }
      shortlist.offer(cost + this.costBetween(left, token, right), hypothesis, entry)
    }
    return work + ((entry - entries.start) >> 2)
  }

  private select({ index, slots }: CipherWord): void {
    const { beam, history, spareCosts } = this
    const { parents, choices, costs } = beam.shortlist
    const { patterns } = this.language
    beam.select()
    this.stepOfToken[index] = this.historyStarts.push(history.length) - 1
    for (let hypothesis = 0; hypothesis < beam.count; hypothesis++) {
      const choice = choices[hypothesis]
      for (let rank = 0; choice >= 0 && rank < slots.length; rank++) {
        beam.assign(hypothesis, slots[rank], patterns.letter(choice, rank))
      }
      history.push(parents[hypothesis], choice < 0 ? ~choice : patterns.tables.entryTokens[choice])
      spareCosts[hypothesis] = costs[hypothesis] - this.lookahead(hypothesis)
    }
    this.spareCosts = this.costs
    this.costs = spareCosts
  }

  private lookahead(hypothesis: number): number {
    const { ahead, letterCosts } = this
    const { keys, slotCount } = this.beam
    let cost = 0
    for (let slot = 0; slot < slotCount; slot++) {
      cost += ahead[slot] * letterCosts[keys[hypothesis * slotCount + slot]]
    }
    return cost
  }

  /** What a token adds between two others. The right one has so far paid its plain frequency. */
  private costBetween(left: number, token: number, right: number): number {
    const { words } = this.language
    const { frequencyCosts } = words.tables
    const cost = left === NO_TOKEN ? frequencyCosts[token] : words.bigramCost(left, token)
    return right === NO_TOKEN ? cost : cost + words.bigramCost(token, right) - frequencyCosts[right]
  }

  /** A hypothesis's token at a place in the text, or NO_TOKEN if it has none yet. */
  private tokenAt(index: number, hypothesis: number): number {
    const { history, historyStarts, text } = this
    if (index < 0) return FULL_STOP
    if (index === text.tokens.length) return NO_TOKEN
    const step = this.stepOfToken[index]
    if (step === UNDECIDED) return text.tokens[index]
    let ancestor = hypothesis
    for (let later = historyStarts.length - 1; later > step; later--) {
      ancestor = history[historyStarts[later] + 2 * ancestor]
    }
    return history[historyStarts[step] + 2 * ancestor + 1]
  }
}
