import { bitsToCost } from '../model/language/cost'
import { UNASSIGNED } from '../model/language/gram-digits'
import type { Random } from '../random'
import type { BeamPlan } from './beam'
import { blankKey, type Key, type Problem } from './problem'

/** Among beams, a chain still anneals at one restart in this many, since the two fail differently. */
const ANNEAL_EVERY = 4
/** From this length annealing seldom fails, and takes every other turn. */
const LONG_TEXT_LENGTH = 120
/** The longer an unspaced text, the better annealing does. It goes first (length / this)² times. */
const ANNEALING_LENGTH = 35

/** The first beam's width is `scale` over the squared length, as a long text needs few hypotheses. */
const WIDTHS = {
  words: { scale: 100_000, least: 4 },
  ignored: { scale: 400_000, least: 50 }
}
const MAX_FIRST_WIDTH = 200
const MAX_WIDTH = 20_000
const WIDTH_GROWTH = 2
/** How far behind a hypothesis may fall, at first and at most. Each beam adds a bit. */
const FIRST_MARGIN_BITS = 20
const MAX_MARGIN_BITS = 28

const REREADING_WIDTH = 40
/** The least and the most of a key that a rereading keeps. */
const KEPT_SHARES = { least: 0.3, most: 0.7 }

/** The beam that a restart begins with, each wider than the last. Undefined if it anneals instead. */
export function openingBeam(problem: Problem, restarts: number): BeamPlan | undefined {
  const { spaces, cells } = problem
  if (spaces === 'enciphered') return undefined
  const hasWords = spaces === 'words'
  const turn = restarts - (hasWords ? 0 : Math.floor((cells.length / ANNEALING_LENGTH) ** 2))
  const every = cells.length < LONG_TEXT_LENGTH ? ANNEAL_EVERY : 2
  if (turn < 0 || turn % every === every - 1) return undefined

  const earlierBeams = turn - Math.floor(turn / every)
  const { scale, least } = WIDTHS[spaces]
  const firstWidth = Math.max(least, Math.min(MAX_FIRST_WIDTH, scale / cells.length ** 2))
  // A start inside the text is the longer shot, so it gets no more width than the beam before.
  const fromStart = hasWords || earlierBeams % 2 === 0
  const width = firstWidth * WIDTH_GROWTH ** (fromStart ? earlierBeams : earlierBeams - 1)
  return {
    width: Math.round(Math.min(MAX_WIDTH, width)),
    margin: bitsToCost(Math.min(MAX_MARGIN_BITS, FIRST_MARGIN_BITS + earlierBeams)),
    partial: blankKey(problem),
    fromStart
  }
}

/** A narrow beam that keeps a key's letters for one passage, and reads all the rest afresh. */
export function rereadingBeam(problem: Problem, key: Key, random: Random): BeamPlan {
  const { cells, slotCount } = problem
  const { least, most } = KEPT_SHARES
  const partial = blankKey(problem)
  let wanted = slotCount * (least + (most - least) * random.fraction())
  for (let at = random.below(cells.length); wanted >= 1; at = (at + 1) % cells.length) {
    if (cells[at] < 0 || partial[cells[at]] !== UNASSIGNED) continue
    partial[cells[at]] = key[cells[at]]
    wanted--
  }
  return {
    width: REREADING_WIDTH,
    margin: bitsToCost(FIRST_MARGIN_BITS),
    partial,
    fromStart: false
  }
}
