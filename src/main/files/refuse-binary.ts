import { extname } from 'node:path'
import { InputError } from '@shared/input-error'

/** Enough of a file to tell what it is. */
const OPENING_LENGTH = 4096
/** A tenth of random bytes are control codes. Text has a stray one at most. */
const MAX_CONTROL_SHARE = 0.02
// eslint-disable-next-line no-control-regex -- they are what is being counted
const CONTROL_CODES = /[\x01-\x08\x0e-\x19]/g

/** Formats that can pass for text. Other signatures, such as `BM`, may well open a ciphertext. */
const DOCUMENT_OPENING = /^(?:%PDF-|\{\\rtf)/

const WEB_PAGE_ENDINGS = ['html', 'htm', 'xhtml', 'mht', 'mhtml']
const WEB_PAGE_OPENING = /^\s*(?:<[?!][^>]*>\s*)*<(?:!doctype html|html|head|body)[\s>]/i

const FORMAT_NAMES: Partial<Record<string, string>> = {
  pdf: 'a PDF',
  rtf: 'a rich text (RTF) document',
  doc: 'a Word document',
  docx: 'a Word document',
  odt: 'an OpenDocument text',
  xls: 'an Excel workbook',
  xlsx: 'an Excel workbook',
  zip: 'a zip archive',
  gz: 'a gzip archive'
}

function looksBinary(text: string): boolean {
  const opening = text.slice(0, OPENING_LENGTH)
  const controls = opening.match(CONTROL_CODES)?.length ?? 0
  return text.includes('\0') || controls > 1 + MAX_CONTROL_SHARE * opening.length
}

/** Throws an InputError that says what the file is, unless `bytes`, decoded as `text`, are text. */
export async function refuseBinary(bytes: Uint8Array, text: string, name: string): Promise<void> {
  const ending = extname(name).slice(1).toLowerCase()
  if (WEB_PAGE_ENDINGS.includes(ending) || WEB_PAGE_OPENING.test(text.slice(0, OPENING_LENGTH))) {
    throw new InputError(
      `${name} is a web page (HTML), not plain text. Copy its text from a browser, or save it as text.`
    )
  }
  if (!DOCUMENT_OPENING.test(text) && !looksBinary(text)) return

  // It builds its tables as it loads, and only the refusal's wording needs them.
  const { filetypeinfo } = await import('magic-bytes.js')
  const formats = filetypeinfo(bytes.subarray(0, OPENING_LENGTH))
  // Office formats share their signatures, so the file's name picks among them.
  const format = formats.find(({ extension }) => extension === ending) ?? formats.at(0)
  const kind = format?.mime?.startsWith('image/')
    ? 'a picture'
    : (FORMAT_NAMES[format?.typename ?? ''] ?? 'binary data')
  throw new InputError(`${name} is ${kind}, not plain text. Save it as UTF-8 text and try again.`)
}
