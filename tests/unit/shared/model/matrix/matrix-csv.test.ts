import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '@shared/input-error'
import { formatMatrix, MissingAlphabetError, parseMatrix } from '@shared/model/matrix/matrix-csv'
import { matrixContents } from '@shared/model/matrix/matrix-model'
import { normalise } from '@shared/model/matrix/rows'
import { createModel } from '@shared/model/model'

const ALPHABET = ['a', ',', ' ']
const EXPECTED = [0.5, 0.25, 0.25, 0, 0, 1, 0.75, 0.25, 0]

describe('parseMatrix', () => {
  test.each([
    ['a header', 'a,","," "\n0.5,0.25,0.25\n0,0,1\n0.75,0.25,0'],
    ['an index', ',a,",", \na,0.5,0.25,0.25\n",",0,0,1\n ,0.75,0.25,0\n'],
    ['only an index', 'a,0.5,0.25,0.25\n",",0,0,1\nspace,0.75,0.25,0'],
    ['row numbers', ',a,","," "\n0,0.5,0.25,0.25\n1,0,0,1\n2,0.75,0.25,0'],
    ['rows in another order', 'from,a,","," "\n" ",3,1,0\na,2,1,1\n",",0,0,9'],
    ['counts', 'a\t,\t \n2\t1\t1\n0\t0\t7\n300\t100\t0'],
    [
      'counts in thousands',
      'a,","," "\n"2,000,000","1,000,000","1,000,000"\n0,0,7\n"3,000","1,000",0'
    ],
    ['totals', ',a,","," ",All\na,2,1,1,4\n",",0,0,7,7\n" ",3,1,0,4\nAll,5,2,8,15'],
    ['columns that sum to 1', 'a,","," "\n0.5,0,0.75\n0.25,0,0.25\n0.25,1,0'],
    ['percentages by column', 'a,","," "\n50,0,75\n25,0,25\n25,100,0'],
    ['per cent signs', 'a,","," "\n50%,25%,25%\n0%,0%,100%\n75%,25%,0%'],
    ['exponents', 'a,","," "\n5e-1,2.5E-01,.25\n0,0,1e0\n0.75,0.25,0'],
    ['decimal commas', ';a;,; \na;0,5;0,25;0,25\n,;0;0;1\n ;0,75;0,25;0'],
    [
      'a title and notes',
      'Pairs, 2024,,\n,,\na,","," "\n2,1,1\n\n0,0,1\n3,1,0\n,,\nFrom my notes,,'
    ],
    ['empty margins', ';a;,;space;\n;2;1;1;\n;0;0;1;\n;3;1;0;'],
    ['R’s write.table', '"a" "," ""\n"a" 0.5 0.25 0.25\n"," 0 0 1\n"" 0.75 0.25 0'],
    ['lined-up columns', '      a    ,    ␣\na   0.5  0.25 0.25\n,   0    0    1\n␣   0.75 0.25 0']
  ])('reads %s', (_, text) => {
    const { alphabet, probabilities } = parseMatrix(text)
    expect(alphabet).toEqual(ALPHABET)
    expect([...probabilities]).toEqual(EXPECTED)
  })

  test.each([
    '2,1,1\n0,0,1\n3,1,0',
    'My matrix\n2 1 1\n0 0 1\n3 1 0',
    'V1,V2,V3\n2,1,1\n0,0,1\n3,1,0'
  ])('needs an alphabet for %j', (text) => {
    expect(() => parseMatrix(text)).toThrow(MissingAlphabetError)
    expect([...parseMatrix(text, ALPHABET).probabilities]).toEqual(EXPECTED)
    expect(() => parseMatrix(text, ['a', 'b'])).toThrow('3 rows, but the alphabet has 2')
  })

  test('makes every symbol as likely after one that was never seen', () => {
    expect([...parseMatrix('a,b\n0,0\n1,3').probabilities]).toEqual([0.5, 0.5, 0.25, 0.75])
  })

  test.each([
    ['a,b,c\n1,2,3\n4,5\n6,7,8', 'Row 3 is ragged: it has 2 values where the others have 3'],
    ['a,b,c\n1,2,3\n4,5,6\n7', 'Row 4 is ragged'],
    ['a,b,c\n1,2,3\n\n4,-5,6\n7,8,9', 'Row 4, value 2, is negative'],
    ['a,b,c\n1,2,3\n4,5,6', 'not square: it has 3 columns but 2 rows, from row 2 to row 3'],
    ['a,b,c\n1,2,3\n4,NaN,6\n7,8,9', 'Row 3, value 2, is not a number'],
    ['a,b,c\n1,2,3\n4,5,6\nNA,NA,NA', 'Row 4, value 1, is not a number'],
    ['a,b,c\n1,2,3\n4,,6\n7,8,9', 'Row 3, value 2, is empty'],
    ['a,b\n1,2,3\n4,5,6\n7,8,9', 'Row 1, the header, has 2 labels for 3 columns'],
    ['a,b,Note\n1,2,seen\n3,4,seen', 'Row 2 has "seen" in a column of text'],
    ['a,a\n1,2\n3,4', 'The header has "a" twice'],
    ['sun,rain\n1,2\n3,4', 'The header has "sun", which is not one character'],
    [',a,b\na,1,2\nc,3,4', 'Row 3 is labelled "c", where the header has "b"'],
    ['a;b\n1.234;56\n78;9', 'Row 2 has 1.234, which may be a fraction or a count in thousands'],
    ['a,b\n0,0\n0,0', 'Every value is zero'],
    ['Just some words', 'No row of numbers']
  ])('names the fault in %j', (text, message) => {
    expect(() => parseMatrix(text)).toThrow(message)
  })

  test.each([
    [501, 501],
    [2, 100_000],
    [100_000, 2]
  ])('refuses a table of %d by %d', (rows, columns) => {
    expect(() => parseMatrix(`${'1,'.repeat(columns)}\n`.repeat(rows))).toThrow(/500/)
  })

  test('gives a matrix or an InputError for anything', () => {
    const cells = fc.constantFrom(
      '0',
      '1',
      '2,5',
      '0.5',
      'a',
      'b',
      '',
      ' ',
      '"',
      '-1',
      '1e999',
      'All'
    )
    const tables = fc.array(fc.array(cells, { maxLength: 4 }), { maxLength: 4 })
    fc.assert(
      fc.property(tables, fc.constantFrom(',', ';', ' '), (rows, separator) => {
        try {
          const { alphabet, probabilities } = parseMatrix(
            rows.map((row) => row.join(separator)).join('\n')
          )
          expect(probabilities.reduce((a, b) => a + b)).toBeCloseTo(alphabet.length)
        } catch (error) {
          if (!(error instanceof InputError)) throw error
        }
      }),
      { numRuns: 3000 }
    )
  })
})

test('an exported matrix reads back exactly, also through a model', () => {
  const symbols = fc.constantFrom(...'ab012 ,;|\t\n"\'=-.%é🐒')
  const matrices = fc.uniqueArray(symbols, { minLength: 2, maxLength: 8 }).chain((alphabet) => {
    const size = { minLength: alphabet.length, maxLength: alphabet.length }
    return fc.array(fc.array(fc.nat(1000), size), size).map((rows) => ({
      alphabet,
      probabilities: Float64Array.from(
        rows.flatMap((row) => [...normalise(Float64Array.from(row))])
      )
    }))
  })
  fc.assert(
    fc.property(matrices, (matrix) => {
      expect(parseMatrix(formatMatrix(matrix))).toEqual(matrix)
      expect(createModel(matrixContents('Test', matrix)).matrix()).toEqual(matrix)
    }),
    { numRuns: 1000 }
  )
})

test('a bare matrix’s frequencies are its stationary distribution', () => {
  const model = createModel(matrixContents('Test', parseMatrix('a,b\n0.9,0.1\n0.3,0.7')))
  expect(model.chain().frequencies()[0]).toBeCloseTo(0.75, 9)
})
