<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed } from 'vue'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'

const { bars, highest, selected } = defineProps<{
  label: string
  /** Commonest first. */
  bars: readonly { name: string; share: number }[]
  /** The top of the scale, so that two charts can be compared. */
  highest: number
  /** The name of the bar to pick out. */
  selected?: string
}>()

const percent = (share: string | number): string => `${Math.round(Number(share) * 100)}%`

const config = computed((): ChartConfiguration => {
  const { accent, muted, monoFont } = chartTheme.value
  const isNarrow = bars.every(({ name }) => name.length === 1)
  return {
    type: 'bar',
    data: {
      labels: bars.map(({ name }) => name),
      datasets: [
        {
          data: bars.map(({ share }) => share),
          backgroundColor: bars.map(({ name }) => (name === selected ? accent : `${muted}70`)),
          borderRadius: 2
        }
      ]
    },
    options: {
      plugins: {
        legend: { display: false },
        tooltip: {
          displayColors: false,
          callbacks: { label: ({ raw }) => `${(Number(raw) * 100).toFixed(1)}%` }
        }
      },
      scales: {
        x: {
          grid: { display: false },
          ticks: {
            autoSkip: false,
            maxRotation: isNarrow ? 0 : 90,
            padding: 0,
            font: { family: monoFont, size: 10 }
          }
        },
        y: {
          suggestedMax: highest,
          border: { display: false },
          grid: { drawTicks: false },
          ticks: { maxTicksLimit: 4, padding: 4, callback: percent }
        }
      }
    }
  }
})
</script>

<template>
  <ChartCanvas :config="config" :label="label" />
</template>
