import { expect, it } from 'vitest'
import { keyToCsv } from '@shared/puzzle/key-csv'

const entry = { count: 2, probability: 0.987654, alternatives: [], pinned: false, suspect: false }

it('orders tokens as numbers, and keeps a formula sign as text', () => {
  const key = [
    { ...entry, symbol: '10', letter: ' ' },
    { ...entry, symbol: '9', letter: 't', pinned: true, probability: 1 },
    { ...entry, symbol: '=', letter: 'e' }
  ]
  expect(keyToCsv(key).split('\n')).toEqual([
    'symbol,letter,count,probability,pinned',
    `"'=",e,2,0.9877,no`,
    '9,t,2,1,yes',
    '10," ",2,0.9877,no',
    ''
  ])
})

it('lists a periodic key column by column', () => {
  const key = [
    { ...entry, column: 1, symbol: 'A', letter: 'x' },
    { ...entry, column: 0, symbol: 'B', letter: 'y' }
  ]
  expect(keyToCsv(key)).toBe(
    'column,symbol,letter,count,probability,pinned\n1,B,y,2,0.9877,no\n2,A,x,2,0.9877,no\n'
  )
})
