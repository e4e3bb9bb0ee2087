// The worked examples that the lab's pages open with.

const RHYME_LINES = [
  'house that Jack built.',
  'malt that lay in the',
  'rat that ate the',
  'cat that killed the',
  'dog that worried the',
  'cow with the crumpled horn that tossed the',
  'maiden all forlorn that milked the',
  'man all tattered and torn that kissed the',
  'priest all shaven and shorn that married the'
]

/** A nursery rhyme that repeats itself, so a longer history pays for a while. */
export const RHYME = RHYME_LINES.map(
  (_, verse) =>
    `This is the ${RHYME_LINES.slice(0, verse + 1)
      .reverse()
      .join(' ')}`
).join('\n')

export const ODDS_WORDS = 'a by the what where banana dracula linux omglolbbq'

export const SURPRISING_TEXT =
  'Most of what we write is easy to guess, and so it costs very little to send. ' +
  'Then a quizzical lynx jumps onto the xylophone, and the bill goes up.'

export const UNKNOWN_LANGUAGE_TEXT =
  'Quando o barco chegou ao porto, a noite já tinha caído e ninguém sabia onde ficava a chave.'

export const TYPED_REFERENCE =
  'The keeper of the lighthouse wrote one letter every evening and gave them all to the ' +
  'captain of the supply boat, who never once remembered to post them.'

/** The reference, as two of the built-in typists were simulated to type it. */
export const TYPED_COPIES = [
  {
    name: 'First copy',
    text: 'thhhe gppor oef th iihlhuus tre onn lteqr e eevveg add jgavf tthm ll to hg apn f tthhee uply oats who nnncv e mee ttt pos heem'
  },
  {
    name: 'Second copy',
    text: 'h epr o e ligthuuqg x omh lte yxy lio an ce tel aaakn to she ccp o shh ppy oyt ho d mce rdkemees to oos hm'
  }
]
