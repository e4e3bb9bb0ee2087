import { Random } from '@shared/random'
import { lettersOf, wordsOf } from './solving'

const LATIN = 'abcdefghijklmnopqrstuvwxyz'
const UPPER = LATIN.toUpperCase()

const range = (from: number, count = 26) => Array.from({ length: count }, (_, at) => from + at)
const points = (from: number) => range(from).map((point) => String.fromCodePoint(point))
const product = (one: string, other: string) =>
  [...one].flatMap((first) => [...other].map((second) => first + second))

const NUMBERS = range(1).map(String)
const PADDED = NUMBERS.map((number) => number.padStart(2, '0'))
const TRIPLES = range(0).map((at) => String(103 + 31 * at))
const HEX = range(0x61).map((byte) => byte.toString(16))
const BYTES = range(0x61).map((byte) => byte.toString(2).padStart(8, '0'))
const MORSE = range(2).map((n) => n.toString(2).slice(1).replace(/0/g, '.').replace(/1/g, '-'))
const EMOJI = points(0x1f400)
const HANDS = product('👍👋👌👏🙏💪', '🏻🏼🏽🏾🏿')
const NAMES =
  `alfa bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november
  oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu`.split(/\s+/)

type Writer = (plaintext: string, random: Random) => string

/** Replaces each character of an alphabet, in either case, by a symbol of its own. */
export function substitute(symbols: Iterable<string>, alphabet = LATIN): Writer {
  return (plaintext, random) => {
    const key = random.shuffle([...symbols])
    return Array.from(plaintext, (each) => key[alphabet.indexOf(each.toLowerCase())] ?? each).join(
      ''
    )
  }
}

function tokens(symbols: readonly string[], separator: string, wordGap = separator): Writer {
  return (plaintext, random) => {
    const key = random.shuffle([...symbols])
    const spell = (word: string) => Array.from(word, (letter) => key[LATIN.indexOf(letter)])
    return wordsOf(plaintext)
      .split(' ')
      .map((word) => spell(word).join(separator))
      .join(wordGap)
  }
}

/** Each letter has several symbols, more for the common ones. */
function homophones(symbols: readonly string[], separator: string, wordGap: string): Writer {
  return (plaintext, random) => {
    const owners = (LATIN + 'etaoinshredltu'.repeat(9)).slice(0, symbols.length)
    const key = random.shuffle([...symbols])
    const pick = (letter: string) => random.shuffle(key.filter((_, at) => owners[at] === letter))[0]
    return wordsOf(plaintext)
      .split(' ')
      .map((word) => Array.from(word, pick).join(separator))
      .join(wordGap)
  }
}

const then =
  (write: Writer, edit: (text: string, random: Random) => string): Writer =>
  (plaintext, random) =>
    edit(write(plaintext, random), random)
const every = (size: number, gap: string) => (text: string) =>
  text.replace(new RegExp(`.{${size}}`, 'gu'), `$&${gap}`)
const wrapAt = (mark: string, kept: string) => (text: string) =>
  text.replace(new RegExp(`(.{50,}?)[${mark}](?=\\w)`, 'g'), `$1${kept}\n`)
const bracketed = (open: string, close: string) => NUMBERS.map((number) => open + number + close)

function hidden(alphabet: string): Writer {
  return (plaintext, random) => {
    const kept = [...plaintext.toLowerCase()].filter((each) => alphabet.includes(each)).join('')
    return substitute(alphabet, alphabet)(kept.replace(/ +/g, ' '), random)
  }
}
const SPACE_ALPHABETS = {
  'a space': `${LATIN} `,
  'a space and a full stop': `${LATIN} .`,
  'the classic marks': `${LATIN} !,-.:`,
  'marks and digits': `${LATIN} =-,;:!?/.'"()[]*0123456789`
}

/** Forms whose answer should be the plaintext's words, with a gap between and nothing else. */
export const WORD_FORMS: Record<string, Writer> = {
  'numbers with hyphens and slashes': tokens(NUMBERS, '-', ' / '),
  'numbers with hyphens and spaces': tokens(NUMBERS, '-', ' '),
  'numbers with dots': tokens(NUMBERS, '.', ' '),
  'numbers with colons': tokens(NUMBERS, ':', '  '),
  'numbers with underscores': tokens(NUMBERS, '_', ' '),
  'numbers with slashes': tokens(NUMBERS, '/', ' '),
  'numbers with double slashes': tokens(NUMBERS, '/', '//'),
  'numbers with commas and semicolons': tokens(NUMBERS, ',', ';'),
  'numbers with spaces and commas': tokens(NUMBERS, ' ', ', '),
  'numbers with spaces and hyphens': tokens(NUMBERS, ' ', ' - '),
  'numbers with commas and bars': tokens(NUMBERS, ', ', ' | '),
  'numbers with wider gaps': tokens(NUMBERS, ' ', '   '),
  'numbers with tabs': tokens(NUMBERS, '\t', '\t\t'),
  'numbers with a 0 for a space': tokens(NUMBERS, ' ', ' 0 '),
  'numbers, one word a line': tokens(NUMBERS, ' ', '\n'),
  'numbers, wrapped inside words': then(tokens(NUMBERS, '-', ' '), wrapAt('-', '-')),
  'numbers, wrapped at spaces': then(tokens(NUMBERS, ' ', ' / '), wrapAt(' ', '')),
  'numbers, cut at a fixed width': then(tokens(NUMBERS, '-', ' '), every(70, '\n')),
  'pairs with 00 for a space': then(tokens(PADDED, '', '00'), every(5, ' ')),
  'numbers in brackets': tokens(bracketed('[', ']'), '', ' '),
  'numbers in spaced brackets': tokens(bracketed('(', ')'), ' ', '   '),
  'words in brackets': then(tokens(NUMBERS, ' ', ') ('), (text) => `(${text})`),
  'padded numbers': tokens(PADDED, ' ', ' / '),
  'triples with hyphens': tokens(TRIPLES, '-', ' / '),
  'triples with word gaps': tokens(TRIPLES, '', ' '),
  'pairs with word gaps': tokens(PADDED, '', ' '),
  'pairs with slashes': tokens(PADDED, '', '/'),
  'hex with word gaps': tokens(HEX, ' ', ' 20 '),
  'letter pairs': tokens(product('ADFGVX', 'ADFGVX'), ' ', ' / '),
  'pairs of any letters': tokens(product(UPPER, UPPER), ' ', ' / '),
  'grid squares': tokens(product('ABCDEF', '12345'), ' ', '  '),
  'spelled names': tokens(NAMES, ' ', ' / '),
  'dots and dashes': tokens(MORSE, ' ', ' / '),
  'dots and dashes with wider gaps': tokens(MORSE, ' ', '   '),
  'dots and dashes with bars': tokens(MORSE, '|', '||'),
  'letters with hyphens': tokens([...UPPER], '-', ' '),
  'letters spaced out': tokens([...UPPER], ' ', '   '),
  'letters, one word a line': tokens([...UPPER], '', '\n'),
  'letters with slashes for spaces': tokens([...UPPER], '', '/'),
  'letters with underscores for spaces': tokens([...UPPER], '', '_'),
  'emoji with spaces and slashes': tokens(EMOJI, ' ', ' / '),
  'emoji with hyphens': tokens(EMOJI, '-', ' '),
  'emoji with wider gaps': tokens(EMOJI, ' ', '   '),
  'emoji with skin tones': tokens(HANDS, '', ' '),
  'punctuation for letters': tokens([...'!@#$%^&*()-+=[]{};:,.<>?/~'], '', ' '),
  'letters and digits': tokens([...'ABCDEFGHJKLMNPQR0123456789'], '', ' '),
  'letters and a few digits': tokens([...'ABCDEFGHJKLMNPQRSTUVWXY347'], '', ' '),
  'letters of both cases': tokens([...'ABCDEFGHIJKLMabcdefghijklm'], '', ' '),
  '26 of 52 letters': tokens([...LATIN, ...UPPER], '', ' '),
  'homophones with word gaps': homophones(range(10, 50).map(String), ' ', ' / ')
}

/** Forms whose answer should keep the plaintext's punctuation too. */
export const PUNCTUATED_FORMS: Record<string, Writer> = {
  Greek: substitute('αβγδεζηθικλμνξοπρστυφχψωϑϕ'),
  'Greek with a final sigma': substitute('αβγδεζηθικλμνξοπρσςτυφχψωϝ'),
  Cyrillic: substitute(points(0x430)),
  runes: substitute(points(0x16a0)),
  'box glyphs': substitute(points(0x2550)),
  Braille: substitute(points(0x2801)),
  'fullwidth letters': substitute(points(0xff21)),
  'circled letters': substitute(points(0x24b6)),
  'bold letters': substitute(points(0x1d400)),
  'accented letters': substitute('àáâãäåçèéêëìíîïñòóôõöùúûüý'),
  'Chinese characters': substitute(points(0x4e00)),
  emoji: substitute(EMOJI),
  'letters, digits and signs': substitute('ABCDEFGHIJ0123456789#$%&@+'),
  'capitals and digits': substitute(UPPER + '0123456789'),
  'either case': substitute(LATIN + UPPER)
}

/** Forms that hide the words, so that only the letters are certain. */
export const LETTER_FORMS: Record<string, Writer> = {
  'numbers with spaces': tokens(NUMBERS, ' '),
  'numbers with commas, wrapped': then(tokens(NUMBERS, ', '), wrapAt(' ', '')),
  'numbers, one a line': tokens(NUMBERS, '\n'),
  'a JSON list': then(tokens(NUMBERS, ', '), (text) => `[${text}]`),
  'numbers in brackets, unspaced': tokens(bracketed('<', '>'), ''),
  'hex with prefixes': tokens(
    HEX.map((byte) => `0x${byte}`),
    ' '
  ),
  'hex escapes': tokens(
    HEX.map((byte) => `\\x${byte}`),
    ''
  ),
  'unbroken hex': tokens(HEX, ''),
  'binary bytes': tokens(BYTES, ' '),
  'unbroken binary': tokens(BYTES, ''),
  'unbroken triples': tokens(TRIPLES, ''),
  'pairs in groups of five': then(tokens(PADDED, ''), every(5, ' ')),
  'pairs in groups of four': then(tokens(PADDED, ''), every(4, ' ')),
  'pairs, wrapped inside a pair': then(tokens(PADDED, ''), every(61, '\n')),
  'letter pairs in groups of five': then(tokens(product('ADFGVX', 'ADFGVX'), ''), every(5, ' ')),
  'letters in groups of two': then(tokens([...UPPER], ''), every(2, ' ')),
  'letters with commas': tokens([...UPPER], ','),
  'letters in groups with hyphens': then(tokens([...UPPER], ''), every(4, '-')),
  'letters, wrapped inside words': then(tokens([...UPPER], '', ' '), every(40, '\n')),
  'false spaces': then(tokens([...UPPER], ''), (text, random) =>
    text.replace(/./g, (letter) => (random.below(5) ? letter : `${letter} `))
  ),
  'unspaced digits and marks': tokens([...'0123456789‡†¶*;:()?.-[]$&='], ''),
  'unspaced emoji': tokens(EMOJI, ''),
  'emoji with commas': tokens(EMOJI, ', '),
  'unspaced letters and digits': tokens([...'ABCDEFGHJKLMNPQR0123456789'], ''),
  'unspaced letters of both cases': tokens([...'ABCDEFGHIJKLMabcdefghijklm'], ''),
  'homophones of both cases': homophones([...LATIN, ...UPPER], '', ''),
  'homophones in digit pairs': homophones(range(10, 50).map(String), '', ''),
  ...Object.fromEntries(
    Object.entries(SPACE_ALPHABETS).flatMap(([name, alphabet]) => [
      [`hidden spaces, with ${name}`, hidden(alphabet)],
      [
        `hidden spaces, with ${name}, in capitals and wrapped`,
        then(hidden(alphabet), (text) => every(60, '\n')(text.toUpperCase()))
      ]
    ])
  )
}

/** Each form, with the part of a text that its answer must share with the plaintext. */
export const FORMS = [
  {
    forms: WORD_FORMS,
    expected: wordsOf,
    actual: (text: string) => text.toLowerCase().trim().replace(/\s+/g, ' ')
  },
  {
    forms: PUNCTUATED_FORMS,
    expected: (text: string) => text.toLowerCase(),
    actual: (text: string) => text.toLowerCase()
  },
  { forms: LETTER_FORMS, expected: lettersOf, actual: lettersOf }
].flatMap(({ forms, ...compare }) =>
  Object.entries(forms).map(([name, write]) => ({
    name,
    write: (plaintext: string, seed: number) => write(plaintext, new Random(seed)),
    ...compare
  }))
)
