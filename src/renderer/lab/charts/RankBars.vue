<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed } from 'vue'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'
import { LEGEND, valueAxis } from './axes'

/** Bars that lie on their sides, a row for each name. An infinite value has no bar. */
const { names, series, unit } = defineProps<{
  label: string
  names: readonly string[]
  series: readonly { label: string; values: readonly number[] }[]
  unit: string
}>()

const BAR_PIXELS = 10
const GAP_PIXELS = 12
const FRAME_PIXELS = 50
const LEGEND_PIXELS = 30
const LONGEST_NAME = 24

const height = computed(() => {
  const rows = names.length * (series.length * BAR_PIXELS + GAP_PIXELS)
  return `${rows + FRAME_PIXELS + (series.length > 1 ? LEGEND_PIXELS : 0)}px`
})

const config = computed((): ChartConfiguration<'bar'> => ({
  type: 'bar',
  data: {
    labels: names.map((name) =>
      name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name
    ),
    datasets: series.map(({ label, values }, place) => ({
      label,
      data: values.map((value) => (Number.isFinite(value) ? value : null)),
      backgroundColor: chartTheme.value.series(place),
      borderRadius: 2
    }))
  },
  options: {
    indexAxis: 'y',
    interaction: { mode: 'index', axis: 'y', intersect: false },
    scales: { x: valueAxis(unit), y: { grid: { display: false }, ticks: { autoSkip: false } } },
    plugins: { legend: { ...LEGEND, display: series.length > 1 } }
  }
}))
</script>

<template>
  <ChartCanvas :config :label :style="{ height }" />
</template>
