import { bitsToCost } from '../../model/language/cost'
import { GRAM_ORDER } from '../../model/language/gram-table'
import type { Language } from '../../model/language/language'
import { LATIN } from '../../model/language/languages'
import { UnspacedScorer } from '../../scoring/words/unspaced-scorer'
import { FILLERS } from '../ring'

const [I, J] = Array.from('ij', (letter) => LATIN.indexOf(letter))

/** Where the 4-grams prefer one spelling by less than this, the word model is asked. */
const CLEAR_COST = bitsToCost(9)
/** It reads this far on each side. */
const WORD_REACH = 14
/** A change must save this much, since a shorter text is cheaper anyway. */
const CHANGE_COST = bitsToCost(2)

/** Where a cipher puts fillers: nowhere, at the end to make up a pair, or also inside a doubled pair. */
export type Filling = 'none' | 'end' | 'doubles'

export interface Restored {
  /** The plaintext as it was before the cipher's rules changed it. */
  readonly letters: Uint8Array
  /** The positions that were changed, with what they had: nothing, for a filler. */
  readonly originals: Map<number, string>
}

function mayBeFiller(plain: Uint8Array, at: number, filling: Filling): boolean {
  if (filling === 'none' || at % 2 === 0 || !FILLERS.includes(LATIN[plain[at]])) return false
  return at === plain.length - 1 || (filling === 'doubles' && plain[at - 1] === plain[at + 1])
}

/** Takes out a square's fillers and puts J back, wherever that reads better: the X of EXECUTE stays. */
export function restore(plain: Uint8Array, language: Language, filling: Filling): Restored {
  const letters: number[] = []
  const originals = new Map<number, string>()
  const readsBetter = (at: number, replacement: number[]): boolean => {
    const saving = (reach: number, cost: (text: Uint8Array) => number): number => {
      const costWith = (middle: number[]): number =>
        cost(
          new Uint8Array(
            letters.slice(-reach).concat(middle, ...plain.subarray(at + 1, at + 1 + reach))
          )
        )
      return costWith([plain[at]]) - costWith(replacement) - CHANGE_COST
    }
    const byLetters = saving(GRAM_ORDER - 1, (text) => language.unspaced.cost(text))
    if (Math.abs(byLetters) > CLEAR_COST) return byLetters > 0
    return saving(WORD_REACH, (text) => new UnspacedScorer(language).cost(text)) > 0
  }
  for (let at = 0; at < plain.length; at++) {
    if (mayBeFiller(plain, at, filling) && readsBetter(at, [])) {
      originals.set(at, '')
    } else if (plain[at] === I && readsBetter(at, [J])) {
      originals.set(at, LATIN[J])
      letters.push(J)
    } else {
      letters.push(plain[at])
    }
  }
  return { letters: new Uint8Array(letters), originals }
}
