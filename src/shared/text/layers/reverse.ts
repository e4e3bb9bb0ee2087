import { graphemes } from '../symbol-pattern'
import type { Layer } from './layer'

/** A text's last line end is no part of what is reversed. */
const BODY = /\S[^]*\S/
const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu

function backwards(text: string): string {
  return graphemes(text).reverse().join('')
}

function reverseText(text: string): string {
  return text.replace(BODY, backwards)
}

function reverseEachWord(text: string, key: string): string {
  return text.replace(key ? /\S+/g : WORD, backwards)
}

export const reverse: Layer = {
  name: 'Reversed',
  priorBits: 9,
  nature: 'blind',
  encode: reverseText,
  decode: reverseText
}

/** With the key `marks`, a word's punctuation turns round with it. */
export const reverseWords: Layer = {
  name: 'Each word reversed',
  priorBits: 10,
  nature: 'blind',
  keys: { pattern: /^marks$/i, example: 'marks' },
  keysFor: (text) => [/(?:^|\s)[.,;:!?]+\p{L}/u.test(text) ? 'marks' : ''],
  encode: reverseEachWord,
  decode: reverseEachWord
}
