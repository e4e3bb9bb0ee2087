import type { ChainState, Finding, Task } from '../../sampling/chain-state'
import type { Key } from '../../scoring/problem'
import { GridBeam } from './grid-beam'
import { MAX_COLUMNS, widthOf } from './column-order'
import { CLIMBING, Columns } from './columns'
import { transpositionFamily } from './family'
import { GramJudge } from './gram-judge'
import type { Judge } from './transposition'

/** The partial keys that a beam keeps at the least effort, for each pair of columns. */
const BEAM_PER_PAIR = 0.25
/** The effort of the climb from a beam's best key. */
const CLIMBING_EFFORT = 0.25

const starts = new Int32Array(MAX_COLUMNS + 1)

/** Written in rows, and read by columns in the key's order. */
class Columnar extends Columns {
  trace(key: Key, length: number, sources: Int32Array): void {
    const width = widthOf(key)
    const height = (length / width) | 0
    const longCount = length - height * width
    for (let column = 0; column < width; column++) {
      starts[key[column] + 1] = column < longCount ? height + 1 : height
    }
    for (let rank = 1; rank < width; rank++) starts[rank] += starts[rank - 1]
    for (let column = 0; column < width; column++) {
      let source = starts[key[column]]
      for (let at = column; at < sources.length; at += width) sources[at] = source++
    }
  }

  /** A short last row makes every move shift other columns, which hinders annealing but no beam. */
  override *searchShape(
    chain: ChainState,
    judge: Judge,
    shape: Key,
    effort: number
  ): Task<Finding> {
    const width = widthOf(shape)
    if (!(judge instanceof GramJudge) || width >= judge.length)
      return yield* super.searchShape(chain, judge, shape, effort)
    const beam = new GridBeam(judge, width, Math.ceil(BEAM_PER_PAIR * effort * width ** 2))
    const key = yield* beam.search(chain, this)
    return yield* this.anneal(chain, judge, key, CLIMBING_EFFORT, CLIMBING)
  }
}

export const COLUMNAR = new Columnar(20)

export const columnar = transpositionFamily('Columnar', 7, COLUMNAR)
