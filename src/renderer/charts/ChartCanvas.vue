<script setup lang="ts">
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip
} from 'chart.js'
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { chartTheme } from './theme'

/** A chart that fills its box, which needs a height. Give it a new `config` to redraw it. */
const { config } = defineProps<{
  config: ChartConfiguration
  /** What the chart shows, for screen readers. */
  label: string
}>()

Chart.register(BarController, LineController, ScatterController)
Chart.register(BarElement, LineElement, PointElement)
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip)

const canvas = useTemplateRef('canvas')
let chart: Chart | undefined

function create(): void {
  const { defaults } = Chart
  const { muted, line, font } = chartTheme.value
  defaults.color = muted
  defaults.borderColor = line
  defaults.font = { ...defaults.font, family: font, size: 11 }
  defaults.animation = false
  defaults.maintainAspectRatio = false
  defaults.plugins.legend.labels.boxWidth = defaults.plugins.legend.labels.boxHeight = 9
  chart?.destroy()
  if (canvas.value) chart = new Chart(canvas.value, { ...config })
}

onMounted(create)
onBeforeUnmount(() => chart?.destroy())
watch([() => config, chartTheme], ([next, theme], [last, lastTheme]) => {
  if (!chart || next.type !== last.type || theme !== lastTheme) {
    create()
    return
  }
  chart.data = next.data
  chart.options = next.options ?? {}
  chart.update()
})
</script>

<template>
  <div class="chart"><canvas ref="canvas" role="img" :aria-label="label" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  min-width: 0;
  overflow: hidden;
}

canvas {
  position: absolute;
}
</style>
