import { bitsToCost } from '../../../model/language/cost'
import type { ChainState, Task } from '../../../sampling/chain-state'
import type { Key } from '../../../scoring/problem'
import type { Keywords } from '../../keywords/keywords'
import { Sieve } from '../../keywords/sieve'
import type { PositionSpace } from '../../position-space'
import { modulo } from '../../ring'
import { ColumnBeam, type CostedRows } from '../column-beam'
import { mapSlots, openingOf } from '../columns'
import { SCREENED_LENGTH } from '../likely-periods'
import { settle } from '../settle'
import { AlphabetSearch, type Part } from './alphabet-search'
import { ciphersByFrequency } from './cipher-by-frequency'
import { keywordsLike, stridesOf, tidied, turned } from './equal-keys'
import { joinKey, keyedAlphabets, splitKey, typeOf, type QuagmireType } from './quagmire-key'
import { RANDOM_PLAIN, type Tactic } from './tactics'

const SCREENING_WIDTH = 3
const SETTLING_WIDTH = 30
const COUNTED_LENGTH = 2000
const KEY_WORK = 1500
const MENDING = { steps: 2000, temperature: 0.012 }
const LIKE_KEYWORDS = 12
/** Under 4-grams, a character of a text that half reads costs less than this. */
const PROMISING_COST = bitsToCost(4.6)

const KEYED_PARTS: Readonly<Record<QuagmireType, Part>> = {
  I: 'plain',
  II: 'cipher',
  III: 'both',
  IV: 'either'
}

/** The search for a Quagmire's key at one period: alphabets first, and then their shifts by a beam. */
export class QuagmireSearch {
  private readonly alphabets: AlphabetSearch
  /** Its codes are those of the key that was last slid. */
  private readonly beam: ColumnBeam
  private readonly size: number

  constructor(
    private readonly space: PositionSpace,
    private readonly keywords: Keywords,
    period: number
  ) {
    const { problem, language, letters, grams } = space
    const size = (this.size = keywords.straight.size)
    const opening = openingOf(problem.cells, SCREENED_LENGTH)
    const cells = mapSlots(opening, (position) => position % period)
    const starts = new Int32Array(mapSlots(opening, (_, slot) => problem.ownCodes[slot] * size))
    const codes = new Uint8Array(size * size)
    this.alphabets = new AlphabetSearch(letters, period, language, keywords)
    this.beam = new ColumnBeam({ period, rowCount: size, cells, starts, codes }, grams)
  }

  /** The best key that a tactic finds. */
  *follow(chain: ChainState, tactic: Tactic): Task<Key> {
    const { alphabets } = this
    const start = yield* this.startFor(chain, tactic)
    const found =
      'ranks' in tactic
        ? yield* alphabets.tryWords(chain, start, tactic.part, tactic.ranks)
        : [yield* alphabets.anneal(chain, start, tactic)]
    if (found.length === 0) return start
    if (tactic.part !== 'alignment') return yield* this.bestSlid(chain, found)
    const cipher = yield* alphabets.bestAligned(chain, found)
    return yield* this.bestSlid(chain, yield* this.withPlain(chain, cipher))
  }

  /** Looks near a key, and further if it half reads, since the true one may be of another type. */
  *mend(chain: ChainState, from: Key): Task<Key> {
    const { space, size, keywords } = this
    let best = yield* this.bestSlid(chain, [from])
    const offer = (key: Key): void => {
      if (chain.score(key) < chain.score(best)) best = key
    }
    const own = KEYED_PARTS[typeOf(splitKey(best, size))]
    offer(yield* this.annealed(chain, best, own, false))
    if (!this.isPromising(best)) return best
    for (const part of new Set([own, 'either'] as const)) {
      offer(yield* this.annealed(chain, best, part, true))
      offer(yield* this.withKnownWords(chain, best))
      if (
        keyedAlphabets(splitKey(best, size)).every((each) => keywords.isKnown(each)) &&
        !space.isHopeless(best)
      )
        break
      offer(yield* this.annealed(chain, best, part, false))
    }
    const parts = splitKey(best, size)
    const found = yield* this.slide(chain, best, SETTLING_WIDTH)
    offer(yield* settle(chain, space, this.beam, found, (shifts) => joinKey({ ...parts, shifts })))
    return best
  }

  isPromising(key: Key): boolean {
    const { space } = this
    return space.roughCost(key) <= PROMISING_COST * space.problem.cells.length
  }

  private *startFor(chain: ChainState, tactic: Tactic): Task<Key> {
    const { alphabets, space, size } = this
    const { places } = this.keywords.straight
    if ('ranks' in tactic || !tactic.isRandom) return alphabets.keyOf(places, places)
    if (tactic.part === 'plain') return alphabets.keyOf(alphabets.plainByFrequency(places), places)
    const letters = space.letters.subarray(0, COUNTED_LENGTH)
    const letterCosts = space.language.unspaced.letterCosts.subarray(0, size)
    const ciphers = yield* ciphersByFrequency(chain, letters, alphabets.period, letterCosts)
    return yield* this.bestSlid(
      chain,
      ciphers.map((cipher) => alphabets.keyOf(places, cipher))
    )
  }

  /** Keys with a cipher alphabet, and a plain one that is free, the same, or straight. */
  private *withPlain(chain: ChainState, cipher: Uint8Array): Task<Key[]> {
    const { alphabets, size } = this
    const { places } = this.keywords.straight
    const start = alphabets.keyOf(alphabets.plainByFrequency(cipher), cipher)
    return [
      yield* alphabets.anneal(chain, start, RANDOM_PLAIN),
      alphabets.keyOf(cipher, cipher),
      ...stridesOf(size).map((stride) => alphabets.keyOf(places, turned(cipher, stride)))
    ]
  }

  private *annealed(chain: ChainState, from: Key, part: Part, isRandom: boolean): Task<Key> {
    const key = yield* this.alphabets.anneal(chain, from, { ...MENDING, part, isRandom })
    return yield* this.bestSlid(chain, [key])
  }

  private *withKnownWords(chain: ChainState, from: Key): Task<Key> {
    const { alphabets, keywords, size } = this
    const tidy = tidied(splitKey(from, size), keywords)
    let best = alphabets.keyOf(tidy.plain, tidy.cipher)
    for (const alphabet of keyedAlphabets(tidy)) {
      const { plain, cipher } = splitKey(best, size)
      const isBoth = typeOf(tidy) === 'III'
      const keyOf = (other: Uint8Array): Key =>
        alphabet === tidy.plain
          ? alphabets.keyOf(other, isBoth ? other : cipher)
          : alphabets.keyOf(plain, other)
      const sieve = new Sieve(this.space.grams, LIKE_KEYWORDS)
      const like = yield* keywordsLike(chain, alphabet, keywords, sieve, keyOf)
      const alike = [alphabets.keyOf(plain, plain), alphabets.keyOf(cipher, cipher)]
      best = yield* this.bestSlid(chain, [best, ...alike, ...like])
    }
    return best
  }

  /** The best of some keys, once a beam has set the shifts of each. */
  private *bestSlid(chain: ChainState, keys: readonly Key[]): Task<Key> {
    const { space } = this
    let best = { key: keys[0], cost: Infinity }
    for (const key of keys) {
      const [found] = yield* this.slide(
        chain,
        key,
        keys.length > 1 ? SCREENING_WIDTH : SETTLING_WIDTH
      )
      const slid = joinKey({ ...splitKey(key, this.size), shifts: found.rows })
      const cost = found.cost + space.keyCost(slid) + space.clueCost(slid)
      if (cost < best.cost) best = { key: slid, cost }
      chain.current = best.key
      chain.work += KEY_WORK
      yield
    }
    return best.key
  }

  private slide(chain: ChainState, key: Key, width: number): Task<CostedRows[]> {
    const { size, beam } = this
    const { plain, cipher } = splitKey(key, size)
    for (let place = 0; place < size; place++) {
      for (let row = 0; row < size; row++) {
        beam.columns.codes[cipher[place] * size + row] = plain[modulo(place - row, size)]
      }
    }
    return beam.search(chain, width)
  }
}
