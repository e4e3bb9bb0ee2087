<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed, reactive } from 'vue'
import { DEFAULT_BERNOULLI, KRAFT_LENGTH } from '@shared/lab/coding/bernoulli'
import { MAX_BERNOULLI_DRAWS, MAX_BERNOULLI_LENGTH } from '@shared/lab/limits'
import { bestGridTable, kraftTable } from '@shared/lab/tables'
import { api } from '../../api'
import ChartCanvas from '../../charts/ChartCanvas.vue'
import { chartTheme } from '../../charts/theme'
import { LEGEND, valueAxis } from '../charts/axes'
import DataTable from '../components/DataTable.vue'
import LabPage from '../components/LabPage.vue'
import NumberField from '../components/NumberField.vue'
import ResultCard from '../components/ResultCard.vue'
import SeedField from '../components/SeedField.vue'
import { useTool } from '../use-tool'

defineProps<{ title: string }>()

const settings = reactive({ ...DEFAULT_BERNOULLI })
const tool = useTool(api.labBernoulli, () => ({ ...settings }))

const config = computed((): ChartConfiguration<'line', { x: number; y: number }[]> => {
  const { series, muted } = chartTheme.value
  // The two codes often agree, so one is drawn in rings around the other's dots.
  const curves = [
    {
      key: 'twoPart',
      label: 'Two-part code',
      borderColor: series(0),
      backgroundColor: series(0),
      pointRadius: 2
    },
    {
      key: 'mixture',
      label: 'Mixture code',
      borderColor: series(1),
      backgroundColor: 'transparent',
      pointRadius: 5
    },
    { key: 'root', label: '√n', borderColor: muted, backgroundColor: 'transparent', pointRadius: 0 }
  ] as const
  return {
    type: 'line',
    data: {
      datasets: curves.map(({ key, ...style }) => ({
        ...style,
        data: (tool.result?.points ?? []).map((point) => ({ x: point.length, y: point[key] })),
        borderDash: key === 'root' ? [4, 4] : [],
        borderWidth: 1.5
      }))
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: { x: valueAxis('Sequence length n'), y: valueAxis('Best m') },
      plugins: { legend: LEGEND }
    }
  }
})
</script>

<template>
  <LabPage
    :title
    summary="To code n coin flips, their bias θ is worth stating only on a grid of m steps, and the best m grows no faster than √n."
    :tool
  >
    <template #views><slot name="views" /></template>
    <template #settings>
      <NumberField v-model="settings.theta" label="True θ" :max="1" :step="0.001" />
      <div class="fields">
        <NumberField
          v-model="settings.maxLength"
          label="Longest n"
          :max="MAX_BERNOULLI_LENGTH"
          :step="500"
        />
        <NumberField
          v-model="settings.draws"
          label="Draws at each n"
          :min="1"
          :max="MAX_BERNOULLI_DRAWS"
        />
      </div>
      <SeedField v-model="settings.seed" />
    </template>

    <template v-if="tool.result">
      <ResultCard
        title="Best grid by length"
        note="The m that gives the shortest code, averaged over the draws."
        :table="bestGridTable(tool.result)"
      >
        <ChartCanvas
          class="tall"
          :config
          label="The best m under each code against n, beside the root of n"
        />
      </ResultCard>
      <ResultCard
        title="Kraft sums"
        :note="`Over all sequences of ${KRAFT_LENGTH} bits. A sum below 1 is wasted code space, and the mixture wastes none.`"
        :table="kraftTable(tool.result)"
      >
        <DataTable :table="kraftTable(tool.result)" label="Kraft sum for each grid" />
      </ResultCard>
    </template>
  </LabPage>
</template>

<style scoped>
.card .chart.tall {
  height: 320px;
}
</style>
