import { bitsToCost } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import type { Random } from '../../random'
import { anneal, type Schedule } from '../../sampling/anneal'
import type { ChainState, Finding, Scorer, Task } from '../../sampling/chain-state'
import { RescoringWalker } from '../../sampling/walker'
import type { Key, Problem } from '../../scoring/problem'
import { PositionSpace } from '../position-space'
import { groupsOf, UNREADABLE } from './marks'
import { morseReader, readMarks, SPARE_BYTES, type MorseReader } from './morse-reader'

/** Annealing reads no more marks than this, which are about 130 letters. */
const SEARCHED_MARKS = 480
/** The 4-grams have one digit for all marks and numbers, so a wrong key would hide in those. */
const MARK_COST = bitsToCost(16)
const UNREADABLE_COST = bitsToCost(28)
/** A neighbour that the 4-grams find this much worse is not worth the word model's time. */
const SCREEN_COST = bitsToCost(24)
const STEP_WORK = 12
const SYMBOL_WORK = 0.35
const MARK_WORK = 0.14

/** A way to anneal. */
export interface Tactic extends Schedule {
  readonly mutate: (key: Key, random: Random) => void
  /** The part of a key's code length that its moves change. */
  keyCost?(key: Key): number
}

/** A key gives each symbol its group of marks. The plaintext's spaces are among its positions. */
export abstract class MorseSpace extends PositionSpace {
  readonly singleRun = false
  /** How many symbols annealing reads. */
  protected readonly searchedLength: number
  /** For each position of the ciphertext, its entry in a key. */
  protected readonly entries: Uint8Array
  private readonly morse: MorseReader
  private readonly read: Uint8Array
  private readonly readView: DataView
  private readonly extraCosts: Uint8Array

  /** @param symbols Those that a key has an entry for, in its order. */
  constructor(
    problem: Problem,
    language: Language,
    private readonly width: number,
    protected readonly symbols: readonly string[]
  ) {
    const capacity = problem.cells.length * width + SPARE_BYTES
    super(problem, language, 'enciphered', capacity)
    const { alphabet } = language
    const entryOf = problem.symbols.map((symbol) => symbols.indexOf(symbol.toUpperCase()))
    this.entries = Uint8Array.from(this.sequence, (slot) => entryOf[slot])
    this.searchedLength = Math.min(this.entries.length, SEARCHED_MARKS / width)
    this.morse = morseReader(alphabet, width)
    this.read = new Uint8Array(capacity)
    this.readView = new DataView(this.read.buffer)
    this.extraCosts = Uint8Array.from(alphabet.characters, (character, code) =>
      character === UNREADABLE ? UNREADABLE_COST : code > alphabet.space ? MARK_COST : 0
    )
  }

  /** Every key that is one move away. The array may be reused. */
  protected abstract neighbours(key: Key): Iterable<Key>

  decipher(key: Key, plain: Uint8Array): number {
    const length = this.morse.read(this.entries, this.entries.length, key, this.readView)
    plain.set(this.read.subarray(0, length))
    return length
  }

  /** The word model would find a run of unreadable characters cheap, so each pays for its marks. */
  override createScorer(): Scorer {
    const scorer = super.createScorer()
    const [unreadable] = this.language.alphabet.encode(UNREADABLE)
    const countIn = (key: Key): number =>
      this.judged(key).filter((code) => code === unreadable).length
    return { ...scorer, cost: (key) => scorer.cost(key) + countIn(key) * UNREADABLE_COST }
  }

  /** Each plain character's dots, dashes and divider. */
  symbolsUnder(key: Key): string[] {
    const groups = groupsOf(this.width)
    const written: string[] = []
    const marks = Array.from(this.entries, (entry) => groups[key[entry]]).join('')
    const last = readMarks('', marks, (_, each) => written.push(each))
    return [...written, last].slice(0, this.plainOf(key).length)
  }

  /** The 4-gram cost of so many symbols. It may give up once it passes `limit`. */
  protected gramCost(key: Key, symbolCount: number, limit = Infinity): number {
    const { read, extraCosts } = this
    const { costs, radix, digitOf, wildcard } = this.grams
    const length = this.morse.read(this.entries, symbolCount, key, this.readView)
    let total = 0
    let oldest = wildcard
    let middle = wildcard
    let newest = digitOf[this.language.alphabet.space]
    for (let at = 0; at < length && total <= limit; at++) {
      const digit = digitOf[read[at]]
      total +=
        costs[((oldest * radix + middle) * radix + newest) * radix + digit] + extraCosts[read[at]]
      oldest = middle
      middle = newest
      newest = digit
    }
    return total
  }

  protected workOf(symbolCount: number): number {
    return Math.ceil(STEP_WORK + symbolCount * (SYMBOL_WORK + this.width * MARK_WORK))
  }

  /** Anneals from a key, and returns the best one met with its cost. */
  protected *annealed(chain: ChainState, from: Key, tactic: Tactic): Task<Finding> {
    const { searchedLength } = this
    const best = { key: from.slice(), cost: Infinity }
    const cost = (key: Key, limit: number): number => {
      let total = (tactic.keyCost?.(key) ?? 0) + (this.hasClues ? this.clueCost(key) : 0)
      total += this.gramCost(key, searchedLength, limit - total)
      if (total < best.cost && total <= limit) [best.key, best.cost] = [key.slice(), total]
      return total
    }
    const work = this.workOf(searchedLength) + (this.hasClues ? this.entries.length : 0)
    yield* anneal(chain, new RescoringWalker({ work, mutate: tactic.mutate, cost }, from), tactic)
    return best
  }

  /** Climbs under the word model. The likely neighbours are all scored, which confidence depends on. */
  protected *climb(chain: ChainState, from: Key): Task<Key> {
    const { length } = this.entries
    const screenCost = (key: Key): number => this.gramCost(key, length) + this.clueCost(key)
    chain.current = from
    if (this.isHopeless(from)) return from
    for (let summit: Key | undefined; summit !== chain.current;) {
      summit = chain.current
      const limit = screenCost(summit) + SCREEN_COST
      for (const key of this.neighbours(summit)) {
        const isBetter = screenCost(key) <= limit && chain.score(key) < chain.score(chain.current)
        if (isBetter) chain.current = key.slice()
        chain.work += this.workOf(length)
        yield
      }
    }
    return chain.current
  }

  /** The best of some runs from random keys, after one from the key that is given. */
  protected *bestOfRuns(
    chain: ChainState,
    from: Key | undefined,
    runs: number,
    tactic: Tactic
  ): Task<Key> {
    let best: Finding | undefined
    for (let run = 0; run < runs; run++) {
      const found = yield* this.annealed(
        chain,
        this.complete(run === 0 ? from : undefined, chain.random),
        tactic
      )
      if (!best || found.cost < best.cost) best = found
    }
    return yield* this.climb(chain, best?.key ?? chain.current)
  }

  abstract complete(wish: Key | undefined, random: Random): Key
}

/** A key is an arrangement: no two symbols have one group. */
export abstract class ArrangedSpace extends MorseSpace {
  complete(wish: Key | undefined, random: Random): Key {
    if (wish?.length === this.symbols.length) return wish
    return random.shuffle(Uint8Array.from(this.symbols.keys()))
  }

  protected *neighbours(key: Key): Generator<Key> {
    const trial = key.slice()
    for (let one = 0; one < key.length; one++) {
      for (let other = 0; other < one; other++) {
        trial.set(key)
        trial[one] = key[other]
        trial[other] = key[one]
        yield trial
      }
    }
  }
}
