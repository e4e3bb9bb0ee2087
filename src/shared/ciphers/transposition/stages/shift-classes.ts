import type { Language } from '../../../model/language/language'
import { sequenceOf, type Problem } from '../../../scoring/problem'
import { frequencyBits, frequencySums, type Columns as Classes } from '../../periodic/columns'
import { vigenereTableau } from '../../periodic/rules'
import { placesOn, wheelsOf } from '../../shift/wheel'

/** Frequencies cannot choose a shift for fewer letters. */
const MIN_CLASS_LENGTH = 5
/** Enough letters to compare groupings by. */
const SAMPLE_LENGTH = 1000
const RUN_LENGTH = 20
/** A key of 11 letters under blocks of 12 comes round after this many. */
const MAX_CYCLE = 132
const MAX_COLUMN_CYCLE = 15
const MAX_WIDTH = 20
const WORK_PER_LETTER = 4

/**
 * A guess at which letters of a transposed Vigenère share a shift: those that lie a cycle apart,
 * within one of some equal stretches. Those are the columns, if a columnar came last.
 */
export interface Grouping {
  readonly stretches: number
  readonly cycle: number
  /** What it saves over noise, by letter frequencies alone. */
  readonly savedBits: number
}

/** Finds the shifts of a text whose order is not known, since frequencies do not depend on it. */
export class ShiftClasses {
  private readonly codes: Uint8Array
  private readonly rowCount: number
  private readonly starts: Int32Array

  constructor(
    problem: Problem,
    private readonly language: Language
  ) {
    const [wheel] = wheelsOf(language)
    const places = placesOn(wheel, problem)
    this.rowCount = wheel.ring.length
    this.codes = vigenereTableau(this.rowCount).codesOn(wheel)
    const slots = sequenceOf(problem)
    this.starts = Int32Array.from(slots, (slot) => places[slot] * this.rowCount)
  }

  /** The work of judging one grouping. */
  get work(): number {
    return WORK_PER_LETTER * Math.min(SAMPLE_LENGTH, this.starts.length)
  }

  /** Every grouping that leaves enough letters in each class. */
  *groupings(): Generator<Grouping> {
    const mostClasses = Math.min(SAMPLE_LENGTH, this.starts.length) / MIN_CLASS_LENGTH
    for (let stretches = 1; stretches <= MAX_WIDTH; stretches++) {
      const longest = Math.min(
        stretches > 1 ? MAX_COLUMN_CYCLE : MAX_CYCLE,
        mostClasses / stretches
      )
      for (let cycle = 1; cycle <= longest; cycle++) yield this.grouping(stretches, cycle)
    }
  }

  grouping(stretches: number, cycle: number): Grouping {
    const classes = this.classes(stretches, cycle, SAMPLE_LENGTH)
    const noiseBits = classes.cells.length * Math.log2(this.rowCount)
    return {
      stretches,
      cycle,
      savedBits: noiseBits - frequencyBits(classes, this.language.unspaced)
    }
  }

  /** The ciphertext with each class's likeliest shift undone. */
  lettersUnder({ stretches, cycle }: Grouping): Uint8Array {
    const { rowCount, codes } = this
    const classes = this.classes(stretches, cycle, Infinity)
    const sums = frequencySums(classes, this.language.unspaced)
    const rows = Array.from({ length: classes.period }, (_, index) => {
      const costs = sums.subarray(index * rowCount, (index + 1) * rowCount)
      return costs.indexOf(Math.min(...costs))
    })
    return Uint8Array.from(classes.starts, (start, at) => codes[start + rows[classes.cells[at]]])
  }

  /** @param most How many letters to take, in runs that are spread over the whole text. */
  private classes(stretches: number, cycle: number, most: number): Classes {
    const { codes, rowCount } = this
    const { length } = this.starts
    const cells = new Int16Array(Math.min(length, most))
    const starts = new Int32Array(cells.length)
    const skipped = (length - cells.length) / Math.ceil(cells.length / RUN_LENGTH)
    for (let taken = 0; taken < cells.length; taken++) {
      const at = taken + Math.floor(Math.floor(taken / RUN_LENGTH) * skipped)
      cells[taken] = Math.floor(((at + 0.5) * stretches) / length) * cycle + (at % cycle)
      starts[taken] = this.starts[at]
    }
    return { period: stretches * cycle, rowCount, cells, codes, starts }
  }
}
