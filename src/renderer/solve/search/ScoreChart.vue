<script setup lang="ts">
import { refThrottled, useTimeout } from '@vueuse/core'
import type { ChartConfiguration } from 'chart.js'
import { computed, toRef } from 'vue'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'
import { usePuzzle } from '../stores/puzzle'

const { isByStep } = defineProps<{ isByStep: boolean }>()

/** A redraw costs more than the board's, and a line needs fewer to look alive. */
const REDRAW_MILLISECONDS = 200

const puzzle = usePuzzle()
// The chart is made and redrawn late, so that an answer or a pin has its frame to itself.
const isDue = useTimeout(REDRAW_MILLISECONDS)
const [isTrailing, isLeading] = [true, false]
const chains = refThrottled(
  toRef(() => puzzle.state.chains),
  REDRAW_MILLISECONDS,
  isTrailing,
  isLeading
)
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

const config = computed((): ChartConfiguration => {
  const lines = chains.value.map(({ trace }) =>
    trace.map(({ steps, ms, score }) => ({ x: isByStep ? steps : ms, y: score }))
  )
  const ticks = {
    maxTicksLimit: 5,
    maxRotation: 0,
    includeBounds: false,
    callback: (value: string | number) => compact.format(Number(value) || 0)
  }
  return {
    type: 'line',
    data: {
      datasets: lines.map((line, chain) => ({
        label: `Chain ${chain + 1}`,
        data: line,
        borderColor: chartTheme.value.series(chain),
        backgroundColor: chartTheme.value.series(chain),
        borderWidth: 1.25,
        pointRadius: 0,
        clip: false
      }))
    },
    options: {
      parsing: false,
      events: [],
      plugins: { legend: { display: false } },
      scales: {
        x: {
          type: 'linear',
          max: Math.max(0, ...lines.map((line) => line.at(-1)?.x ?? 0)) || undefined,
          beginAtZero: true,
          ticks: isByStep
            ? ticks
            : { ...ticks, callback: (value) => `${ticks.callback(value)} ms` },
          grid: { display: false }
        },
        y: { ticks, border: { display: false } }
      }
    }
  }
})
</script>

<template>
  <ChartCanvas v-if="isDue" :config="config" label="Each chain’s score as it went" />
</template>
