import { InputError } from '../input-error'
import { isLanguageCode } from '../model/bundled'
import { LANGUAGES, LATIN, ringOf, type LanguageCode } from '../model/language/languages'
import type { Random } from '../random'
import { withoutAccents } from '../text/fold'
import {
  describeLayer,
  formsOf,
  LAYER_IDS,
  LAYERS,
  layerStep,
  type LayerStep
} from '../text/layers/layers'
import { normaliseText } from '../text/read'
import type { Cipher, KeyDrawing } from './family'
import { FAMILIES, KINDS, type Kind } from './kinds'

export type Step = LayerStep | { readonly kind: Kind; readonly key: string }

/** The steps that turn a plaintext into a ciphertext, in that order. */
export interface Recipe {
  /** It gives the ciphers their alphabet. */
  readonly language: LanguageCode
  readonly steps: readonly Step[]
}

const MAX_STEPS = 16

/** A bar inside quotes belongs to a key. */
const STEP = /(?:[^|"]|"(?:[^"\\]|\\.)*"?)+/g

function ringFor({ language }: Recipe): string {
  return ringOf(LANGUAGES[language].letters)
}

export function isIdle(step: Step): boolean {
  return 'kind' in step && step.kind === 'none'
}

/** A cipher's steps with others over it. Where there is no cipher, the layers say all. */
export function withLayers(cipher: readonly Step[], layers: readonly Step[]): Step[] {
  const steps = [...cipher, ...layers].filter((step) => !isIdle(step))
  return steps.length > 0 ? steps : [...cipher]
}

export function formatSteps(steps: readonly Step[]): string {
  return steps
    .map((step) => `${'layer' in step ? step.layer : step.kind} ${step.key}`.trim())
    .join(' | ')
}

/** As in `vigenere LEMON | reverse | base64`. A language leads only if its alphabet is not a–z. */
export function formatRecipe(recipe: Recipe): string {
  const steps = formatSteps(recipe.steps)
  return ringFor(recipe) === LATIN ? steps : `${recipe.language} | ${steps}`
}

function parseStep(text: string): Step {
  const [word] = text.split(/\s/, 1)
  const key = text.slice(word.length).trim()
  const kind = KINDS.find((each) => each === withoutAccents(word))
  if (kind) return { kind, key }
  const layer = LAYER_IDS.find((each) => each === word.toLowerCase())
  if (!layer) throw new InputError(`The recipe's step "${word}" is no kind of cipher and no code.`)
  return layerStep(layer, key)
}

function partsOf(text: string): string[] {
  return (text.normalize().match(STEP) ?? []).map((part) => part.trim()).filter(Boolean)
}

/** The steps for a key that a family made or found. One of several stages is written as their recipe. */
export function stepsOf(kind: Kind, key: string): Step[] {
  const parts = partsOf(key)
  return parts.length > 1 ? parts.map(parseStep) : [{ kind, key }]
}

/** Reads a recipe, which may have no steps, and checks its keys. @param language Its language, unless it names one. */
export function readRecipe(text: string, language: LanguageCode = 'en'): Recipe {
  const parts = partsOf(text)
  const named = parts.at(0)?.toLowerCase() ?? ''
  const recipe = isLanguageCode(named)
    ? { language: named, steps: parts.slice(1).map(parseStep) }
    : { language, steps: parts.map(parseStep) }
  if (recipe.steps.length > MAX_STEPS)
    throw new InputError(`A recipe has at most ${MAX_STEPS} steps.`)
  ciphersOf(recipe)
  return recipe
}

export function parseRecipe(text: string, language?: LanguageCode): Recipe {
  const recipe = readRecipe(text, language)
  if (recipe.steps.length === 0) throw new InputError('The recipe has no steps.')
  return recipe
}

function layerCipher(step: LayerStep): Cipher {
  const layer = LAYERS[step.layer]
  return {
    description: describeLayer(step),
    encipher: (plaintext) => layer.encode(plaintext, step.key),
    decipher(ciphertext) {
      for (const { key } of [...formsOf(step, ciphertext), step]) {
        const decoded = layer.decode(ciphertext, key)
        if (decoded !== undefined) return decoded
      }
      throw unreadable(step)
    }
  }
}

export function unreadable({ layer }: LayerStep): InputError {
  return new InputError(`The text cannot be read as ${LAYERS[layer].name}.`)
}

export function cipherOf(step: Step, ring = LATIN): Cipher {
  return 'layer' in step ? layerCipher(step) : FAMILIES[step.kind].withKey(step.key, ring)
}

function ciphersOf(recipe: Recipe): Cipher[] {
  return recipe.steps.map((step) => cipherOf(step, ringFor(recipe)))
}

export function describeRecipe(recipe: Recipe): string {
  return ciphersOf(recipe)
    .map(({ description }) => description)
    .join(', then ')
}

/** The keys of those steps that have a drawing. @param length The plaintext's, in letters. */
export function drawRecipe(recipe: Recipe, length: number): KeyDrawing[] {
  return ciphersOf(recipe).flatMap((step) => step.draw?.(length) ?? [])
}

// Each step's input and output is normalised, which also holds it to the limit on length.

export function encipherWith(recipe: Recipe, plaintext: string, random: Random): string {
  return ciphersOf(recipe).reduce(
    (text, step) => normaliseText(step.encipher(text, random)),
    normaliseText(plaintext)
  )
}

export function decipherWith(recipe: Recipe, ciphertext: string): string {
  return ciphersOf(recipe).reduceRight(
    (text, step) => normaliseText(step.decipher(text)),
    normaliseText(ciphertext)
  )
}
