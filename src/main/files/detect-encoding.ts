import { type Encoding, ENCODING_LABELS } from '@shared/encodings'
import { decode, encodingNamed, UNREADABLE } from './encoding'

/** The detector's confidence. A ciphertext is in no language, and seldom reaches even the lower. */
const SURE = 0.4
const LIKELY = 0.2
/** The detector's names, where they are no standard labels. */
const DETECTED_AS: Partial<Record<string, Encoding>> = {
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  MacRoman: 'macintosh'
}
const WESTERN = 'windows-1252'
/** These differ from it only in their accented letters, which a ciphertext gives no way to judge. */
const LIKE_WESTERN: readonly Encoding[] = [
  'macintosh',
  'windows-1250',
  'iso-8859-2',
  'windows-1254',
  'windows-1257'
]
/**
 * What becomes of Polish ą, ł, ż and ś in Windows-1252. The detector calls most Latin ciphertexts
 * Central European, Western ones too, so without this it would refuse or misread them.
 */
const SIGN_IN_WORD = /\p{L}[¹³¿±¶]/u

/** After one stray byte, the detector is sure that French in UTF-8 is Windows-1252. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const unusual = decode(bytes, 'utf-8').replace(/\p{ASCII}+/gu, '')
  const intact = unusual.replaceAll(UNREADABLE, '')
  return intact.length > 0 && 2 * intact.length >= unusual.length
}

/** The likeliest encoding, and whether it is safe to go by. */
export async function detectEncoding(
  bytes: Uint8Array
): Promise<{ encoding: Encoding; isSafe: boolean }> {
  if (isDamagedUtf8(bytes)) return { encoding: 'utf-8', isSafe: true }
  // Its tables are large, and few files need them.
  const { chardet } = await import('jschardet')
  const guess = chardet.detect(bytes, { includeEncodings: ENCODING_LABELS, maxBytes: bytes.length })
  const name = guess.encoding ?? WESTERN
  const encoding = DETECTED_AS[name] ?? encodingNamed(name) ?? WESTERN
  const western = decode(bytes, WESTERN)
  if (decode(bytes, encoding) === western) return { encoding: WESTERN, isSafe: true }
  if (guess.confidence >= SURE) return { encoding, isSafe: true }
  if (!LIKE_WESTERN.includes(encoding)) return { encoding, isSafe: false }
  // Neither sign is enough by itself.
  const isLikely = guess.confidence >= LIKELY
  if (isLikely !== SIGN_IN_WORD.test(western)) return { encoding, isSafe: false }
  return { encoding: isLikely ? encoding : WESTERN, isSafe: true }
}
