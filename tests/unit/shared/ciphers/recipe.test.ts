import { expect, it } from 'vitest'
import { parseRecipe } from '@shared/ciphers/recipe'

it('takes the name of a kind as the window writes it', () => {
  expect(parseRecipe('Vigenère otter')).toEqual(parseRecipe('vigenere otter'))
})
