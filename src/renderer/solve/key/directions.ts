import type { Direction } from '@shared/puzzle/key-table'

export const ROW_NAMES: Record<Direction, string> = { cipher: 'Cipher', plain: 'Plain' }

/** The upper and the lower row of a key that is read in each direction. */
export const ROWS: Record<Direction, readonly Direction[]> = {
  cipher: ['cipher', 'plain'],
  plain: ['plain', 'cipher']
}

export const DIRECTIONS: readonly { value: Direction; label: string }[] = [
  { value: 'cipher', label: 'Cipher to plain' },
  { value: 'plain', label: 'Plain to cipher' }
]
