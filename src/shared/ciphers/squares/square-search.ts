import { bitsToCost, IMPOSSIBLE } from '../../model/language/cost'
import { anneal } from '../../sampling/anneal'
import type { ChainState, Task } from '../../sampling/chain-state'
import type { Start } from '../../sampling/key-space'
import type { Key } from '../../scoring/problem'
import type { SquareSpace } from './square-space'
import { SquareWalker, type RememberingWalker } from './square-walker'

export interface Annealing {
  /** A square sets at one temperature, which is this for 150 letters. */
  readonly heat: number
  /** The most that one restart waits for that. */
  readonly steps: number
}

const USUAL_PAIRS = 75
const HEAT_EXPONENT = 0.75
/** The best temperature differs from text to text, so each restart draws its own from this range. */
const HEAT_SPREAD = 0.3
/** A walk is looked at after so many steps. It ends after such a stretch that does not better language. */
const STRETCH_STEPS = 4000
/** A pair of language costs about 7 bits, and one under the best of wrong keys 8 or 9. */
const LANGUAGE_PAIR_COST = bitsToCost(7.7)
const HOPEFUL_PAIR_COST = bitsToCost(8.6)
/** Of the temperature, for the last stretch. */
const COLD_SHARE = 0.3
/** The word model is asked about a neighbour that the pairs put no further behind than this. */
const NEAR_COST = bitsToCost(16)
/** A key is climbed from only if it is this near the chain's best. */
const CLIMBING_REACH = bitsToCost(25)
/** A hopeful square is shaken until so many tries in a row fail, each up to this much hotter than a walk. */
const VAIN_SHAKES = 25
const SHAKING_SPREAD = 1
const SCORED_KEYWORDS = 12

/** One chain's restarts on a cipher of squares: by keywords, and by annealing. */
export class SquareSearch {
  private readonly walker: SquareWalker
  private quickWalker?: RememberingWalker<unknown>
  private keywordRounds: number
  private bestKeyed?: Key

  constructor(
    private readonly chain: ChainState,
    private readonly space: SquareSpace
  ) {
    this.walker = new SquareWalker(space, chain.current, space.pairCount)
    // A chain that joins late leaves the keywords to the first.
    this.keywordRounds = chain.restarts > 0 ? space.keywordRounds : 0
  }

  *restart({ key, visibly }: Start): Task<Key> {
    const { chain, space } = this
    if (key && !visibly) return yield* this.climb(yield* this.cool(key))
    const isKeywordsTurn = space.isShort || 2 * this.keywordRounds <= chain.restarts
    if (!visibly && isKeywordsTurn && this.keywordRounds < space.keywordRounds) {
      return yield* this.tryKeywords()
    }
    const walked = yield* this.walk(space.complete(key, chain.random))
    const found = yield* this.climb(yield* this.shake(yield* this.cool(walked)))
    // A keyword that annealing cannot better is thereby confirmed.
    return this.better(found, this.bestKeyed)
  }

  private *tryKeywords(): Task<Key> {
    const { chain, space } = this
    const keys = yield* space.tryKeywords(chain, this.keywordRounds++)
    let best: Key | undefined
    for (const key of keys.slice(0, SCORED_KEYWORDS)) {
      best = this.better(key, best)
      yield
    }
    if (!best) return chain.current
    // A keyword that the lexicon lacks is often near one that it has.
    const mended = yield* this.cool(best)
    const isKnown = this.better(mended, best) === best
    const found = yield* this.climb(isKnown ? best : yield* this.shake(mended))
    this.bestKeyed = this.better(found, this.bestKeyed)
    return found
  }

  private better(key: Key, other?: Key): Key {
    return other && this.chain.score(other) <= this.chain.score(key) ? other : key
  }

  private get heat(): number {
    const { rules, pairCount } = this.space
    return rules.annealing.heat * (pairCount / USUAL_PAIRS) ** HEAT_EXPONENT
  }

  /** For the long walks. */
  private get rover(): RememberingWalker<unknown> {
    const { space, walker } = this
    return space.hasClues ? walker : (this.quickWalker ??= space.quickWalker?.() ?? walker)
  }

  /** Walks at one temperature until the square sets. */
  private *walk(from: Key): Task<Key> {
    const { chain, space, rover } = this
    const heat = this.heat * (1 + HEAT_SPREAD * (chain.random.fraction() - 0.5))
    rover.reset(from)
    for (let steps = 0; steps < space.rules.annealing.steps; steps += STRETCH_STEPS) {
      const before = rover.bestCost
      yield* anneal(chain, rover, { steps: STRETCH_STEPS, hot: heat, cold: heat })
      if (rover.bestCost === before && space.pairCost(rover.best) < LANGUAGE_PAIR_COST) break
    }
    return rover.best.slice()
  }

  /**
   * A square with a few letters astray reads well enough to convince, and no one move mends it. So a
   * hopeful one is melted a little and cooled again, until that stops helping.
   */
  private *shake(from: Key): Task<Key> {
    const { chain, space } = this
    let best = from
    const isHopeful = !space.isShort && space.pairCost(from) < HOPEFUL_PAIR_COST
    if (!isHopeful || chain.score(from) > chain.bestCost) return from
    for (let vain = 0; vain < VAIN_SHAKES; vain++) {
      const heat = this.heat * (1 + SHAKING_SPREAD * chain.random.fraction())
      const shaken = yield* this.cool(best, heat)
      if (space.pairCost(shaken) < space.pairCost(best)) [best, vain] = [shaken, -1]
    }
    return (chain.current = best)
  }

  private *cool(from: Key, heat = this.heat): Task<Key> {
    const { chain, space, walker } = this
    walker.reset(from)
    yield* anneal(chain, walker, { steps: STRETCH_STEPS, hot: heat, cold: COLD_SHARE * this.heat })
    return (chain.current = space.tidied(walker.best.slice()))
  }

  /** Climbs under the word model, which thereby weighs all the neighbours of the summit. */
  private *climb(from: Key): Task<Key> {
    const { chain, space, walker } = this
    const isHopeful = space.pairCost(from) < HOPEFUL_PAIR_COST
    if (!isHopeful || chain.score(from) > chain.bestCost + CLIMBING_REACH) return from
    for (let summit = from; ; summit = chain.current) {
      chain.current = summit
      walker.reset(summit)
      for (const neighbour of space.neighbours(summit)) {
        chain.work += 2 * walker.work
        if (walker.delta(neighbour, IMPOSSIBLE) > NEAR_COST) continue
        chain.current = this.better(neighbour, chain.current)
        yield
      }
      if (chain.current === summit) return summit
    }
  }
}
