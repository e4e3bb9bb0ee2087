import { encipher } from '@shared/ciphers/encipher'
import { type Example, type ExampleId, EXAMPLE_IDS, EXAMPLES } from '@shared/puzzle/examples'
import { MAX_TEXT_LENGTH } from '@shared/text/read'
import { readText } from '../files/read-text'
import { resourcePath } from '../files/resources'

const FIRST_CAPITAL = 'A'.charCodeAt(0)

/** An example's ciphertext, which is the same every time. */
export async function exampleText(id: ExampleId): Promise<string> {
  const example: Example = EXAMPLES[id]
  if ('file' in example) return readText(resourcePath('examples', example.file), MAX_TEXT_LENGTH)
  const { plaintext, kind, keyword, glyphs } = example
  const { ciphertext } = encipher(plaintext, { kind, keyword, seed: EXAMPLE_IDS.indexOf(id) })
  if (!glyphs) return ciphertext
  const alphabet = [...glyphs]
  return ciphertext
    .toUpperCase()
    .replace(/[A-Z]/g, (letter) => alphabet[letter.charCodeAt(0) - FIRST_CAPITAL])
}
