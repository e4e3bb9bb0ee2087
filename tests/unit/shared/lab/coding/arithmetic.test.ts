import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeMessage, encodeMessage } from '@shared/lab/coding/arithmetic'
import { parseSource } from '@shared/lab/coding/source'

const DECIMAL = 'a=0.4,b=0.2,c=0.3,!=0.1'

test('codes the reference message in base 10', () => {
  expect(encodeMessage('cab!', 10, DECIMAL)).toMatchObject({
    interval: { low: '0.6696', high: '0.672' },
    codewords: { shortest: '0.67', prefixFree: '0.670', shannonFanoElias: '0.6708' }
  })
})

test('codes the reference message in base 2', () => {
  expect(encodeMessage('cab!', 2, 'a=3/8, b=2/8, c=2/8, !=1/8')).toMatchObject({
    interval: { low: '697/1024', high: '700/1024' },
    codewords: {
      shortest: '0.101011101',
      prefixFree: '0.101011101',
      shannonFanoElias: '0.1010111010'
    }
  })
})

test('every codeword decodes to its message', () => {
  const messages = fc.string({
    unit: fc.constantFrom(...'ab1 ,=/\n🐒'),
    minLength: 1,
    maxLength: 60
  })
  fc.assert(
    fc.property(messages, fc.constantFrom(2 as const, 10 as const), (message, base) => {
      const { codewords, probabilities, steps } = encodeMessage(message, base)
      const continued = codewords.prefixFree + String(base - 1).repeat(20)
      for (const codeword of [...Object.values(codewords), continued]) {
        expect(decodeMessage(codeword, base, parseSource(probabilities), steps.length)).toBe(
          message
        )
      }
    })
  )
})

test('without a length, the last symbol listed ends the message', () => {
  expect(decodeMessage('0.67', 10, parseSource(DECIMAL))).toBe('cab!')
  expect(() => decodeMessage('0.0', 10, parseSource(DECIMAL))).toThrow('Give a length')
})

test.each([
  'a=0.4 b=0.2 c=0.3 !=0.1',
  'a = 40%; b = 1/5; c = .3; ! = 0.10',
  'a=0,4; b=0,2; c=0,3; !=0,1',
  'a=.4\nb=.2\nc=.3\n!=.1\n'
])('reads the probabilities %j', (list) =>
  expect(encodeMessage('cab!', 10, list).interval).toEqual({ low: '0.6696', high: '0.672' })
)

test.each([
  ['ab', 'a=0.5,b=0.4', 'sum to 0.9'],
  ['ab', 'a=0.5,a=0.5', '"a" twice'],
  ['ab', 'a=1,b=0', 'above 0'],
  ['ab', 'a=1/0', 'above 0'],
  ['ab', 'a=0.5,b=half', 'at "b=half"'],
  ['ax', 'a=0.5,b=0.5', '"x" has no probability'],
  ['', DECIMAL, 'no message'],
  ['a'.repeat(501), DECIMAL, 'the limit is 500']
])('refuses a bad message or list (%#)', (message, list, cause) => {
  expect(() => encodeMessage(message, 10, list)).toThrow(cause)
})
