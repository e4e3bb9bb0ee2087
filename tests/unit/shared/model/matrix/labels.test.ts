import { expect, test } from 'vitest'
import { parseAlphabet } from '@shared/model/matrix/labels'

test.each([
  'a,b, ,.\n',
  'a;b; ;.;\n;;;;\n',
  '"a","b"," ","."',
  'a\nb\n \n.\n\n',
  'a\nb\nspace\n"."',
  'ab .'
])('reads the alphabet file %j', (text) =>
  expect(parseAlphabet(text)).toEqual(['a', 'b', ' ', '.'])
)

test('takes quotes and commas on lines of their own for symbols', () => {
  expect(parseAlphabet('"\n,\n;')).toEqual(['"', ',', ';'])
})

test.each([
  ['', 'is empty'],
  ['a,b,a', '"a" twice'],
  ['a\nbc', '"bc", which is not one character']
])('refuses %j', (text, message) => expect(() => parseAlphabet(text)).toThrow(message))
