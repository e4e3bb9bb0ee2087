import { InputError } from '../../input-error'
import { sum } from '../../model/matrix/rows'
import type { Model } from '../../model/model'
import { checkLimit, MAX_SCORED_LENGTH } from '../limits'

/** A letter that a model lacks is spelt out as a code unit. If it were free, ignorance would win. */
const UNKNOWN_LETTER_BITS = 16
/** To say that a letter has an accent which the model lacks, and which one. */
const ACCENT_BITS = 5

export interface Surprises {
  /** −log₂ p at each offset of the text, and NaN at what the model skips, such as punctuation. */
  readonly bits: Float64Array
  readonly unknownLetters: number
}

export interface CodeLength {
  readonly model: string
  readonly order: number
  readonly bits: number
  readonly symbols: number
  readonly bitsPerSymbol: number
  readonly unknownLetters: number
}

export interface CharacterBits {
  readonly character: string
  /** Missing where the model skips the character. */
  readonly bits?: number
}

/** A text with its letters marked, so that several models can score it. */
export class ScoredText {
  readonly isLetter: Uint8Array

  constructor(readonly text: string) {
    if (text.trim() === '') throw new InputError('There is no text to score.')
    checkLimit('The text', text.length, 'characters', MAX_SCORED_LENGTH)
    this.isLetter = new Uint8Array(text.length)
    for (const { index } of text.matchAll(/\p{L}/gu)) this.isLetter[index] = 1
  }

  surprises(model: Model): Surprises {
    const { text, isLetter } = this
    const chain = model.chain()
    const { sequence, offsets } = chain.read(text)
    const bits = new Float64Array(text.length).fill(NaN)
    offsets.forEach((offset, position) => {
      const [written, read] = [text[offset], chain.alphabet[sequence[position]][0]]
      const lostAccent = written !== read && written.toLowerCase() !== read.toLowerCase()
      // The letters of a ligature add up at its offset.
      if (Number.isNaN(bits[offset]))
        bits[offset] = isLetter[offset] && lostAccent ? ACCENT_BITS : 0
      bits[offset] -= Math.log2(chain.probability(sequence, position))
    })
    let unknownLetters = 0
    for (let offset = 0; offset < text.length; offset++) {
      if (!isLetter[offset] || !Number.isNaN(bits[offset])) continue
      bits[offset] = UNKNOWN_LETTER_BITS
      unknownLetters++
    }
    return { bits, unknownLetters }
  }

  codeLength(model: Model): CodeLength {
    const { bits: bitsAt, unknownLetters } = this.surprises(model)
    const coded = bitsAt.filter((bits) => !Number.isNaN(bits))
    const bits = sum(coded)
    const symbols = coded.length
    const bitsPerSymbol = symbols > 0 ? bits / symbols : Infinity
    return {
      model: model.name,
      order: model.info.order,
      bits,
      symbols,
      bitsPerSymbol,
      unknownLetters
    }
  }

  /** The text's code length under each model, fewest bits a symbol first. */
  codeLengths(models: readonly Model[]): CodeLength[] {
    const lengths = models.map((model) => this.codeLength(model))
    if (lengths.every(({ symbols }) => symbols === 0)) {
      throw new InputError('No model has a symbol for anything in the text.')
    }
    return lengths.sort((a, b) => a.bitsPerSymbol - b.bitsPerSymbol || 0)
  }

  /** The surprise of each of the first `length` characters. */
  characters(model: Model, length = Infinity): CharacterBits[] {
    const { bits } = this.surprises(model)
    return [...this.text.slice(0, length).matchAll(/./gsu)].map(({ 0: character, index }) =>
      Number.isNaN(bits[index]) ? { character } : { character, bits: bits[index] }
    )
  }
}
