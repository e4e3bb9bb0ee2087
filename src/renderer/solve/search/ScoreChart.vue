<script setup lang="ts">
import { refThrottled } from '@vueuse/core'
import { computed, toRef } from 'vue'
import { ticksBetween } from '../../charts/axis'
import { seriesColour } from '../../charts/theme'
import { usePuzzle } from '../stores/puzzle'

// It is redrawn after every pin, and Chart.js would take a frame or two for that.
const { isByStep } = defineProps<{ isByStep: boolean }>()

/** A line needs fewer redraws than the board to look alive. */
const REDRAW_MILLISECONDS = 100
const MAX_TICKS = 4
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 })

const puzzle = usePuzzle()
const chains = refThrottled(
  toRef(() => puzzle.state.chains),
  REDRAW_MILLISECONDS
)

interface Axis {
  /** Where a value lies, as a percentage of the axis. */
  readonly place: (value: number) => number
  readonly ticks: readonly { at: number; label: string }[]
}

function axisOf(values: readonly number[], unit = ''): Axis {
  const [low, high] = [Math.min(...values), Math.max(...values)]
  const place = (value: number): number => (high > low ? (100 * (value - low)) / (high - low) : 50)
  const ticks = ticksBetween(low, high, MAX_TICKS).map((value) => ({
    at: place(value),
    label: COMPACT.format(value || 0).replace('-', '−') + unit
  }))
  return { place, ticks }
}

const chart = computed(() => {
  const traces = chains.value.map(({ trace }) =>
    trace
      .filter(({ score }) => Number.isFinite(score))
      .map(({ steps, ms, score }) => ({ spent: isByStep ? steps : ms, score }))
  )
  const points = traces.flat()
  const across = axisOf([0, ...points.map(({ spent }) => spent)], isByStep ? '' : ' ms')
  const up = axisOf(points.map(({ score }) => score))
  const lines = traces.map((trace) =>
    trace.map(({ spent, score }) => `${across.place(spent)},${100 - up.place(score)}`).join(' ')
  )
  return { lines, across: across.ticks, up: up.ticks }
})
</script>

<template>
  <div class="chart">
    <svg class="number" role="img" aria-label="Each chain’s score as it went">
      <template v-for="({ at, label }, index) in chart.up" :key="index">
        <line x2="100%" :y1="`${100 - at}%`" :y2="`${100 - at}%`" />
        <text x="-6" :y="`${100 - at}%`" dy="4" text-anchor="end">{{ label }}</text>
      </template>
      <text
        v-for="({ at, label }, index) in chart.across"
        :key="index"
        :x="`${at}%`"
        y="100%"
        dy="17"
        text-anchor="middle"
      >
        {{ label }}
      </text>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline
          v-for="(points, chain) in chart.lines"
          :key="chain"
          :points
          :stroke="seriesColour(chain)"
        />
      </svg>
    </svg>
  </div>
</template>

<style scoped>
/* The labels lie in the padding. */
.chart {
  padding: var(--space-2) 28px var(--space-5) 54px;
  contain: strict;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}

text {
  fill: var(--text-muted);
  font-size: var(--text-xs);
}

line {
  stroke: var(--line);
  shape-rendering: crispEdges;
}

polyline {
  fill: none;
  stroke-width: 1.25;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
</style>
