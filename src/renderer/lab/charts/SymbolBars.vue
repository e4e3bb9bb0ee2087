<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed } from 'vue'
import { formatPercent, visibleSymbol } from '@shared/lab/format'
import { percent, text, type Table } from '@shared/lab/tables'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'
import ResultCard from '../components/ResultCard.vue'
import { LEGEND, symbolAxis, valueAxis } from './axes'
import { commonest, omissionNote } from './commonest'

/** A card that compares distributions over an alphabet. The first decides which symbols fit. */
const { alphabet, series } = defineProps<{
  title: string
  note: string
  alphabet: readonly string[]
  series: readonly { label: string; shares: ArrayLike<number> }[]
}>()

const table = computed((): Table => ({
  columns: [text('Symbol'), ...series.map(({ label }) => percent(label))],
  rows: alphabet.map((symbol, index) => [symbol, ...series.map(({ shares }) => shares[index])])
}))

const config = computed((): ChartConfiguration<'bar'> => {
  const shown = commonest(series[0].shares)
  return {
    type: 'bar',
    data: {
      labels: shown.map((index) => visibleSymbol(alphabet[index])),
      datasets: series.map(({ label, shares }, place) => ({
        label,
        data: shown.map((index) => shares[index]),
        backgroundColor: chartTheme.value.series(place),
        borderRadius: 2,
        maxBarThickness: 40
      }))
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: symbolAxis(),
        y: valueAxis('Share', {
          style: 'percent',
          minimumFractionDigits: 0,
          maximumFractionDigits: 1
        })
      },
      plugins: {
        legend: LEGEND,
        tooltip: {
          callbacks: {
            label: ({ dataset, raw }) => `${dataset.label ?? ''}: ${formatPercent(Number(raw))}`
          }
        }
      }
    }
  }
})
</script>

<template>
  <ResultCard :title :note="note + omissionNote(alphabet.length)" :table>
    <slot />
    <ChartCanvas :config :label="`${title}, as a bar chart`" />
  </ResultCard>
</template>
