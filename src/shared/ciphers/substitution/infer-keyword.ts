import { LANGUAGES } from '../../model/language/languages'
import { upperCase } from '../../text/fold'

/** A cipher symbol and the plain letter that it stands for. */
export interface KeyPair {
  readonly symbol: string
  readonly letter: string
}

export interface Keyword {
  /** K1 keys the plain alphabet, and K2 the cipher alphabet. */
  readonly type: 'K1' | 'K2'
  /** In capitals, without repeated letters, and with `?` where the key leaves a letter open. */
  readonly keyword: string
  /** How far along the straight alphabet the keyword starts. */
  readonly shift: number
  /** The pairs that the key lacked and the keyword settles. Symbols are in capitals. */
  readonly filled: readonly KeyPair[]
}

/** A random key reaches these odds with a chance of at most their inverse (Markov's inequality). */
const MIN_ODDS = 1e6
/** Anything shorter is a Caesar shift with a letter or two out of place. */
const MIN_KEYWORD_LENGTH = 3
const MAX_KEYWORD_LENGTH = 16
/** A blank is filled only with a letter that is at least this likely. */
const MIN_FILL_PROBABILITY = 0.8
const BLANK = -1

/** Blank cells that take letters in alphabetical order. The letters left over are in the keyword. */
interface Gap {
  readonly cells: readonly number[]
  readonly letters: readonly number[]
}

/** One way to read a row of cells: a keyword at `shift`, then the rest of the alphabet in order. */
interface Placing {
  readonly shift: number
  readonly keywordCells: readonly number[]
  readonly keywordBlanks: readonly number[]
  readonly gaps: readonly Gap[]
  /** The chance that a random keyword of this length and shift gives the row's known cells. */
  readonly likelihood: number
}

/** The number of ways to draw `drawn` of `total` things in order. */
function arrangements(total: number, drawn: number): number {
  let ways = 1
  for (let taken = 0; taken < drawn; taken++) ways *= Math.max(0, total - taken)
  return ways
}

function combinations(total: number, drawn: number): number {
  return arrangements(total, drawn) / arrangements(drawn, drawn)
}

/** @param unused The letters that the row lacks. */
function fitPlacing(
  row: readonly number[],
  unused: readonly number[],
  shift: number,
  length: number
): Placing | undefined {
  const cells = row.map((_, offset) => (shift + offset) % row.length)
  const gaps: Gap[] = []
  let blanks: number[] = []
  let previous = -1
  // A letter past the end of the alphabet closes the last gap.
  for (const cell of [...cells.slice(length), row.length]) {
    const known = cell < row.length ? row[cell] : row.length
    if (known === BLANK) {
      blanks.push(cell)
      continue
    }
    const letters = unused.filter((letter) => letter > previous && letter < known)
    if (letters.length < blanks.length) return undefined
    gaps.push({ cells: blanks, letters })
    blanks = []
    previous = known
  }

  const keywordCells = cells.slice(0, length)
  const keywordBlanks = keywordCells.filter((cell) => row[cell] === BLANK)
  const completions = gaps.reduce(
    (ways, gap) => ways * combinations(gap.letters.length, gap.cells.length),
    arrangements(keywordBlanks.length, keywordBlanks.length)
  )
  const likelihood = completions / arrangements(row.length, length)
  return { shift, keywordCells, keywordBlanks, gaps, likelihood }
}

/** How long a keyword at a shift must be, for the known letters after it to rise. */
function shortestKeyword(row: readonly number[], shift: number): number {
  let next = Infinity
  for (let offset = row.length - 1; offset >= 0; offset--) {
    const known = row[(shift + offset) % row.length]
    if (known > next) return offset + 1
    if (known !== BLANK) next = known
  }
  return 0
}

function fitPlacings(row: readonly number[]): Placing[] {
  const unused = [...row.keys()].filter((letter) => !row.includes(letter))
  const shortest = row.map((_, shift) => shortestKeyword(row, shift))
  const lengths = [...Array(MAX_KEYWORD_LENGTH + 1).keys()].filter((length) => length < row.length)
  return lengths.flatMap((length) =>
    shortest.flatMap((least, shift) =>
      length < least ? [] : (fitPlacing(row, unused, shift, length) ?? [])
    )
  )
}

function totalLikelihood(placings: readonly Placing[]): number {
  return placings.reduce((total, placing) => total + placing.likelihood, 0)
}

/** The row with each blank filled where the placings, weighted by likelihood, agree on its letter. */
function fillRow(row: readonly number[], placings: readonly Placing[]): number[] {
  const weights = row.map(() => new Float64Array(row.length))
  for (const { gaps, keywordBlanks, likelihood } of placings) {
    for (const { cells, letters } of gaps) {
      const perWay = likelihood / combinations(letters.length, cells.length)
      const leftOver = likelihood * (1 - cells.length / letters.length)
      letters.forEach((letter, rank) => {
        cells.forEach((cell, place) => {
          const after = combinations(letters.length - rank - 1, cells.length - place - 1)
          weights[cell][letter] += perWay * combinations(rank, place) * after
        })
        for (const cell of keywordBlanks) weights[cell][letter] += leftOver / keywordBlanks.length
      })
    }
  }
  const enough = MIN_FILL_PROBABILITY * totalLikelihood(placings)
  return row.map((known, cell) =>
    known === BLANK ? weights[cell].findIndex((weight) => weight >= enough) : known
  )
}

/** Each type's keyed alphabet under the straight one, unless the key is no part of a permutation. */
function toRows(key: readonly KeyPair[], letters: string[]): Map<Keyword['type'], number[]> {
  const plainOf = letters.map(() => BLANK)
  const cipherOf = letters.map(() => BLANK)
  for (const { symbol, letter } of key) {
    const cipher = letters.indexOf(symbol.toLowerCase())
    const plain = letters.indexOf(letter)
    if (plainOf[cipher] !== BLANK || cipherOf[plain] !== BLANK) return new Map()
    plainOf[cipher] = plain
    cipherOf[plain] = cipher
  }
  return new Map([
    ['K1', plainOf],
    ['K2', cipherOf]
  ])
}

/**
 * Finds the keyword behind a key, as the American Cryptogram Association makes them. The key may
 * lack letters, but one wrong pair can hide the keyword, so pass only those that are sure.
 * Of keywords that give one alphabet, as ZEBR and ZEBRA do, the shortest is named.
 */
export function inferKeyword(
  key: readonly KeyPair[],
  alphabet: Iterable<string> = LANGUAGES.en.letters
): Keyword | undefined {
  const letters = [...alphabet]
  const found = [...toRows(key, letters)]
    .map(([type, row]) => ({ type, row, placings: fitPlacings(row) }))
    .sort((first, second) => totalLikelihood(second.placings) - totalLikelihood(first.placings))
  if (found.length === 0) return undefined

  const [{ type, row, placings }] = found
  const hypotheses = found.length * letters.length * (MAX_KEYWORD_LENGTH + 1)
  const odds = (totalLikelihood(placings) / hypotheses) * arrangements(letters.length, key.length)
  if (odds < MIN_ODDS) return undefined

  const best = placings.reduce((leader, next) =>
    next.likelihood > leader.likelihood ? next : leader
  )
  if (best.keywordCells.length < MIN_KEYWORD_LENGTH) return undefined

  const full = fillRow(row, placings)
  const filled = full.flatMap((keyed, cell) => {
    if (keyed === row[cell]) return []
    const [cipher, plain] = type === 'K1' ? [cell, keyed] : [keyed, cell]
    return { symbol: upperCase(letters[cipher]), letter: letters[plain] }
  })
  const keyword = best.keywordCells.map((cell) =>
    full[cell] === BLANK ? '?' : upperCase(letters[full[cell]])
  )
  return { type, keyword: keyword.join(''), shift: best.shift, filled }
}
