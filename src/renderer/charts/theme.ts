import { usePreferredDark } from '@vueuse/core'
import { computed } from 'vue'

const SERIES_COUNT = 8

/** The design tokens as plain values, for drawing on a canvas. */
export interface ChartTheme {
  readonly isDark: boolean
  readonly text: string
  readonly muted: string
  readonly line: string
  readonly surface: string
  readonly accent: string
  readonly font: string
  readonly monoFont: string
  /** The colour of a data series. Colours repeat after eight. */
  readonly series: (index: number) => string
}

const isDark = usePreferredDark()

/** Changes with the colour scheme, so a chart configuration computed from it follows. */
export const chartTheme = computed((): ChartTheme => {
  const style = getComputedStyle(document.documentElement)
  const token = (name: string): string => style.getPropertyValue(`--${name}`)
  const series = Array.from({ length: SERIES_COUNT }, (_, index) => token(`series-${index + 1}`))
  return {
    isDark: isDark.value,
    text: token('text'),
    muted: token('text-muted'),
    line: token('line'),
    surface: token('surface'),
    accent: token('accent'),
    font: token('font-ui'),
    monoFont: token('font-mono'),
    series: (index) => series[index % SERIES_COUNT]
  }
})
