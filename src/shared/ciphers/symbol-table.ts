import { InputError } from '../input-error'
import type { Random } from '../random'
import type { Key, Problem } from '../scoring/problem'
import { quote, readClueWords } from '../text/clue-grammar'
import { foldInto, upperCase } from '../text/fold'
import { possibleSplits } from '../text/guess-splits'
import { readCiphertext } from '../text/read'
import { renderPlaintext } from '../text/render'
import type { Ciphertext, Split } from '../text/split'
import { graphemes } from '../text/symbol-pattern'
import type { Cipher } from './family'
import { badKey } from './key-text'
import { inGroups } from './ring'

/** A key that simply lists the letter of each symbol. */
export type KeyTable = ReadonlyMap<string, string>

/** Stands for a letter or symbol that a key lacks. */
export const UNKNOWN = '_'

const TABLE_FORM = 'QWERTYUIOPASDFGHJKLZXCVBNM, or Q=a W=b E=c'

export function tableOf(key: Key, { symbols }: Problem, characters: readonly string[]): KeyTable {
  return new Map(symbols.map((symbol, slot) => [symbol, characters[key[slot]]]))
}

/** The cipher alphabet under the plain one where both are the ring, and otherwise a list of pairs. */
export function writeTable(table: KeyTable, ring: string): string {
  const symbolOf = new Map(Array.from(table, ([symbol, letter]) => [letter, symbol]))
  const letters = [...ring]
  const capitals = letters.map(upperCase)
  const isAlphabet =
    symbolOf.size === table.size &&
    [...table].every(([symbol, letter]) => capitals.includes(symbol) && letters.includes(letter))
  return isAlphabet
    ? letters.map((letter) => symbolOf.get(letter) ?? UNKNOWN).join('')
    : Array.from(table, ([symbol, letter]) => `${quote(symbol)}=${quote(letter)}`).join(' ')
}

export function readTable(key: string, ring: string): KeyTable {
  const pairs = key.includes('=')
    ? readClueWords(key).map(({ left, right }) => [left, right.toLowerCase()] as const)
    : graphemes(key.replace(/\s/g, '')).map((symbol, at) => [upperCase(symbol), ring[at]] as const)
  if (!key.includes('=') && pairs.length !== ring.length) throw badKey(key, TABLE_FORM)
  const table = new Map<string, string>()
  for (const [symbol, letter] of pairs) {
    if (symbol === UNKNOWN && !key.includes('=')) continue
    if (table.has(symbol)) throw new InputError(`The key has ${quote(symbol)} twice.`)
    table.set(symbol, letter)
  }
  return table
}

/** For each letter, its symbols. */
export function handsOf(table: KeyTable): Map<string, string[]> {
  const hands = new Map<string, string[]>()
  for (const [symbol, letter] of table) hands.set(letter, [...(hands.get(letter) ?? []), symbol])
  return hands
}

/** The text under whichever split has the most of the table's symbols. */
function readFor(table: KeyTable, text: string, spaces: readonly Split['spaces'][]): Ciphertext {
  let best: Ciphertext | undefined
  let bestCover = -Infinity
  for (const split of [...possibleSplits(text)].flat()) {
    if (!spaces.includes(split.spaces)) continue
    const ciphertext = readCiphertext(text, split)
    const worth = ciphertext.symbols.map((symbol) => (table.has(symbol) ? symbol.length : 0))
    const cover = ciphertext.sequence.reduce((sum, symbol) => sum + worth[symbol], 0)
    if (cover > bestCover) [best, bestCover] = [ciphertext, cover]
  }
  if (!best) throw new InputError('The text has no symbols to decipher.')
  return best
}

/** How each treatment of spaces lays out a plaintext, given the symbols for each of its characters. */
const WRITERS: Readonly<
  Record<Split['spaces'], (text: string, hide: (text: string) => string[], gap: string) => string>
> = {
  words: (text, hide, gap) =>
    text.replace(/\p{L}+/gu, (word) =>
      Array.from(word, (character) => {
        const hidden = hide(character).join(gap && '-') || character
        return character === character.toLowerCase() ? hidden.toLowerCase() : hidden
      }).join(gap && '-')
    ),
  ignored: (text, hide, gap) => (gap ? hide(text).join(gap) : inGroups(hide(text).join(''))),
  enciphered: (text, hide, gap) => {
    const [space] = hide(' ')
    const words = text.split(/[\s—–]+/).map((word) => hide(word).join(gap))
    return words.filter(Boolean).join(`${gap}${space}${gap}`)
  }
}

/** @param spaces The treatments that its family has. It enciphers with the first. */
export function tableCipher(
  description: string,
  table: KeyTable,
  spaces: readonly Split['spaces'][]
): Cipher {
  return {
    description,
    encipher(plaintext: string, random: Random) {
      const hands = handsOf(table)
      const letters = [...hands.keys()].join('')
      const hide = (text: string): string[] =>
        [...text].flatMap((character) =>
          [...foldInto(letters, character)].flatMap((letter) => {
            const hand = hands.get(letter)
            if (hand) return hand[random.below(hand.length)]
            return /[a-z]/.test(letter) && /[a-z]/.test(letters) ? UNKNOWN : []
          })
        )
      const areLong = [...table.keys()].some((symbol) => graphemes(symbol).length > 1)
      return WRITERS[spaces[0]](plaintext, hide, areLong ? ' ' : '')
    },
    decipher(text) {
      const ciphertext = readFor(table, text, spaces)
      const letters = ciphertext.symbols.map((symbol) => table.get(symbol) ?? UNKNOWN)
      return renderPlaintext(ciphertext, (position) => letters[ciphertext.sequence[position]])
    }
  }
}
