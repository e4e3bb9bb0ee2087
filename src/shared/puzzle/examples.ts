import type { Kind } from '../ciphers/kinds'

/** How to make an example: its plaintext, and what to encipher it with. */
interface Making {
  readonly plaintext: string
  readonly kind: Kind
  readonly keyword?: string
  /** Stands in for A to Z afterwards. */
  readonly glyphs?: string
}

export type Example = { readonly title: string; readonly note: string } & (
  Making | { readonly file: string }
)

/** The quotations are in the public domain. The other texts were written for this list. */
export const EXAMPLES = {
  newspaper: {
    title: 'Newspaper cryptogram',
    note: 'Spaces and punctuation kept',
    kind: 'spaced',
    plaintext:
      'It was the best of times, it was the worst of times, it was the age of wisdom, it was the age of foolishness, it was the epoch of belief, it was the epoch of incredulity, it was the season of Light, it was the season of Darkness, it was the spring of hope, it was the winter of despair.'
  },
  message: {
    title: 'The 412-character message',
    note: 'The classic method reads “pig prother”: a job for a pin',
    file: 'message-412.txt'
  },
  short: {
    title: 'A near miss',
    note: 'Correct it: the sailor hid a map in a keg',
    kind: 'spaced',
    plaintext: 'The old sailor hid the map under the lid of the wooden keg.'
  },
  groups: {
    title: 'Groups of five',
    note: 'No spaces to go by',
    kind: 'unspaced',
    plaintext:
      'The ferry leaves the north pier at a quarter past six. Buy a ticket for the upper deck, sit behind the funnel, and wait until a woman in a yellow coat asks whether you have finished with the newspaper.'
  },
  keyword: {
    title: 'Keyword alphabet',
    note: 'The key itself hides a word',
    kind: 'spaced',
    keyword: 'GOLDFINCH',
    plaintext:
      'It may well be doubted whether human ingenuity can construct an enigma of the kind which human ingenuity may not, by proper application, resolve.'
  },
  emoji: {
    title: 'Emoji',
    note: 'Any symbols will do',
    kind: 'spaced',
    glyphs: '🍎🐝🌵🐬🥚🔥🍇🏠🍦🎷🔑🍋🌙🥜🐙🍕👑🌈⭐🌲🦄🎻🐳🎁🚀🦓',
    plaintext:
      'The first clue is under the blue flower pot by the kitchen door, and the second is where the dog likes to sleep in the afternoon.'
  },
  homophonic: {
    title: 'Homophonic numbers',
    note: 'Several numbers for each letter',
    kind: 'homophonic',
    plaintext:
      'Four score and seven years ago our fathers brought forth on this continent, a new nation, conceived in Liberty, and dedicated to the proposition that all men are created equal. Now we are engaged in a great civil war, testing whether that nation, or any nation so conceived and so dedicated, can long endure. We are met on a great battlefield of that war. We have come to dedicate a portion of that field, as a final resting place for those who here gave their lives that that nation might live. It is altogether fitting and proper that we should do this. But, in a larger sense, we can not dedicate, we can not consecrate, we can not hallow this ground. The brave men, living and dead, who struggled here, have consecrated it, far above our poor power to add or detract.'
  },
  caesar: {
    title: 'Caesar',
    note: 'The alphabet, shifted',
    kind: 'caesar',
    plaintext: 'The die is cast, and we cross the river tonight.'
  },
  atbash: {
    title: 'Atbash',
    note: 'The alphabet, reversed',
    kind: 'atbash',
    plaintext: 'So the last shall be first, and the first last.'
  },
  affine: {
    title: 'Affine',
    note: 'Multiplied and shifted',
    kind: 'affine',
    plaintext: 'Things which are equal to the same thing are also equal to one another.'
  },
  vigenere: {
    title: 'Vigenère',
    note: 'A repeating key',
    kind: 'vigenere',
    keyword: 'LEMON',
    plaintext:
      'Alice was beginning to get very tired of sitting by her sister on the bank, and of having nothing to do: once or twice she had peeped into the book her sister was reading, but it had no pictures or conversations in it.'
  },
  beaufort: {
    title: 'Beaufort',
    note: 'A repeating key, subtracted',
    kind: 'beaufort',
    keyword: 'WHALE',
    plaintext:
      'Call me Ishmael. Some years ago, never mind how long precisely, having little or no money in my purse, and nothing particular to interest me on shore, I thought I would sail about a little and see the watery part of the world.'
  },
  french: {
    title: 'Another language',
    note: 'The solver works out which',
    kind: 'spaced',
    plaintext:
      'Il faut cultiver notre jardin, dit le vieil homme en posant son panier sous les arbres. Les enfants ne voulaient rien entendre, car ils avaient vu passer un grand bateau sur le fleuve et ne pensaient plus que voyages.'
  }
} as const satisfies Record<string, Example>

export type ExampleId = keyof typeof EXAMPLES

export const EXAMPLE_IDS = Object.keys(EXAMPLES) as ExampleId[]
