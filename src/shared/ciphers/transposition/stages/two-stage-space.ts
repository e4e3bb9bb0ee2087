import { bitsToCost } from '../../../model/language/cost'
import type { Language } from '../../../model/language/language'
import { aside } from '../../../sampling/aside'
import type { ChainState, Task } from '../../../sampling/chain-state'
import type { KeySpace } from '../../../sampling/key-space'
import { Random } from '../../../random'
import type { Key, Problem } from '../../../scoring/problem'
import { cheapest } from '../../cheapest'
import type { Family } from '../../family'
import { FILLERS } from '../../ring'
import { COLUMNAR } from '../columnar'
import { GramJudge } from '../gram-judge'
import { sourcesOf, type Judge } from '../transposition'
import { slotsFor } from './letter-problem'
import { ShiftClasses } from './shift-classes'
import {
  ORDERINGS,
  pack,
  StagedSpace,
  unpack,
  type LetterTask,
  type Plan,
  type Stages
} from './staged-space'

/** The stage that changes the letters. */
export interface Lettering {
  readonly kind: string
  readonly family: Family
  readonly period: number
  /** Whether it follows the transposition, so that its key runs along the ciphertext. */
  readonly isLast: boolean
}

/** A block permutation or a columnar, before or after a cipher that gives each slot a letter. */
export abstract class TwoStageSpace extends StagedSpace {
  private readonly spacesByLettering: (KeySpace | undefined)[] = []
  private shiftClasses?: ShiftClasses

  /** @param letterings Those that a plan may name, by their index. */
  constructor(
    problem: Problem,
    language: Language,
    protected readonly letterings: readonly Lettering[]
  ) {
    super(problem, language)
  }

  sources(key: Key): Int32Array {
    const { columns, order } = unpack(key)
    return sourcesOf(columns, order, this.sequence.length)
  }

  decipher(key: Key, plain: Uint8Array): number {
    const stages = unpack(key)
    const slots = this.slotsUnder(stages)
    for (let at = 0; at < plain.length; at++) plain[at] = stages.table[slots[at]]
    return plain.length
  }

  keyCost(key: Key): number {
    const { columns, order, lettering, table } = unpack(key)
    const bits = 1 + columns.keyBits(order) + Math.log2(this.letterings.length)
    return bitsToCost(bits) + this.tableSpace(lettering).keyCost(table)
  }

  complete(wish?: Key): Key {
    if (wish) return wish
    const table = this.tableSpace(0).complete(undefined, new Random(0)) ?? new Uint8Array()
    return pack({ columns: COLUMNAR, order: COLUMNAR.firstKey, lettering: 0, table })
  }

  writeKey(key: Key): string {
    const { columns, order, lettering, table } = unpack(key)
    const { kind, isLast } = this.letterings[lettering]
    const steps = [
      `${kind} ${this.tableSpace(lettering).writeKey(table)}`,
      `${ORDERINGS.find((each) => each.columns === columns)?.kind} ${columns.write(order)}`
    ]
    return (isLast ? steps.reverse() : steps).join(' | ')
  }

  protected get shifts(): ShiftClasses {
    return (this.shiftClasses ??= new ShiftClasses(this.problem, this.language))
  }

  protected letterTask(plan: Plan): LetterTask {
    const problem = { ...this.slotsOf(plan.lettering), cells: this.slotsUnder(plan) }
    return { family: this.letterings[plan.lettering].family, problem }
  }

  protected judgeUnder(stages: Stages): Judge {
    const key = pack(stages)
    const plain = this.plainOf(key)
    const letters = new Uint8Array(plain.length)
    this.sources(key).forEach((source, at) => (letters[source] = plain[at]))
    return this.judgeOf(letters)
  }

  /** @param letters The plain code at each position of the ciphertext. */
  protected judgeOf(letters: Uint8Array): Judge {
    const filler = this.language.alphabet.characters.indexOf(FILLERS[0])
    return new GramJudge(letters, this.grams, filler, this.hasClues ? this.problem : undefined)
  }

  /** The best order that either transposition finds. */
  protected *orderUnder(
    chain: ChainState,
    judge: Judge,
    effort: number
  ): Task<Omit<Plan, 'lettering'>> {
    const found = []
    for (const { columns } of ORDERINGS) {
      const findings = yield* aside(chain, (hidden) => columns.search(hidden, judge, effort))
      found.push({ columns, ...cheapest(findings) })
    }
    const { columns, key } = cheapest(found)
    return { columns, order: key }
  }

  private slotsUnder({ columns, order, lettering }: Plan): Int16Array {
    const { sequence } = this
    const { slotCount } = this.problem
    const { period, isLast } = this.letterings[lettering]
    const sources = sourcesOf(columns, order, sequence.length)
    const slots = new Int16Array(sequence.length)
    for (let at = 0; at < slots.length; at++) {
      slots[at] = ((isLast ? sources[at] : at) % period) * slotCount + sequence[sources[at]]
    }
    return slots
  }

  private slotsOf(lettering: number): Problem {
    const { problem } = this
    return slotsFor(problem, problem.symbols, problem.ownCodes, this.letterings[lettering].period)
  }

  /** A key space with no text, which can still price a table and write it. */
  private tableSpace(lettering: number): KeySpace {
    const { family } = this.letterings[lettering]
    return (this.spacesByLettering[lettering] ??= family.keySpace(
      this.slotsOf(lettering),
      this.language
    ))
  }
}
