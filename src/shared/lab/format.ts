// How the lab writes its values, in the window and on the command line.

const VISIBLE_FORMS: Partial<Record<string, string>> = { ' ': '␣', '\n': '↵', '\t': '⇥' }

export function visibleSymbol(symbol: string): string {
  return VISIBLE_FORMS[symbol] ?? symbol
}

/** With thousands separators and a fixed number of decimals. */
export function formatNumber(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  return value.toLocaleString('en', { ...digits, signDisplay: 'negative' })
}

/** Never rounds to 0% or 100% what is not. */
export function formatPercent(probability: number): string {
  if (probability > 0.9999) return '>99.99%'
  if (probability > 0 && probability < 0.0001) return '<0.01%'
  return `${(probability * 100).toFixed(2)}%`
}

/** As in "1 word" and "1,200 words". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`
}
