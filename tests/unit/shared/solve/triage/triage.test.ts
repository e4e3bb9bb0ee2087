import { expect, it } from 'vitest'
import { encipher } from '@shared/ciphers/encipher'
import { chanceOf, LEAST_CHANCE, triage } from '@shared/solve/triage/triage'
import { readCiphertext } from '@shared/text/read'
import { enciphered } from '../../ciphers/recipes'
import { LONG } from '../plaintexts'

const read = (text: string) =>
  readCiphertext(text, { unit: 'letters', spaces: 'ignored', matchCase: false })

it.each([
  ['playfair', 'no pair has the same letter twice', 'columnar'],
  ['vigenere', 'letters repeat at a fixed distance', 'unspaced'],
  ['columnar', 'letters of a language are common', 'hill'],
  ['fractionated-morse', 'repeat', 'rail-fence']
] as const)('suspects %s, says why, and rules out another kind', (kind, sign, other) => {
  const ciphertext = read(encipher(LONG, { kind, seed: 1 }).ciphertext)
  const suspicion = triage(ciphertext).find((each) => each.kind === kind)
  expect(suspicion?.probability).toBeGreaterThan(0.1)
  expect(suspicion?.signs.join()).toContain(sign)
  expect(chanceOf(other, ciphertext)).toBeLessThan(LEAST_CHANCE)
})

it.each(['hill HILL', 'hill GYBNQKURP'])('leaves %s a fair chance', (recipe) => {
  expect(chanceOf('hill', read(enciphered(recipe, LONG)))).toBeGreaterThan(10 * LEAST_CHANCE)
})

it('says nothing of a text in other symbols, or of a very short one', () => {
  expect(triage(read('ξψζ ξζψ ψψζξ ζζξψ ξψζξψ ζξψψ'))).toEqual([])
  expect(triage(read('XQZMK'))).toEqual([])
})
