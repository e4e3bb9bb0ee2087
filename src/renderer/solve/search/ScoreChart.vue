<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import type { ChartConfiguration } from 'chart.js'
import { computed, toRef } from 'vue'
import { WATCHED_STEPS } from '@shared/puzzle/solve-state'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'
import { usePuzzle } from '../stores/puzzle'

/** A redraw costs more than the board's, and a line needs fewer to look alive. */
const REDRAW_MILLISECONDS = 200
const FEW_POINTS = 5

const puzzle = usePuzzle()
const trace = refThrottled(
  toRef(() => puzzle.state.trace),
  REDRAW_MILLISECONDS,
  true,
  false
)
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

const config = computed((): ChartConfiguration => {
  const ticks = {
    maxTicksLimit: 5,
    maxRotation: 0,
    callback: (value: string | number) => compact.format(Number(value) || 0)
  }
  return {
    type: 'line',
    data: {
      datasets: trace.value.map((line, chain) => ({
        label: `Chain ${chain + 1}`,
        data: [...line],
        borderColor: chartTheme.value.series(chain),
        backgroundColor: chartTheme.value.series(chain),
        borderWidth: 1.25,
        // A quick solve is over in a round or two, which makes no line to speak of.
        pointRadius: line.length < FEW_POINTS ? 2.5 : 0,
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
          beginAtZero: true,
          suggestedMax: WATCHED_STEPS,
          ticks,
          grid: { display: false }
        },
        y: { ticks, border: { display: false } }
      }
    }
  }
})
</script>

<template>
  <ChartCanvas :config="config" label="Each chain’s score by step" />
</template>
