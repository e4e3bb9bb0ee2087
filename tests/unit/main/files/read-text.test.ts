import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decodeText, readText, streamText } from '../../../../src/main/files/read-text'
import { resourcePath } from '../../../../src/main/files/resources'
import { temporaryFolder } from '../../temporary-folder'

const WINDOWS_1252: Record<string, string> = { '“': '\x93', '”': '\x94', '€': '\x80' }

const UNICODE = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'decomposed accents': (text: string) => Buffer.from(text.normalize('NFD')),
  'CRLF line ends': (text: string) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'CR line ends': (text: string) => Buffer.from(text.replaceAll('\n', '\r'))
}
const FORMS = Object.entries({
  ...UNICODE,
  'Windows-1252': (text: string) =>
    Buffer.from(
      text.replace(/[“”€]/g, (sign) => WINDOWS_1252[sign]),
      'latin1'
    )
})

function save(contents: string | Buffer) {
  const path = join(temporaryFolder(), 'text.txt')
  writeFileSync(path, contents)
  return path
}

async function streamed(contents: string | Buffer) {
  const pieces = []
  for await (const piece of streamText(save(contents))) pieces.push(piece)
  return pieces
}

describe('decodeText', () => {
  it.each(FORMS)('reads %s', (_, encode) => {
    const text = '“Señor”, 5 €\n\n Straße, café'
    expect(decodeText(encode(text), 'a.txt')).toBe(text)
  })

  it('gives the same text from every form of Unicode', () => {
    const texts = fc.string({
      unit: fc.oneof(fc.constant('\n'), fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }))
    })
    fc.assert(
      fc.property(texts, fc.constantFrom(...Object.values(UNICODE)), (text, encode) => {
        expect(decodeText(encode(text), 'a.txt')).toBe(text.normalize('NFC'))
      })
    )
  })

  it.each(['BM XQZ', 'MZ QRT', 'GIF89a', 'ID3 KL', ''])('takes %j for text', (text) => {
    expect(decodeText(Buffer.from(text), 'a.txt')).toBe(text)
  })

  it.each([
    ['a.txt', Buffer.from('%PDF-1.4\n1 0 obj'), 'a.txt is a PDF'],
    ['a.rtf', Buffer.from('{\\rtf1\\ansi QKVR}'), 'is a rich text'],
    ['a.docx', Buffer.from('504b030414000600', 'hex'), 'is a Word document'],
    ['a.DOC', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'is a Word document'],
    ['a.xlsx', Buffer.from('504b030414000600', 'hex'), 'is an Excel workbook'],
    ['a.txt', Buffer.from('ffd8ffe000104a4649460001', 'hex'), 'is a picture'],
    ['icon', readFileSync(resourcePath('icon.png')), 'is a picture'],
    ['a.gz', gzipSync('QKVR'), 'is a gzip archive'],
    ['a.bin', Buffer.from('9f01c30217e4', 'hex'), 'is binary data']
  ])('refuses %s by what it is (%#)', (name, bytes, message) => {
    expect(() => decodeText(bytes, name)).toThrow(message)
  })
})

describe('readText', () => {
  it('reads up to the limit, and no further', async () => {
    expect(await readText(save('abcd'), 4)).toBe('abcd')
    await expect(readText(save('abcde'), 4)).rejects.toThrow('larger than the limit of 4 bytes')
  })

  it('names the file and the cause', async () => {
    const folder = temporaryFolder()
    await expect(readText(folder, 9)).rejects.toThrow(`Cannot read ${folder}: it is a folder.`)
    await expect(readText(join(folder, 'gone'), 9)).rejects.toThrow('gone: there is no such file')
  })
})

describe('streamText', () => {
  it.each(FORMS)('reads %s in whole lines', async (_, encode) => {
    // Plain ASCII comes first, so the opening does not give the encoding away.
    const text = 'plain\n'.repeat(60_000) + 'é€ñ\n'.repeat(400_000)
    const pieces = await streamed(encode(text))
    expect(pieces.length).toBeGreaterThan(4)
    expect(pieces.every((piece) => piece.endsWith('\n'))).toBe(true)
    expect(pieces.join('') === text).toBe(true)
  })

  it('cuts an endless line without parting a letter from its accent', async () => {
    const pieces = await streamed('e\u0301'.repeat(9_000_000))
    expect(pieces.length).toBeGreaterThan(1)
    expect(pieces.join('') === 'é'.repeat(9_000_000)).toBe(true)
  })

  it('refuses what is not text', async () => {
    await expect(streamed('%PDF-1.4')).rejects.toThrow('is a PDF')
  })
})
