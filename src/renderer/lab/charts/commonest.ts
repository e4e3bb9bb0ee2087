/** More labels than this would run into each other. */
const MAX_CHARTED_SYMBOLS = 56

/** The indices of the symbols to chart: all of them or else the commonest, in alphabet order. */
export function commonest(frequencies: ArrayLike<number>): number[] {
  return Array.from(frequencies, (_, index) => index)
    .sort((a, b) => frequencies[b] - frequencies[a])
    .slice(0, MAX_CHARTED_SYMBOLS)
    .sort((a, b) => a - b)
}

/** A sentence to add to a chart's note if it leaves symbols out. */
export function omissionNote(alphabetSize: number): string {
  if (alphabetSize <= MAX_CHARTED_SYMBOLS) return ''
  return ` The ${MAX_CHARTED_SYMBOLS} commonest of ${alphabetSize} symbols are shown.`
}
