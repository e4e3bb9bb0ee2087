import { bitsToCost } from '../../model/language/cost'
import { UNASSIGNED } from '../../model/language/gram-digits'
import type { Language } from '../../model/language/language'
import { SPACINGS } from '../../scoring/spacing'
import type { Stretch } from '../../text/spans'
import type { Ciphertext } from '../../text/split'
import { withoutFlags } from '../../text/flags'
import type { PlainModel, PlainSide } from '../hypotheses/plain-model'
import { plainOf, type Board } from './board'
import { letterSpellings } from './spell-out'

/** A name or a foreign word can be this much dearer than noise at each letter, but no more. */
const MAX_LOSS = bitsToCost(4)
/** A long phrase could gain more than a byte holds. */
const MAX_GAIN = bitsToCost(15)
/** For each end of a stretch that lies inside the text. Twice this outweighs any run of odd names. */
const BOUNDARY_COST = bitsToCost(26)
/** For an end that is the text's own, where a heading or a signature is likely. */
const EDGE_COST = bitsToCost(4)
/** What a wrong key gives is about as dear as random letters, with the odd space. */
const NOISE_COST = { letter: bitsToCost(4.6), space: bitsToCost(2.4) }
/** A symbol that a key has no letter for counts against it. */
const UNKNOWN_LOSS = bitsToCost(2)

/** At each position, how much dearer its letter is as language than as noise. */
export function lossesOf(
  plain: Uint8Array,
  ciphertext: Ciphertext,
  language: Language,
  side: PlainSide
): Int8Array {
  const { starts, ends, separator, split } = ciphertext
  const grams = SPACINGS[split.spaces].grams(language)
  const { costs, radix, digitOf } = grams
  const losses = new Int8Array(plain.length)
  let context = grams.blank
  const costOf = (code: number): number => {
    const index = context * radix + digitOf[code]
    context = grams.contextAfter(index)
    return costs[index]
  }
  const longestInsideGap = split.spaces === 'words' ? separator.length : Infinity
  const lossOf = (code: number): number =>
    costOf(code) + (code === UNASSIGNED ? UNKNOWN_LOSS : -NOISE_COST.letter)
  const spellings = side.phrases && letterSpellings(side)
  for (let at = 0; at < plain.length; at++) {
    let loss =
      spellings?.at(plain[at])?.reduce((sum, letter) => sum + lossOf(letter), 0) ??
      lossOf(plain[at])
    if (at + 1 < starts.length && starts[at + 1] - ends[at] > longestInsideGap)
      loss += costOf(language.alphabet.space) - NOISE_COST.space
    losses[at] = Math.max(-MAX_GAIN, Math.min(MAX_LOSS, loss))
  }
  return losses
}

/**
 * The stretches of a plaintext that are noise and no language: the likeliest path through those two
 * states, by the Viterbi algorithm, in one pass of the letter model.
 */
export function unreadStretches(losses: Int8Array, ciphertext: Ciphertext): Stretch[] {
  // The best path that ends in noise, less the best that ends in language, and where its noise began.
  let noiseLead = EDGE_COST
  let noiseStart = 0
  const stretches: Stretch[] = []
  const close = (end: number): void => {
    if (stretches.at(-1)?.start === noiseStart) stretches.pop()
    stretches.push({ start: noiseStart, end })
  }
  for (let at = 0; at < losses.length; at++) {
    if (noiseLead > BOUNDARY_COST) [noiseLead, noiseStart] = [BOUNDARY_COST, at]
    else if (noiseLead < -BOUNDARY_COST) {
      noiseLead = -BOUNDARY_COST
      close(at)
    }
    noiseLead -= losses[at]
  }
  if (noiseLead < -EDGE_COST) close(losses.length)
  return withoutFlags(stretches, ciphertext)
}

/** The same for a board. A bare matrix knows too little to tell. */
export function unreadOn(board: Board, { language, side }: PlainModel): Stretch[] {
  return language
    ? unreadStretches(lossesOf(plainOf(board), board.ciphertext, language, side), board.ciphertext)
    : []
}
