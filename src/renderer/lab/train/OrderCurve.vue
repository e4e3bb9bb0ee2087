<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { color } from 'chart.js/helpers'
import { computed } from 'vue'
import { formatNumber } from '@shared/lab/format'
import { costTable } from '@shared/lab/tables'
import type { TrainingReport } from '@shared/lab/training'
import { cheapestOrder } from '@shared/model/markov/order-cost'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'
import { LEGEND, valueAxis } from '../charts/axes'
import FigureRow from '../components/FigureRow.vue'
import ResultCard from '../components/ResultCard.vue'

const { report } = defineProps<{ report?: TrainingReport }>()

/** How much colour is left to the orders that were not chosen. */
const FADED = 0.5

const costs = computed(() => report?.costs ?? [])
const perSymbol = (bits: number): number => bits / (report?.symbolCount ?? 1)

const figures = computed((): Record<string, string> => {
  if (!report) return {}
  const { modelBits, textBits } = report.costs[report.order]
  return {
    Order: String(report.order),
    'Bits a symbol': formatNumber(perSymbol(modelBits + textBits), 2),
    Alphabet: formatNumber(report.alphabet.length),
    'Symbols read': formatNumber(report.symbolCount ?? 0)
  }
})

const config = computed((): ChartConfiguration<'bar'> => {
  const { series, muted, surface } = chartTheme.value
  const parts = [
    { label: 'The text, given the model', key: 'textBits' },
    { label: 'The model itself', key: 'modelBits' }
  ] as const
  return {
    type: 'bar',
    data: {
      labels: costs.value.map(({ order }) => order),
      datasets: parts.map(({ label, key }, place) => ({
        label,
        data: costs.value.map((cost) => perSymbol(cost[key])),
        backgroundColor: costs.value.map(({ order }) =>
          color(series(place))
            .mix(color(surface), order === report?.order ? 1 : FADED)
            .rgbString()
        ),
        borderRadius: 3,
        maxBarThickness: 48
      }))
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { stacked: true, grid: { display: false }, title: { display: true, text: 'Order' } },
        y: { ...valueAxis('Bits a symbol'), stacked: true }
      },
      plugins: {
        legend: {
          ...LEGEND,
          labels: {
            generateLabels: () =>
              parts.map(({ label }, place) => ({
                text: label,
                fillStyle: series(place),
                fontColor: muted,
                lineWidth: 0,
                datasetIndex: place
              }))
          }
        }
      }
    }
  }
})
</script>

<template>
  <ResultCard
    v-if="report"
    title="Code length by order"
    :note="`Model and text together are shortest at order ${cheapestOrder(costs)}.`"
    :table="costTable(costs)"
  >
    <FigureRow :figures />
    <ChartCanvas :config label="The bits for the model and for the text at each order" />
  </ResultCard>
  <ResultCard
    v-else
    title="Code length by order"
    note="The chart appears once the text has been counted."
  />
</template>
