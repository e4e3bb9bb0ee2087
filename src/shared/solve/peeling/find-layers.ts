import type { Step } from '../../ciphers/recipe'
import type { Language } from '../../model/language/language'
import { countingBits } from '../../scoring/counting'
import { flagsIn } from '../../text/flags'
import { LAYER_IDS, LAYERS, MAX_LAYERS, type LayerId } from '../../text/layers/layers'
import { encipheredText, type Span, type Stretch } from '../../text/spans'
import { countMatches } from '../../text/symbol-pattern'
import { innerLayer, peelOff, plainest, unpeeled, type Peel, type PlainPeel } from './peel'

/** Layers that save this much on their own leave no need to try a cipher. */
export const OUTRIGHT_BITS = 30

const TITLE = /^.{1,200}?(?::(?= )|(?=\n))/
const SAMPLE_LENGTH = 600
/** Steps that fit any text are tried on one up to this long. */
const MAX_BLIND_LENGTH = 50_000
/** A shorter text may come out of a code by chance, and could hide no cipher that can be solved. */
const MIN_CIPHER_LENGTH = 8
const MAX_PEELS = 2
/** A peel that is this much dearer than the best is the same text under a wrong code. */
const RIVAL_SHARE = 1.1
/** Writing has fewer odd signs than this, and more distinct letters. */
const ODD_SHARE = 0.03
const MIN_ALPHABET = 14
const MIN_SHORT_WORDS = 4
const CODE_SIGN = /[^a-zA-Z\d\s.,;:!?'"()‘’“”–—…-]|[a-z][A-Z]/
const ODD_SIGN = /[^a-z\s'"(\x80-\uffff-][a-z]|[#-&*+<=>@[-`{-~]|[a-z]\d/gi

const stepsOf = (ids: readonly LayerId[]): Step[] => ids.map((layer) => ({ layer, key: '' }))
const CODES = stepsOf(LAYER_IDS.filter((id) => LAYERS[id].nature !== 'blind'))
const BLIND_STEPS = stepsOf(LAYER_IDS.filter((id) => LAYERS[id].nature === 'blind'))
const SHIFTS: Step[] = [
  { kind: 'atbash', key: '' },
  ...Array.from({ length: 25 }, (_, index): Step => ({ kind: 'caesar', key: String(index + 1) }))
]

/** What lies under a span's codes. */
export interface Peeling {
  /** The plaintext, if that is all there is. */
  readonly plain?: PlainPeel
  /** The texts that may still be a cipher, likeliest first. */
  readonly peels: readonly Peel[]
}

function sampleOf({ span }: Peel): string {
  return encipheredText(span).slice(0, SAMPLE_LENGTH)
}

function distinctLetters(sample: string): number {
  return new Set(sample.match(/[a-z]/gi)).size
}

/** Whether a text is made of words, in whatever cipher. */
function isWriting(sample: string): boolean {
  if (flagsIn(sample).length > 0) return true
  const isLettered = countMatches(sample, /[a-z\s\x80-\uffff]/gi) > 0.7 * sample.length
  return isLettered && countMatches(sample, ODD_SIGN) <= ODD_SHARE * sample.length
}

/** Whether a text has the short words, the one style of case and the plain signs that no code writes. */
function isProse(sample: string): boolean {
  const shortWords = countMatches(sample, /(?<!\S)[a-z]{2,3}(?!\S)/gi)
  return (
    shortWords >= MIN_SHORT_WORDS &&
    !CODE_SIGN.test(sample) &&
    distinctLetters(sample) >= MIN_ALPHABET
  )
}

function isBlind(step: Step | undefined): boolean {
  return step !== undefined && ('kind' in step || LAYERS[step.layer].nature === 'blind')
}

/** Every way to go on through codes, which few texts fit. */
function throughCodes(peel: Peel): Peel[] {
  if (peel.steps.length >= MAX_LAYERS) return []
  return CODES.flatMap((step) => peelOff(peel, step)).flatMap((each) => [
    each,
    ...throughCodes(each)
  ])
}

/** Every way to go on by a step that fits any text, and from there through codes. */
function throughBlindSteps(peel: Peel): Peel[] {
  const sample = sampleOf(peel)
  const isOpen = peel.steps.length < MAX_LAYERS && peel.span.text.length <= MAX_BLIND_LENGTH
  if (!isOpen) return []
  if (isWriting(sample)) return peel.steps.length > 0 ? reversals(peel) : []
  const turned = BLIND_STEPS.flatMap((step) => peelOff(peel, step))
  const mayBeShiftedCode = /^[\w+/=\n-]+$/.test(sample) && /[a-z]\d|\d[a-z]/i.test(sample)
  const shifted = mayBeShiftedCode ? SHIFTS.flatMap((step) => peelOff(peel, step)) : []
  const decoded = [...turned, ...shifted].flatMap(throughCodes)
  return [...turned, ...decoded, ...decoded.flatMap(throughBlindSteps)]
}

/** The code length of a peel by the frequencies of its characters, which no simple cipher changes. */
function roughBits(peel: Peel): number {
  const sample = sampleOf(peel)
  const counts = new Int32Array(128)
  for (let at = 0; at < sample.length; at++) counts[sample.charCodeAt(at) % counts.length]++
  return (
    peel.bits +
    (countingBits(counts, counts.length) * encipheredText(peel.span).length) / sample.length
  )
}

/** Whether a peel may be what an encipherer began to encode. */
function mayBeCipher(peel: Peel, paste: string): boolean {
  const sample = sampleOf(peel)
  const layer = innerLayer(peel)?.layer
  if (sample.length < MIN_CIPHER_LENGTH || layer === 'reverse' || layer === 'reverse-words')
    return false
  // Any numbers in the right range are character codes, and any text is a shift of another.
  const isSure =
    !peel.steps.some(isBlind) &&
    (/[a-z]/i.test(paste) || (layer && LAYERS[layer].nature === 'table'))
  if (isSure) return true
  return isWriting(sample) && distinctLetters(sample) >= MIN_ALPHABET
}

/** @param isThorough Whether to try the steps that fit any text, where no code explains it. */
export function findLayers(span: Span, language: Language, isThorough: boolean): Peeling {
  const root = unpeeled(span)
  if (isProse(sampleOf(root))) return { peels: [] }
  const found = throughCodes(root)
  let plain = plainest(found, span, language)
  if (!plain && isThorough) {
    const further = [root, ...found].flatMap(throughBlindSteps)
    // The paste itself takes part, so that no shift of a plaintext is taken for the plaintext.
    if (further.length > 0) plain = plainest([root, ...further], span, language)
    found.push(...further)
  }
  const paste = sampleOf(root)
  const ranked = found
    .filter((peel) => mayBeCipher(peel, paste))
    .map((peel) => ({ peel, bits: roughBits(peel) }))
    .sort((a, b) => a.bits - b.bits)
  const peels = ranked
    .filter(({ bits }) => bits <= RIVAL_SHARE * ranked[0].bits)
    .map(({ peel }) => peel)
    .filter((peel, rank, all) => all.findIndex(({ span }) => span.text === peel.span.text) === rank)
  return { plain: plain?.steps.length ? plain : undefined, peels: peels.slice(0, MAX_PEELS) }
}

/**
 * What is in clear where a text is a code, from its start or after a title. A code may be made of
 * words, as NATO's is, which would otherwise be taken for clear. Undefined if it is no such text.
 * @param seemsClear Whether any of it would be.
 */
export function clearBeforeCode(
  text: string,
  language: Language,
  seemsClear: boolean
): Stretch[] | undefined {
  const title = TITLE.exec(text)?.[0]
  if (title === undefined && !seemsClear) return undefined
  const { plain, peels } = findLayers({ text, clear: [] }, language, false)
  if (plain || peels.length > 0) return []
  if (title === undefined) return undefined
  const clear = [{ start: 0, end: title.length }]
  const savedBits = findLayers({ text, clear }, language, false).plain?.savedBits ?? 0
  return savedBits >= OUTRIGHT_BITS ? clear : undefined
}

/** A peel read backwards, as a whole and word by word. */
export function reversals(peel: Peel): Peel[] {
  if (peel.steps.length >= MAX_LAYERS || peel.span.text.length > MAX_BLIND_LENGTH) return []
  const sample = sampleOf(peel)
  if (countMatches(sample, /\p{L}/gu) < sample.length / 2) return []
  const hasWords =
    new Set(
      sample
        .trim()
        .split(/\s+/)
        .slice(0, -1)
        .map(({ length }) => length)
    ).size > 1
  return stepsOf(hasWords ? ['reverse', 'reverse-words'] : ['reverse']).flatMap((step) =>
    peelOff(peel, step)
  )
}

/** How many more capitals and punctuation marks stand where writing has them than at the other end of a word. */
export function forwardness(peel: Peel): number {
  const sample = sampleOf(peel)
  const rightWay =
    countMatches(sample, /\b[A-Z][a-z]|[a-z][.,](?!\S)/g) + countMatches(sample, /[A-Z][.,](?!\S)/g)
  return rightWay - countMatches(sample, /[a-z][A-Z]\b|(?<!\S)[.,][a-zA-Z]/g)
}
