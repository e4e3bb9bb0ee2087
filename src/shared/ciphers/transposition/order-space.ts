import { bitsToCost } from '../../model/language/cost'
import type { Language } from '../../model/language/language'
import { aside } from '../../sampling/aside'
import type { ChainState, Finding, Task } from '../../sampling/chain-state'
import type { KeySpace, Start } from '../../sampling/key-space'
import type { Key, Problem } from '../../scoring/problem'
import { cheapest } from '../cheapest'
import { PositionSpace, WORDED_LENGTH } from '../position-space'
import { FILLERS } from '../ring'
import { shuffled, widthOf } from './column-order'
import { Columns, type Warmth } from './columns'
import { GramJudge } from './gram-judge'
import { effortOf, orderPace } from './pace'
import { judged, sourcesOf, type Transposition } from './transposition'
import { likelyKeys } from './try-all'

/** For saying that a text is padded, and how much. */
const PADDING_BITS = 4
/** For a digit among letters, which the word model does not read. */
const DIGIT_BITS = 6
/** What a recipe says of a transposition that moves spaces and marks too. */
export const WITH_SPACES = ' with spaces'

const WATCHED_EFFORT = 8
const WATCHED_WARMTH: Warmth = { hot: 2.5, cold: 0.7 }
/** The neighbours that are tried before a key counts as a summit, for each pair of columns. */
const NEIGHBOURS_PER_PAIR = 6
/** A neighbour this far behind under the 4-grams is not put to the word model. */
const NEIGHBOUR_COST = bitsToCost(25)

/** The keys of one transposition, for a text whose letters are its own. */
export class OrderSpace extends PositionSpace implements KeySpace {
  override readonly pace = orderPace(this.letters.length)
  readonly singleRun: boolean
  /** Keys may open a text with different passages, so only the whole of it compares them fairly. */
  protected override readonly wordedLength = Infinity
  private readonly filler: number
  private readonly traced: Int32Array
  private readonly digitCount: number
  private gramJudge?: GramJudge

  constructor(
    problem: Problem,
    language: Language,
    private readonly transposition: Transposition
  ) {
    super(problem, language)
    this.singleRun = !(transposition instanceof Columns)
    this.filler = language.alphabet.characters.indexOf(FILLERS[0])
    this.traced = new Int32Array(this.letters.length)
    this.digitCount =
      this.spaces === 'ignored'
        ? this.letters.filter((code) => code >= problem.codeCount).length
        : 0
  }

  sources(key: Key): Int32Array {
    return sourcesOf(this.transposition, key, this.letters.length)
  }

  decipher(key: Key, plain: Uint8Array): number {
    const { letters, traced } = this
    this.transposition.trace(key, letters.length, traced)
    for (let at = 0; at < plain.length; at++) plain[at] = letters[traced[at]]
    return plain.length
  }

  originals(key: Key): Map<number, string> {
    const start = this.unpadded(key).length
    return new Map(Array.from(this.letters.subarray(start), (_, at) => [start + at, '']))
  }

  keyCost(key: Key): number {
    const { length } = this.letters
    const isPadded = this.letters.includes(this.filler) && this.unpadded(key).length < length
    const extraBits = (isPadded ? PADDING_BITS : 0) + this.digitCount * DIGIT_BITS
    return bitsToCost(this.transposition.keyBits(key, length) + extraBits)
  }

  override review(finding: Finding): number {
    return this.letters.length > WORDED_LENGTH ? finding.cost : super.review(finding)
  }

  complete(wish?: Key): Key {
    return wish ?? this.transposition.firstKey
  }

  writeKey(key: Key): string {
    const written = this.transposition.write(key)
    // Each step of a double route must say so.
    return this.spaces === 'ignored' ? written : written.replace(/(?= \|)|$/g, WITH_SPACES)
  }

  *restart(chain: ChainState, from: Start): Task<Key> {
    const { transposition, judge } = this
    if (!(transposition instanceof Columns)) {
      return yield* this.bestOf(
        chain,
        likelyKeys(yield* transposition.search(chain, judge, 1), judge)
      )
    }
    const found = yield* from.visibly
      ? this.show(chain, transposition)
      : transposition.search(chain, judge, effortOf(chain))
    const keys = [
      ...likelyKeys(found, judge),
      ...transposition.kin(cheapest(found).key, judge.length)
    ]
    let best = yield* this.climb(chain, transposition, yield* this.bestOf(chain, keys))
    if (from.key) {
      const mended = yield* this.climb(chain, transposition, from.key)
      if (chain.score(mended) < chain.score(best)) best = mended
    }
    return best
  }

  protected override judged(key: Key): Uint8Array {
    const plain = this.unpadded(key)
    return this.digitCount > 0 ? plain.filter((code) => code < this.problem.codeCount) : plain
  }

  /** The plaintext without the fillers that complete its last row. */
  private unpadded(key: Key): Uint8Array {
    const plain = super.judged(key)
    const width = this.transposition.rowLength?.(key) ?? 1
    const rowStart = plain.length % width === 0 ? plain.length - width : plain.length
    let end = plain.length
    while (end > rowStart + 1 && plain[end - 1] === this.filler) end--
    return plain.subarray(0, end)
  }

  private get judge(): GramJudge {
    const { letters, grams, filler, hasClues, problem } = this
    return (this.gramJudge ??= new GramJudge(
      letters,
      grams,
      filler,
      hasClues ? problem : undefined
    ))
  }

  /** Finds the width unseen, and then cools a grid of that width slowly enough to be watched. */
  private *show(chain: ChainState, columns: Columns): Task<Finding[]> {
    const { judge } = this
    const found = yield* aside(chain, (hidden) => columns.search(hidden, judge, WATCHED_EFFORT))
    const noise = shuffled(cheapest(found).key, chain.random)
    return [...found, yield* columns.anneal(chain, judge, noise, WATCHED_EFFORT, WATCHED_WARMTH)]
  }

  /** Climbs under the word model, and so offers the summit's neighbours to the posterior. */
  private *climb(chain: ChainState, columns: Columns, from: Key): Task<Key> {
    const { judge } = this
    let best = from
    let limit = judged(columns, judge, best) + NEIGHBOUR_COST
    const trial = from.slice()
    for (let tries = 0; tries < NEIGHBOURS_PER_PAIR * widthOf(from) ** 2; tries++) {
      trial.set(best)
      columns.mutate(trial, chain.random)
      const cost = judged(columns, judge, trial)
      chain.work += judge.work
      if (cost > limit) continue
      if (chain.score(trial) < chain.score(best)) {
        chain.current = best = trial.slice()
        limit = cost + NEIGHBOUR_COST
        tries = 0
      }
      yield
    }
    return best
  }
}
