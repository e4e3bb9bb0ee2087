import { InputError } from '../../input-error'
import { withoutAccents } from '../../text/fold'
import { checkLimit, MAX_COPY_WORDS, MAX_SCORED_LENGTH, MAX_TYPED_WORD_LENGTH } from '../limits'

/** A document's words in a–z, without case, accents, digits or punctuation. */
export function readWords(text: string, name: string): string[] {
  checkLimit(name, text.length, 'characters', MAX_SCORED_LENGTH)
  const plain = text.replace(/[^\p{L}\s,;–—]/gu, '').replace(/[^a-z\s]/gu, withoutAccents)
  const words = plain.match(/\p{L}+/gu) ?? []
  if (words.length === 0) throw new InputError(`${name} has no words.`)
  checkLimit(name, words.length, 'words', MAX_COPY_WORDS)
  for (const word of words) {
    const stray = /[^a-z]/u.exec(word)
    if (stray) throw new InputError(`${name} has "${stray[0]}", but the keyboard has only a to z.`)
    checkLimit(`A word of ${name}`, word.length, 'letters', MAX_TYPED_WORD_LENGTH)
  }
  return words
}
