import type { Ciphertext, Split } from '@shared/text/split'

export function readCiphertext(text: string, split: Split): Ciphertext {
  const pattern =
    { tokens: /\w+/g, digits: /\d\d/g, letters: /[a-z]/gi }[split.unit as string] ?? /./gu
  const found = [...text.matchAll(pattern)]
  const all = found.map(([s]) => (split.matchCase ? s : s.toUpperCase()))
  const symbols = [...new Set(all)]
  return {
    text,
    split,
    symbols,
    sequence: Uint16Array.from(all, (s) => symbols.indexOf(s)),
    starts: Uint32Array.from(found, (m) => m.index),
    ends: Uint32Array.from(found, (m) => m.index + m[0].length)
  }
}
