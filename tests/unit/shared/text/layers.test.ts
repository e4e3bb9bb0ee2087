import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decipherWith, encipherWith, parseRecipe } from '@shared/ciphers/recipe'
import { Random } from '@shared/random'
import { decodeSpan, LAYER_IDS, LAYERS } from '@shared/text/layers/layers'

const encode = (recipe: string, text: string) =>
  encipherWith(parseRecipe(recipe), text, new Random(1))
const decode = (recipe: string, text: string) => decipherWith(parseRecipe(recipe), text)

it.each([
  // RFC 4648's own test vectors.
  ['base64', 'fooba', 'Zm9vYmE='],
  ['base32', 'foob', 'MZXW6YQ='],
  ['base64 url', '>>>???', 'Pj4-Pz8_'],
  ['hex', 'Hé!', '48 c3 a9 21'],
  ['decimal', 'Hi 5', '72 105 32 53'],
  ['octal', 'Hi 5', '110 151 040 065'],
  ['binary', 'Hi', '01001000 01101001'],
  ['percent', 'a b/é', 'a%20b%2F%C3%A9'],
  ['morse', 'sos 73?', '... --- ... / --... ...-- ..--..'],
  ['morse 01', 'be at', '1000 0 / 01 1'],
  ['a1z26', 'open the box', '15-16-5-14 20-8-5 2-15-24'],
  ['a1z26 0', 'abz', '0-1-25'],
  ['bacon 24', 'akz', 'AAAAA ABAAB BABBB'],
  ['bacon 26 01', 'akz', '00000 01010 11001'],
  ['bacon 24 case', 'ak', 'xxxxx xXxxX'],
  ['polybius', 'bat kiz', '12 11 44 / 25 24 55'],
  ['tap-code', 'water', '..... ..  . .  .... ....  . .....  .... ..'],
  ['keypad', 'hi sz', '44 444 0 7777 9999'],
  ['keypad counted', 'hi sz', '42 43 0 74 94'],
  ['nato', 'ax j9', 'Alfa X-ray / Juliett Nine'],
  ['braille', 'Way 20b, ok', '⠠⠺⠁⠽ ⠼⠃⠚⠰⠃⠂ ⠕⠅'],
  ['rot47', 'The Quick Brown Fox', '%96 "F:4< qC@H? u@I'],
  ['ascii-shift 2', 'az ~', 'c| "'],
  ['ascii-shift 1 space', 'Hello World', 'Ifmmp!Xpsme'],
  ['reverse', 'Go on, 👍🏽.\n', '.👍🏽 ,no oG\n'],
  ['reverse-words', "Don't go, Sam.", "t'noD og, maS."],
  ['reverse-words marks', 'Go on, Sam.', 'oG ,no .maS'],
  ['caesar 13 | base64 | hex', 'Hi', '56 58 59 3d']
])('%s turns %j into %j, and back', (recipe, plain, written) => {
  expect(encode(recipe, plain)).toBe(written)
  expect(decode(recipe, written)).toBe(plain)
})

it.each([
  ['base64', 'Zm9v\nYmE\n', 'fooba'],
  ['base32', 'mzxw6yq', 'foob'],
  ['hex', '0x48, 0x69', 'Hi'],
  ['hex', '\\x48\\x69', 'Hi'],
  ['hex', '4869 2121', 'Hi!!'],
  ['decimal', '&#72;&#105;', 'Hi'],
  ['decimal', '[72, 105]', 'Hi'],
  ['decimal', '7210533', 'Hi!'],
  ['binary', '10010001101001', 'Hi'],
  ['morse', '•••• ••   − −−−', 'hi to'],
  ['morse', '..../../ -/---', 'hi to'],
  ['a1z26', '0809 2015', 'hi to'],
  ['a1z26', '8,9,0,20,15', 'hi to'],
  ['bacon', 'aabbbabaaa', 'hi'],
  ['bacon', 'thE QUiCk bro', 'hi'],
  ['polybius', '(2,3) (2,4)', 'hi'],
  ['polybius', 'BC BD', 'hi'],
  ['tap-code', '23 24 25', 'hij'],
  ['tap-code', '** ***/** ****', 'hi'],
  ['keypad', '44-444 8-666', 'hi to'],
  ['nato', 'ALPHA-XRAY whisky-niner', 'ax w9']
])('%s reads %j as people write it', (recipe, written, plain) => {
  expect(decode(recipe, written)).toBe(plain)
})

describe('a round trip', () => {
  const SEEDED = { seed: 13, numRuns: 40 }
  // The first word is longer than the rest are many, which shows what divides letters.
  const words = fc
    .array(fc.stringMatching(/^[abd-hl-tw-z]{2,8}$/), { maxLength: 6 })
    .map((rest) => ['standard', ...rest].join(' '))

  it.each(LAYER_IDS)('through %s keeps words', (id) => {
    const recipe = id === 'ascii-shift' ? `${id} 9` : id
    fc.assert(
      fc.property(words, (text) => decode(recipe, encode(recipe, text)) === text),
      SEEDED
    )
  })

  it.each(LAYER_IDS.filter((id) => LAYERS[id].nature === 'bytes'))(
    'through %s keeps any text',
    (id) => {
      const texts = fc.string({ unit: 'grapheme' }).map((text) => `a ${text}`.normalize())
      fc.assert(
        fc.property(texts, (text) => decode(id, encode(id, text)) === text),
        SEEDED
      )
    }
  )
})

it('leaves clear text where it stands', () => {
  const span = {
    text: 'Clue\n\nSGk=\n- Al',
    clear: [
      { start: 0, end: 4 },
      { start: 11, end: 15 }
    ]
  }
  expect(decodeSpan(span, (text) => LAYERS.base64.decode(text, ''))).toEqual({
    text: 'Clue\n\nHi\n- Al',
    clear: [
      { start: 0, end: 4 },
      { start: 9, end: 13 }
    ]
  })
})

it.each([
  ['base64', 'not Base64!', 'cannot be read as Base64'],
  ['hex', '00 01', 'cannot be read as Hex codes'],
  ['morse', '.-. x ...', 'cannot be read as Morse'],
  ['a1z26', '8 9 44 45', 'cannot be read as A1Z26'],
  ['bacon 25', 'AAAAA', 'write it like 26'],
  ['base32 x', 'ME', 'takes no key'],
  ['base65', 'ME', 'no kind of cipher and no code']
])('refuses %s on %j', (recipe, text, message) => {
  expect(() => decode(recipe, text)).toThrow(message)
})

it("holds each layer's output to the limit on length", () => {
  expect(() => encode('binary | binary', 'a'.repeat(130_000))).toThrow('limit of 10 MB')
})

it('reads character codes among millions of marks', () => {
  expect(LAYERS.decimal.decode(`72${'.- '.repeat(3_000_000)}105`, '')).toBe('Hi')
})
