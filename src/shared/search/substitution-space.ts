import { bitsToCost } from '../model/language/cost'
import { UNASSIGNED } from '../model/language/gram-digits'
import { GRAM_ORDER } from '../model/language/gram-table'
import type { Language } from '../model/language/language'
import type { Random } from '../random'
import type { Beam, BeamPlan } from './beam'
import { GramScorer } from './gram-scorer'
import type { KeySpace, Start } from './key-space'
import { LanguageTarget } from './language-target'
import { LetterBeam } from './letter-beam'
import { anneal } from './metropolis'
import { arrangementCost, completePermutation, swapInto, SwapWalker } from './permutation'
import { plainPrior, type PlainPrior } from './plain-prior'
import { blankKey, type Key, type Problem } from './problem'
import { descend, Refiner } from './refine'
import type { Run, Task } from './run'
import { T } from './tuning'
import { WordBeam } from './word-beam'
import { cipherWords, type CipherWords } from './word-order'
import { proposeWord } from './word-proposal'

/** About half of all puzzles are set so that no letter stands for itself. */
const SELF_COST = bitsToCost(1.5)
/** A chain anneals instead of using a beam at one restart in this many. */
const ANNEAL_EVERY = T('ae', 4)
/** The first beam's width is this over the squared length: a long text needs few hypotheses. */
const WORD_BEAM_SCALE = T('wbs', 100_000)
const LETTER_BEAM_SCALE = T('lbs', 400_000)
const MIN_BEAM_WIDTH = T('minw', 4)
const MAX_BEAM_WIDTH = 20_000
const BEAM_GROWTH = T('gr', 2)
const BEAM_MARGIN = bitsToCost(T('bm', 20))
const MAX_RESCORED_KEYS = T('resc', 300)
/** Steps for each slot and code, and temperatures for each hundred letters, by n-gram order. */
const ANNEALING = [
  { order: 2, sweeps: T('s2', 3), hot: T('h2', 4), cold: T('c2', 1.7) },
  { order: GRAM_ORDER, sweeps: T('s4', 3), hot: T('h4', 4.5), cold: T('c4', 2.2) }
]
/** The letter model cannot tell a shorter text from noise. */
const MIN_JUDGED_LENGTH = 90
const WANDER_TEMPERATURE = T('wt', 1.5)
const WANDER_STEP_WORK = 30
const WANDER_SHARE = T('ws', 0.1)

/** Simple substitution: each symbol stands for one character, and no two for the same. */
export class SubstitutionSpace extends LanguageTarget implements KeySpace {
  readonly singleRun = false
  private readonly prior: PlainPrior
  private readonly arrangementCost: number
  private readonly walkers = new WeakMap<Run, SwapWalker[]>()
  private text?: CipherWords

  constructor(problem: Problem, language: Language) {
    super(problem, language)
    this.prior = plainPrior(problem, language.alphabet)
    this.arrangementCost = arrangementCost(this.prior.usualCount, problem.slotCount)
  }

  keyCost(key: Key): number {
    const { ownCodes, spaces } = this.problem
    let cost = this.arrangementCost
    let standsForItself = false
    for (let slot = 0; slot < key.length; slot++) {
      cost += this.prior.codeCosts[key[slot]]
      if (key[slot] === ownCodes[slot]) standsForItself = true
    }
    return standsForItself && spaces !== 'enciphered' ? cost + SELF_COST : cost
  }

  assign(key: Key, slot: number, code: number): void {
    swapInto(key, slot, code)
  }

  complete(wish: Key, random: Random): Key | undefined {
    return completePermutation(this.problem, wish, random, this.prior.commonCodes)
  }

  *restart(run: Run, { key, visibly }: Start): Task<Key> {
    const { problem } = this
    const workBefore = run.work
    let start = key
    if (!start || visibly) {
      const beams = visibly ? undefined : this.earlierBeams(run.restarts)
      start = beams === undefined ? yield* this.anneal(run, key) : yield* this.widerBeam(run, beams)
    }
    const walker = this.walker(run, GRAM_ORDER)
    if (!key && problem.cells.length >= MIN_JUDGED_LENGTH && this.isHopeless(start)) {
      walker.reset(start)
      yield* descend(run, walker, this.prior.commonCodes)
      start = walker.key.slice()
      // A key that comes up twice is what the text has to offer, however poor.
      if (this.isHopeless(start) && !(run.knows(start) && run.restarts > 0)) return start
    }
    if (run.score(start) > run.bestCost + CLIMBING_REACH) return start
    const refiner = new Refiner(run, this, walker, problem.codeCount)
    let summit = yield* refiner.climb(start)
    if (run.restarts === 0 || run.score(summit) > run.bestCost + EXPLORING_REACH) return summit

    const spent = run.work - workBefore
    if (problem.spaces !== 'enciphered') {
      for (const end = run.work + spent * REREADING_SHARE; run.work < end;) {
        const found = yield* this.beam(run, {
          ...REREADING_BEAM,
          partial: this.partOf(summit, run.random)
        })
        if (run.score(found) < run.score(summit)) summit = yield* refiner.climb(found)
      }
    }
    const leap = (trial: Key): boolean =>
      proposeWord(trial, problem, this.language, this.words().words, run.random)
    const steps = (spent * WANDER_SHARE) / WANDER_STEP_WORK
    const best = yield* refiner.wander(
      summit,
      steps,
      WANDER_TEMPERATURE,
      problem.spaces === 'words' ? leap : undefined
    )
    return yield* refiner.climb(best)
  }

  /** How many beams came before a restart. Undefined if that restart anneals instead. */
  private earlierBeams(restarts: number): number | undefined {
    const { spaces, cells } = this.problem
    if (spaces === 'enciphered') return undefined
    // The longer an unspaced text, the better annealing does.
    const annealsFirst = spaces === 'ignored' ? Math.floor((cells.length / T_AF) ** 2) : 0
    const turn = restarts - annealsFirst
    if (turn < 0 || turn % ANNEAL_EVERY === ANNEAL_EVERY - 1) return undefined
    return turn - Math.floor(turn / ANNEAL_EVERY)
  }

  /** The part of a key that a random passage uses, with about half of the slots. */
  private partOf(key: Key, random: Random): Key {
    const { cells, slotCount } = this.problem
    const partial = blankKey(this.problem)
    let wanted = slotCount * (T_K0 + T_K1 * random.fraction())
    for (let at = random.below(cells.length); wanted >= 1; at = (at + 1) % cells.length) {
      if (cells[at] < 0 || partial[cells[at]] !== UNASSIGNED) continue
      partial[cells[at]] = key[cells[at]]
      wanted--
    }
    return partial
  }

  /** Anneals on the transition matrix, and then on 4-grams. */
  private *anneal(run: Run, from = blankKey(this.problem)): Task<Key> {
    const { cells, slotCount } = this.problem
    const codeCount = this.prior.commonCodes
    const heat = (cells.length / 100) ** T_EXP
    let key = this.complete(from, run.random) ?? run.current
    for (const { order, sweeps, hot, cold } of ANNEALING) {
      const walker = this.walker(run, order)
      const steps = Math.round(
        sweeps * slotCount * codeCount * Math.min(T_MAXS, 1 + run.restarts * T_GS)
      )
      walker.reset(key)
      yield* anneal(run, walker, { steps, hot: hot * heat, cold: cold * heat, codeCount })
      key = walker.key
    }
    return key.slice()
  }

  private widerBeam(run: Run, earlierBeams: number): Task<Key> {
    const { problem } = this
    const hasWords = problem.spaces === 'words'
    const scale = hasWords ? WORD_BEAM_SCALE : LETTER_BEAM_SCALE
    const fromStart = !hasWords && earlierBeams % 2 === 0 && run.random.fraction() < T_FS
    const firstWidth = Math.max(
      hasWords ? MIN_BEAM_WIDTH : T_MLW,
      Math.min(T_FW, scale / problem.cells.length ** 2)
    )
    return this.beam(
      run,
      {
        width: Math.round(
          Math.min(
            MAX_BEAM_WIDTH,
            firstWidth *
              (hasWords ? BEAM_GROWTH : T_LG) ** earlierBeams *
              (hasWords || fromStart ? 1 : T_OTH)
          )
        ),
        margin: BEAM_MARGIN + Math.min(earlierBeams, 8) * T_MG,
        partial: blankKey(problem)
      },
      fromStart
    )
  }

  /** Scores a beam's best keys in full, and returns the best. */
  private *beam(run: Run, plan: BeamPlan, fromStart = false): Task<Key> {
    const { problem, language } = this
    const reader =
      problem.spaces === 'words'
        ? new WordBeam(problem, language, this.words(), plan)
        : new LetterBeam(problem, language, plan)
    yield* reader.search(run, fromStart)
    return yield* this.rescore(
      run,
      reader.beam,
      Math.min(MAX_RESCORED_KEYS, Math.ceil(plan.width / 4))
    )
  }

  private *rescore(run: Run, beam: Beam, most: number): Task<Key> {
    const walker = this.walker(run, GRAM_ORDER)
    let best = run.current.slice()
    let bestCost = Infinity
    for (const partial of beam.bestKeys(most)) {
      let key: Key | undefined = partial
      if (partial.includes(UNASSIGNED)) {
        walker.reset(partial)
        walker.fill()
        run.work += 20 * walker.work
        key = this.complete(walker.key, run.random)
      }
      const cost = key ? run.score(key) : Infinity
      if (key && cost < bestCost) [best, bestCost] = [key.slice(), cost]
      yield
    }
    return best
  }

  private words(): CipherWords {
    return (this.text ??= cipherWords(this.problem, this.language))
  }

  /** Chains take turns, so each keeps its own walkers. */
  private walker(run: Run, order: number): SwapWalker {
    const walkers = this.walkers.get(run) ?? []
    this.walkers.set(run, walkers)
    if (!walkers[order]) {
      const scorer = new GramScorer(this.problem, this.grams, order)
      walkers[order] = new SwapWalker(this.problem, scorer, Math.ceil(6 + scorer.gramsPerSlot / 3))
    }
    return walkers[order]
  }
}
const CLIMBING_REACH = bitsToCost(T('cr', 100)),
  EXPLORING_REACH = bitsToCost(T('er', 12)),
  REREADING_SHARE = T('rs', 0.3)
const REREADING_BEAM = { width: T('rw', 40), margin: bitsToCost(T('rm', 20)) }
const T_AF = T('af', 50),
  T_K0 = T('k0', 0.3),
  T_K1 = T('k1', 0.4),
  T_MLW = T('mlw', 50),
  T_LG = T('lg', 1.9),
  T_OTH = T('oth', 0.5),
  T_FS = 1
const T_EXP = T('exp', 0.8),
  T_MAXS = T('maxs', 4),
  T_GS = T('gs', 0.25),
  T_FW = T('fw', 200),
  T_MG = T('mg', 8)
