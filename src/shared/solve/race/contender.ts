import { COST_PER_BIT } from '../../model/language/cost'
import type { Snapshot } from '../../sampling/chain'
import { RELEVANT_COST, type Finding } from '../../sampling/chain-state'
import { extendTrace, type TracePoint } from '../../sampling/trace'
import { countingBits } from '../../scoring/counting'
import { keyHash, type Key } from '../../scoring/problem'
import type { Hypothesis } from '../hypotheses/hypothesis'
import type { ChainOrder } from '../workers/worker'
import { WORK_PER_MS } from './stopping'

/**
 * Rare symbols give a long text many summits of about one height, so restarts may never meet
 * exactly. As they go on, they are taken to agree within a growing share of the evidence.
 */
const SLACK_PER_RESTART = 0.002
const MAX_SLACK = 0.03

/** About 30 ms. The number of further chains is the square root of the work in these. */
const SECOND_CHAIN_WORK = 3_000_000

/** What a reading has to beat: the text under a code that knows only its frequencies. */
interface Noise {
  readonly bits: number
  readonly length: number
}

export interface TrackedChain {
  readonly order: ChainOrder
  latest?: Snapshot
  best?: Finding
  trace?: readonly TracePoint[]
}

/** A hypothesis in a race, with its chains and all that they have found. */
export class Contender {
  chains: TrackedChain[] = []
  best?: Finding

  work = 0

  private plainNoise?: Noise & { readonly of: Finding }
  private readonly pool = new Map<number, Finding>()
  /** The cost that each restart ended on. */
  private readonly outcomes: number[] = []

  /** @param streams The first stream that no earlier chain of this hypothesis has used. */
  constructor(
    readonly hypothesis: Hypothesis,
    private streams = 0
  ) {}

  addChain(start?: Key, visibly = false, skipped = 0): void {
    this.chains.push({ order: { stream: this.streams++, start, visibly, skipped } })
  }

  /**
   * Adds chains as the work grows, up to a limit. An easy text needs only one. The others leave out
   * the first restarts, which would only repeat its own.
   */
  grow(most: number): void {
    const soloWork = (this.hypothesis.space.pace.soloMs ?? 0) * WORK_PER_MS
    const wanted = Math.min(
      most,
      Math.sqrt(Math.max(0, this.work - soloWork) / SECOND_CHAIN_WORK) + 1
    )
    while (!this.hypothesis.space.singleRun && this.chains.length + 1 <= wanted) {
      this.addChain(
        undefined,
        false,
        1 +
          Math.max(
            ...this.chains.map(({ order, latest }) => order.skipped + (latest?.restarts ?? 0))
          )
      )
    }
  }

  /** Goes on with one new chain, keeping all that has been found. */
  replaceChains(start?: Key): void {
    this.chains = []
    this.addChain(start)
  }

  /** The same hypothesis, with no chain and nothing found. */
  afresh(): Contender {
    return new Contender(this.hypothesis, this.work === 0 ? 0 : this.streams)
  }

  absorb(chain: TrackedChain, snapshot: Snapshot): void {
    // A chain that lost its process counts from nothing again.
    const earlierWork = chain.latest?.work ?? 0
    this.work += snapshot.work >= earlierWork ? snapshot.work - earlierWork : snapshot.work
    chain.latest = snapshot
    chain.trace = extendTrace(chain.trace ?? [], snapshot.trace)
    for (const finding of snapshot.findings) {
      this.pool.set(keyHash(finding.key), finding)
      if (finding.cost < (chain.best?.cost ?? Infinity)) chain.best = finding
      if (finding.cost < (this.best?.cost ?? Infinity)) this.best = finding
    }
    this.outcomes.push(...snapshot.outcomes)
  }

  /** The keys that have weight in the posterior, best first. */
  findings(): Finding[] {
    const limit = (this.best?.cost ?? 0) + RELEVANT_COST
    for (const [hash, { cost }] of this.pool) if (cost > limit) this.pool.delete(hash)
    return [...this.pool.values()].sort((a, b) => a.cost - b.cost)
  }

  /** How many restarts ended on the best key, or on one that reads all but the same. */
  get agreement(): number {
    const { outcomes, chains } = this
    const later = Math.max(0, outcomes.length - 2 * chains.length)
    const slack = Math.min(MAX_SLACK, SLACK_PER_RESTART * later) * Math.max(0, this.evidence)
    const limit = (this.best?.cost ?? 0) + slack * COST_PER_BIT
    return outcomes.filter((cost) => cost <= limit).length
  }

  get restarts(): number {
    return this.outcomes.length
  }

  /** Whether its first chain has finished a restart, and any that someone is watching. */
  get hasRestarted(): boolean {
    return this.chains.every(
      ({ latest, order }, index) => latest?.restarts || (index > 0 && !order.visibly)
    )
  }

  get isExhausted(): boolean {
    return this.chains.every(({ latest }) => latest?.finished)
  }

  /** The bits of the best key and the excerpt under it, layout included. */
  private get excerptBits(): number {
    return (this.best?.cost ?? Infinity) / COST_PER_BIT + this.hypothesis.posed.layoutBits
  }

  /** Leaves out the encipherer's choices among homophones, which grow with the text. */
  get keyBits(): number {
    const {
      best,
      hypothesis: { space }
    } = this
    return best ? (space.keyCost(best.key) - (space.choiceCost?.(best.key) ?? 0)) / COST_PER_BIT : 0
  }

  /** The part of those that the pins supply, and that the text therefore need not. */
  get pinnedBits(): number {
    const { pins, job } = this.hypothesis
    return this.keyBits * Math.min(1, pins.size / job.problem.slotCount)
  }

  /** The total code length of the whole text, by which hypotheses are compared. */
  get bits(): number {
    const { ciphertext, excerptLength, codeLengths } = this.hypothesis.specimen
    const { keyBits } = this
    const scale = ciphertext.sequence.length / excerptLength
    const textBits = this.excerptBits - keyBits + codeLengths.caseBits
    return this.hypothesis.priorBits + codeLengths.namingBits + keyBits + scale * textBits
  }

  /** The bits that the best reading saves over a code that knows no language. */
  get evidence(): number {
    const { origin, codeLengths } = this.hypothesis.specimen
    if (this.best && origin.savedBits !== undefined) return origin.savedBits
    return this.noise.bits + codeLengths.gapBits - this.excerptBits
  }

  /** The same for each letter, leaving the key out: about 2 for plain English, and 0 for noise. */
  get fluency(): number {
    return (this.evidence + this.keyBits) / this.length
  }

  /** The number of plain letters that were judged. */
  get length(): number {
    return this.noise.length
  }

  /**
   * A cipher that combines letters evens out their frequencies, and any key at all may undo some of
   * that. So such a reading must beat its own letters' frequencies too.
   */
  private get noise(): Noise {
    const { best, hypothesis } = this
    const { specimen, space, model } = hypothesis
    const { symbolBits } = specimen.codeLengths
    if (!best || space.view.by === 'slot')
      return { bits: symbolBits, length: specimen.excerptLength }
    if (this.plainNoise?.of === best) return this.plainNoise
    const plain = space.view.plainOf(best.key)
    const counts = new Int32Array(model.side.characters.length)
    for (const code of plain) counts[code]++
    const choiceBits = (space.choiceCost?.(best.key) ?? 0) / COST_PER_BIT
    const bits = Math.min(symbolBits, countingBits(counts, model.side.letterCount) + choiceBits)
    this.plainNoise = { of: best, bits, length: Math.max(1, plain.length) }
    return this.plainNoise
  }
}
