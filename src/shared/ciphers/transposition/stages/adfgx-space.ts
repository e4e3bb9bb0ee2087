import { bitsToCost } from '../../../model/language/cost'
import { UNASSIGNED } from '../../../model/language/gram-digits'
import type { Language } from '../../../model/language/language'
import { aside } from '../../../sampling/aside'
import type { ChainState, Task } from '../../../sampling/chain-state'
import { arrangementCost, swapInto } from '../../../sampling/permutation'
import type { Key, Problem } from '../../../scoring/problem'
import { cheapest } from '../../cheapest'
import { wordsGiving } from '../../keywords/find-words'
import { unspaced } from '../../substitution/substitution'
import { widthOf } from '../column-order'
import { COLUMNAR } from '../columnar'
import { effortOf } from '../pace'
import { sourcesOf, type Judge } from '../transposition'
import type { Labelled } from './adfgx-labels'
import { slotsFor } from './letter-problem'
import { RepeatJudge, type Unlettered } from './repeat-judge'
import {
  mirrored,
  pack,
  StagedSpace,
  unpack,
  type LetterTask,
  type Plan,
  type Stages
} from './staged-space'

/** Under known letters, for each label of a column. */
const LETTERED_HEAT = 0.5
const JUDGED_LENGTH = 300
const WORK_PER_LETTER = 1
/** The word model does not read digits, so a number pays for its first, and less for each other. */
const NUMBER_COST = bitsToCost(20)
const DIGIT_COST = bitsToCost(4)
/** A cell with more than this share of the text is no digit. */
const MAX_DIGIT_SHARE = 0.02
/** Numbers are sought this far into a text. */
const NUMBERED_LENGTH = 600
/** Fewer cells than this might fit some keyword's square by chance. */
const LEAST_SHOWN = 14

/** A columnar of labels, whose pairs name the cells of a square. A table gives each cell its code. */
export class AdfgxSpace extends StagedSpace implements Unlettered {
  readonly length: number
  readonly size: number
  readonly unit = 2
  /** The plain code of each letter and digit that the square holds, in their usual order. */
  private readonly codes: Uint8Array
  private repeatJudge?: RepeatJudge

  constructor(
    problem: Problem,
    language: Language,
    private readonly text: Labelled
  ) {
    super(problem, language, 'ignored', text.places.length / 2)
    const { straight } = text.grid
    this.length = text.places.length
    this.size = straight.size
    this.codes = Uint8Array.from(language.alphabet.encode(straight.spell(straight.places)))
  }

  gather(sources: Int32Array, cells: Uint8Array): void {
    const { places } = this.text
    const side = this.text.grid.labels.length
    for (let at = 0; at < cells.length; at++) {
      cells[at] = places[sources[2 * at]] * side + places[sources[2 * at + 1]]
    }
  }

  decipher(key: Key, plain: Uint8Array): number {
    const stages = unpack(key)
    const cells = this.cellsUnder(stages)
    for (let at = 0; at < plain.length; at++) plain[at] = stages.table[cells[at]]
    return plain.length
  }

  symbolsUnder(key: Key): string[] {
    return Array.from(this.cellsUnder(unpack(key)), (cell) => this.nameOf(cell))
  }

  keyCost(key: Key): number {
    const { columns, order } = unpack(key)
    const squareCost = arrangementCost(this.size, Math.min(this.size, this.language.letters.length))
    return bitsToCost(columns.keyBits(order)) + squareCost + this.numbersCost(key)
  }

  complete(wish?: Key): Key {
    return (
      wish ?? pack({ columns: COLUMNAR, order: COLUMNAR.firstKey, lettering: 0, table: this.codes })
    )
  }

  writeKey(key: Key): string {
    const stages = unpack(key)
    for (const form of [stages, ...this.transposed(stages)]) {
      const keyword = this.keywordOf(form)
      if (keyword) return `${this.hasDigits ? '6x6 ' : ''}${keyword} ${COLUMNAR.write(form.order)}`
    }
    const { characters } = this.language.alphabet
    const square = Array.from(stages.table, (code) => characters[code]).join('')
    return `${square.toUpperCase()} ${COLUMNAR.write(stages.order)}`
  }

  protected override judged(key: Key): Uint8Array {
    const plain = super.judged(key)
    return this.hasDigits ? plain.filter((code) => code < this.problem.codeCount) : plain
  }

  protected *plans(chain: ChainState): Task<Plan[]> {
    const effort = effortOf(chain)
    const found = yield* aside(chain, (hidden) => COLUMNAR.search(hidden, this.repeats, effort))
    const plan = { columns: COLUMNAR, order: cheapest(found).key, lettering: 0 }
    return [plan, mirrored(plan)]
  }

  /** The commonest cells are sought as letters, and the others take what is left. */
  protected letterTask(plan: Plan): LetterTask {
    const { codes, problem: outer } = this
    const cells = this.cellsUnder(plan)
    const counts = this.countsOf(cells)
    const letters = codes.filter((code) => code < outer.codeCount)
    const sought = [...counts.keys()]
      .filter((cell) => counts[cell] > 0)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, letters.length)
    const symbols = sought.map((cell) => this.nameOf(cell))
    const bare = slotsFor(
      outer,
      symbols,
      sought.map(() => -1)
    )
    const problem = {
      ...bare,
      cells: Int16Array.from(cells, (cell) => sought.indexOf(cell)),
      allowed: bare.allowed.map((_, index) => Number(letters.includes(index % bare.codeCount)))
    }
    return {
      family: unspaced,
      problem,
      keyOf: (table) =>
        Uint8Array.from(sought, (cell) =>
          letters.includes(table[cell]) ? table[cell] : UNASSIGNED
        ),
      tableOf(key) {
        const spare = [...codes].filter((code) => !key.includes(code))
        let next = 0
        return codes.map((_, cell) =>
          sought.includes(cell) ? key[sought.indexOf(cell)] : spare[next++]
        )
      }
    }
  }

  protected judgeUnder({ table }: Stages): Judge {
    const plain = new Uint8Array(Math.min(this.length / 2, JUDGED_LENGTH))
    const sources = new Int32Array(2 * plain.length)
    return {
      length: this.length,
      sources,
      work: WORK_PER_LETTER * plain.length,
      heat: LETTERED_HEAT,
      telling: this.repeats.telling,
      cost: () => {
        this.gather(sources, plain)
        for (let at = 0; at < plain.length; at++) plain[at] = table[plain[at]]
        return this.grams.cost(plain)
      }
    }
  }

  /** Tries each run of rare cells as a number. The text cannot say which digits, so all are offered. */
  protected *relatives(chain: ChainState, key: Key): Task<Key> {
    if (!this.hasDigits) return key
    const cells = this.cellsUnder(unpack(key))
    const counts = this.countsOf(cells)
    const digits = this.codes.filter((code) => code >= this.problem.codeCount)
    const isRare = (cell: number): boolean => counts[cell] <= MAX_DIGIT_SHARE * cells.length
    let best = key
    for (let start = 0; start < Math.min(cells.length, NUMBERED_LENGTH); start++) {
      const trial = best.slice()
      const { table } = unpack(trial)
      for (let at = start; at < cells.length && isRare(cells[at]); at++) {
        const unused = digits.find((digit) => counts[table.indexOf(digit)] === 0)
        if (unused && !digits.includes(table[cells[at]])) swapInto(table, cells[at], unused)
        if (chain.score(trial) < chain.score(best)) best = trial.slice()
        yield
      }
    }
    const stages = unpack(best)
    for (const turn of digits.keys()) {
      const table = stages.table.map((code) =>
        digits.includes(code) ? digits[(digits.indexOf(code) + turn) % digits.length] : code
      )
      chain.score(pack({ ...stages, table }))
    }
    return best
  }

  private get repeats(): RepeatJudge {
    return (this.repeatJudge ??= new RepeatJudge(this))
  }

  private get hasDigits(): boolean {
    return this.size > this.problem.codeCount
  }

  /** The commonest word whose square has every letter that the text shows in its cell. */
  private keywordOf(stages: Stages): string | undefined {
    const { straight } = this.text.grid
    const counts = this.countsOf(this.cellsUnder(stages))
    const wanted = Array.from(stages.table, (code, cell) =>
      counts[cell] > 0 ? straight.places[this.codes.indexOf(code)] : undefined
    )
    if (wanted.filter((place) => place !== undefined).length < LEAST_SHOWN) return undefined
    const word = wordsGiving(this.language, straight, wanted).at(0)
    return word && straight.spell(word.places)
  }

  /** At an even width, exchanging neighbouring columns and transposing the square gives the same cipher. */
  private transposed(stages: Stages): Stages[] {
    const { order, table } = stages
    const width = widthOf(order)
    const side = this.text.grid.labels.length
    if (width % 2 > 0) return []
    return [
      {
        ...stages,
        order: order.map((rank, column) => (column < width ? order[column ^ 1] : rank)),
        table: table.map((_, cell) => table[(cell % side) * side + Math.floor(cell / side)])
      }
    ]
  }

  private numbersCost(key: Key): number {
    if (!this.hasDigits) return 0
    const { codeCount } = this.problem
    return this.plainOf(key).reduce(
      (cost, code, at, plain) =>
        code < codeCount ? cost : cost + (plain[at - 1] >= codeCount ? DIGIT_COST : NUMBER_COST),
      0
    )
  }

  private cellsUnder({ columns, order }: Plan): Uint8Array {
    const cells = new Uint8Array(this.length / 2)
    this.gather(sourcesOf(columns, order, this.length), cells)
    return cells
  }

  private countsOf(cells: Uint8Array): Int32Array {
    const counts = new Int32Array(this.size)
    for (const cell of cells) counts[cell]++
    return counts
  }

  private nameOf(cell: number): string {
    const { labels } = this.text.grid
    return labels[Math.floor(cell / labels.length)] + labels[cell % labels.length]
  }
}
