import { ringOf } from '../../../model/language/languages'
import { sequenceOf } from '../../../scoring/problem'
import { SOLE_VARIANT, type Family } from '../../family'
import { badKey, keyLetters } from '../../key-text'
import { invert, StraightAlphabet } from '../../keywords/straight-alphabet'
import { isOnRing, spell } from '../../ring'
import { Tableau } from '../../shift/tableau'
import { mayBeFlattened } from '../likely-periods'
import { inTurn } from '../periodic'
import { makeKeyLetters, readKeyLetters, vigenereTableau } from '../rules'
import { MAX_PERIOD, periodsByCoincidence } from './periods'
import { keyWith, TYPES } from './quagmire-key'
import { QuagmireSpace } from './quagmire-space'

const KEY_FORM = 'III AUTOMOBILE HIGHWAY, or IV SENSORY PERCEPTION EXTRA under S'
/** A blind search needs this many letters, and some evidence for a period. */
const LEAST_LENGTH = 50

export const quagmire: Family = {
  name: 'Quagmire',
  priorBits: 9,
  spaces: ['words', 'ignored'],
  readsBy: 'position',
  sharesLetters: true,
  takes: ['keyword'],
  tier: () => 3,
  variants(problem, language, isChosen) {
    const { length: size } = ringOf(language.letters)
    if (!isOnRing(problem, size)) return []
    const letters = new Uint8Array(sequenceOf(problem).map((slot) => problem.ownCodes[slot]))
    const best = periodsByCoincidence(letters, size).at(0)
    if (!best) return []
    const isLikely = letters.length >= LEAST_LENGTH && best.bits > 0 && mayBeFlattened(problem)
    return isChosen || isLikely ? [SOLE_VARIANT] : []
  },
  keySpace: (problem, language) => new QuagmireSpace(problem, language),
  makeKey(request) {
    const tableau = vigenereTableau(request.ring.length)
    const letters = (): string => makeKeyLetters({ ...request, keyword: undefined }, tableau)
    // A keyword's repeats change nothing, so a random one has none.
    const keyword = request.keyword
      ? request.keyword.toUpperCase()
      : [...new Set(letters())].join('')
    return `III ${keyword} ${letters()}`
  },
  withKey(key, ring) {
    const [head, under = ring[0]] = key.split(/\s+under\s+(?=\S+$)/i)
    const [numeral, ...words] = head.toUpperCase().split(/\s+/)
    const type = TYPES.find((each) => each === numeral)
    if (!type || words.length !== (type === 'IV' ? 3 : 2) || under.length > 1)
      throw badKey(key, KEY_FORM)
    const straight = new StraightAlphabet(ring)
    const keywords = words.slice(0, -1)
    const keyed = keywords.map((word) => straight.keyed(keyLetters(word, KEY_FORM, ring)))
    const plain = type === 'II' ? straight.places : keyed[0]
    const cipher = type === 'I' ? straight.places : keyed[keyed.length - 1]
    const indicator = readKeyLetters(words[words.length - 1], KEY_FORM, ring, MAX_PERIOD)
    const [letter] = keyLetters(under, KEY_FORM, ring)
    const rows = [...keyWith(plain, cipher, indicator, letter).shifts]
    const { size } = straight
    const places = invert(plain, new Uint8Array(size))
    const tableau = new Tableau(size, size, (place, row) => cipher[(places[place] + row) % size])
    const spelled = spell(indicator, ring)
    const noun = keywords.some(({ length }) => length === size) ? 'alphabet' : 'keyword'
    const named = `${noun}${type === 'IV' ? 's' : ''} ${keywords.join(' and ')}`
    return {
      description: `Quagmire ${type}, ${named}, indicator ${spelled} under ${spell([letter], ring)}`,
      keyword: noun === 'keyword' ? keywords.join(' ') : undefined,
      ...inTurn(tableau, ring, rows),
      draw: () => [tableau.draw(ring, rows, [...spelled], [...plain])]
    }
  }
}
