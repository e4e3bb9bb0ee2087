import { expect, it } from 'vitest'
import { integer } from '../../../../src/main/cli/options'

it('takes whole numbers at both ends of the range', () => {
  expect(['0', '1e3'].map(integer(0, 1000))).toEqual([0, 1000])
})

it.each(['', '-1', '1001', '1.5', '8x'])('refuses %j, and names the range', (value) => {
  expect(() => integer(0, 1000)(value)).toThrow('from 0 to 1000')
})
