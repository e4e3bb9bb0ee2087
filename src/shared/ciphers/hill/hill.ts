import { InputError } from '../../input-error'
import { ringOf } from '../../model/language/languages'
import { sequenceOf } from '../../scoring/problem'
import { SOLE_VARIANT, type Family, type KeyDrawing } from '../family'
import { badKey, keyLetters, keyNumbers } from '../key-text'
import { mayBeFlattened } from '../periodic/likely-periods'
import { fillerOn, inGroups, isOnRing, ringPlaces, spell } from '../ring'
import { HillSpace, ORDERS, ordersFor } from './hill-space'
import { inverseOf, multiply, orderOf, type Matrix } from './matrix'

/** From this length the true rows stand out, and the whole search takes a few milliseconds. */
const QUICK_LENGTH = 200
/** A new puzzle may get a 3 × 3 matrix from this length, at which one can be found. */
const WIDE_LENGTH = 120
const KEY_FORM = 'HILL or 7 8 11 11, with 4 or 9 letters or numbers'

function readMatrix(key: string, ring: string): Matrix {
  const entries = /\d/.test(key)
    ? keyNumbers(key, KEY_FORM, 1, Infinity)
    : keyLetters(key, KEY_FORM, ring)
  if (!ORDERS.includes(orderOf(entries))) throw badKey(key, KEY_FORM)
  return Uint8Array.from(entries, (entry) => entry % ring.length)
}

function rowsOf(matrix: Matrix): string[][] {
  const order = orderOf(matrix)
  return Array.from({ length: order }, (_, row) =>
    Array.from(matrix.subarray(row * order, (row + 1) * order), String)
  )
}

function spellProduct(matrix: Matrix, places: readonly number[], ring: string): string {
  const product = new Uint8Array(places.length)
  multiply(matrix, Uint8Array.from(places), ring.length, product)
  return spell(product, ring)
}

export const hill: Family = {
  name: 'Hill',
  priorBits: 10,
  spaces: ['words', 'ignored'],
  readsBy: 'position',
  sharesLetters: true,
  takes: ['keyword'],
  tier: ({ cells }) => (cells.length < QUICK_LENGTH ? 3 : 1),
  variants(problem, { letters }, isChosen) {
    if (!isOnRing(problem, ringOf(letters).length)) return []
    const { length } = sequenceOf(problem)
    const isLikely = ordersFor(length).length > 0 && mayBeFlattened(problem)
    return (isChosen || isLikely) && length > 1 ? [SOLE_VARIANT] : []
  },
  keySpace: (problem, language) => new HillSpace(problem, language),
  makeKey({ plaintext, keyword, ring, random }) {
    if (keyword) return keyword.toUpperCase()
    const order = ORDERS[plaintext.length < WIDE_LENGTH ? 0 : random.below(ORDERS.length)]
    for (;;) {
      const matrix = new Uint8Array(order ** 2).map(() => random.below(ring.length))
      if (inverseOf(matrix, ring.length)) return matrix.join(' ')
    }
  },
  withKey(key, ring) {
    const matrix = readMatrix(key, ring)
    const inverse = inverseOf(matrix, ring.length)
    if (!inverse) {
      throw new InputError(
        `The matrix ${key} has no inverse modulo ${ring.length}, so nobody could decipher the text.`
      )
    }
    const order = orderOf(matrix)
    const numbers = rowsOf(matrix)
      .map((row) => row.join(' '))
      .join(' / ')
    const named = /\d/.test(key) ? `matrix ${numbers}` : `key ${spell(matrix, ring)}`
    return {
      description: `Hill ${order}×${order}, ${named}`,
      encipher(plaintext) {
        const places = ringPlaces(plaintext, ring)
        while (places.length % order > 0) places.push(fillerOn(ring))
        return inGroups(spellProduct(matrix, places, ring))
      },
      decipher: (ciphertext) => spellProduct(inverse, ringPlaces(ciphertext, ring), ring),
      draw: (): KeyDrawing[] => [
        { title: 'Matrix', rows: rowsOf(matrix) },
        { title: 'Inverse', rows: rowsOf(inverse) }
      ]
    }
  }
}
