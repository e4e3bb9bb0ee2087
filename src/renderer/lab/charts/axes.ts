import type { ChartOptions } from 'chart.js'
import { chartTheme } from '../../charts/theme'

type Axis = NonNullable<ChartOptions<'bar'>['scales']>[string]

/** An axis of quantities, with its grid. */
export function valueAxis(title: string, format?: Intl.NumberFormatOptions): Axis {
  return {
    type: 'linear',
    beginAtZero: true,
    title: { display: true, text: title },
    border: { display: false },
    grid: { tickLength: 0 },
    ticks: { format, maxTicksLimit: 6, padding: 6 }
  }
}

/** An axis of symbols, each of which gets its label. */
export function symbolAxis(): Axis {
  return {
    type: 'category',
    grid: { display: false },
    ticks: { autoSkip: false, maxRotation: 0, font: { family: chartTheme.value.monoFont } }
  }
}

export const LEGEND = { position: 'top', align: 'end' } as const
