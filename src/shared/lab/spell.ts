import { InputError } from '../input-error'
import type { Model } from '../model/model'

/** A short text as a model's symbols. Where reading would skip a character, this refuses it. */
export function spell(model: Model, text: string): number[] {
  const chain = model.chain()
  const { sequence, offsets } = chain.read(text)
  const isRead = new Set(offsets)
  for (const { 0: character, index } of text.matchAll(/[^\s\p{Pd}]/gu)) {
    if (!isRead.has(index)) {
      throw new InputError(`The model "${model.name}" has no symbol for "${character}".`)
    }
  }
  const space = chain.alphabet.indexOf(' ')
  return space >= 0 && text.endsWith(' ') ? [...sequence, space] : [...sequence]
}
