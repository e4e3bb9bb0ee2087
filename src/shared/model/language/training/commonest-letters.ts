import { withoutAccents } from '../../../text/fold'
import { LATIN } from '../languages'
import { MAX_LETTERS } from '../plain-alphabet'

/** A rarer accented letter is from a loan word, and is better folded into its base. */
const MIN_ACCENTED_SHARE = 0.001

/** A text's letters, in code point order. One in Latin script gets all of a–z, used or not. */
export function commonestLetters(text: string): string {
  const counts = new Map<string, number>()
  let total = 0
  for (const [letter] of text.toLowerCase().matchAll(/\p{L}/gu)) {
    if (letter.length > 1) continue
    counts.set(letter, (counts.get(letter) ?? 0) + 1)
    total++
  }
  const byCount = [...counts]
    .filter(
      ([letter, count]) => count >= total * MIN_ACCENTED_SHARE || withoutAccents(letter) === letter
    )
    .sort((a, b) => b[1] - a[1])
    .map(([letter]) => letter)
  const letters = new Set(LATIN.includes(byCount[0]) ? [...LATIN, ...byCount] : byCount)
  return [...letters].slice(0, MAX_LETTERS).sort().join('')
}
