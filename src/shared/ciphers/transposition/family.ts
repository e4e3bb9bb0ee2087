import { InputError } from '../../input-error'
import { upperCase } from '../../text/fold'
import { SOLE_VARIANT, type Cipher, type Family } from '../family'
import { fillerOn, inGroups, ringPlaces, spell } from '../ring'
import { Columns } from './columns'
import { isPlainlyWritten, misfit, readsAsItStands } from './evidence'
import { OrderSpace, WITH_SPACES } from './order-space'
import { moveBack, moveInto, type Transposition } from './transposition'

/** What a language's frequencies may cost a letter, over the text's own: in it, and perhaps in it. */
const FITTING_BITS = 0.08
const PLAUSIBLE_BITS = 0.3
/** Frequencies say little about fewer letters. */
const TELLING_LENGTH = 30

/** The characters that are moved, in capitals: the letters and the digits. */
function lettersOf(text: string, ring: string): string[] {
  return [...text].flatMap((character) =>
    /\d/.test(character) ? character : [...spell(ringPlaces(character, ring), ring)]
  )
}

function cipherOf(name: string, transposition: Transposition, text: string, ring: string): Cipher {
  const movesAll = text.toLowerCase().endsWith(WITH_SPACES)
  const order = movesAll ? text.slice(0, -WITH_SPACES.length) : text
  const { key, description } = transposition.read(order, ring)
  const unit = transposition.gridUnit?.(key) ?? 1
  return {
    description: `${name}, ${description}${movesAll ? `,${WITH_SPACES}` : ''}`,
    encipher(plaintext) {
      const items = movesAll
        ? [...plaintext.trim().replaceAll('\n', ' ')]
        : lettersOf(plaintext, ring)
      const filler = upperCase(ring[fillerOn(ring)])
      while (items.length % unit > 0) items.push(filler)
      const moved = moveInto(transposition, key, items).join('')
      return movesAll ? moved : inGroups(moved)
    },
    decipher(ciphertext) {
      const items = movesAll
        ? [...ciphertext.replaceAll('\n', '')]
        : Array.from(ciphertext.match(/[\p{L}\d]/gu) ?? [], upperCase)
      if (items.length % unit > 0) {
        throw new InputError(`The text's ${items.length} letters do not fill rows of ${unit}.`)
      }
      return moveBack(transposition, key, items).join('')
    },
    draw: (length) => transposition.draw(key, length)
  }
}

/** The family of ciphers that only move letters, in one way. */
export function transpositionFamily(
  name: string,
  priorBits: number,
  transposition: Transposition
): Family {
  return {
    name,
    priorBits,
    spaces: ['ignored', 'enciphered'],
    readsBy: 'position',
    sharesLetters: true,
    takes: transposition instanceof Columns ? ['keyword'] : [],
    tier(problem, language) {
      if (readsAsItStands(problem, language)) return 2
      const isTelling = problem.cells.length >= TELLING_LENGTH
      return isTelling && misfit(problem, language) <= FITTING_BITS ? 0 : 1
    },
    variants: (problem, language, isChosen) =>
      isPlainlyWritten(problem, language) &&
      (isChosen || misfit(problem, language) <= PLAUSIBLE_BITS)
        ? [SOLE_VARIANT]
        : [],
    keySpace: (problem, language) => new OrderSpace(problem, language, transposition),
    makeKey: (request) => transposition.make(request),
    withKey: (key, ring) => cipherOf(name, transposition, key, ring)
  }
}
