export const MAX_ORDER = 8

/** Enough for a Chinese novel. */
export const MAX_ALPHABET_SIZE = 10_000

/** Distinct n-grams of all lengths. Counting this many stays within 2 GB. */
export const MAX_GRAMS = 2 ** 24

export const SMOOTHINGS = ['witten-bell', 'add-one', 'none'] as const

export type Smoothing = (typeof SMOOTHINGS)[number]
