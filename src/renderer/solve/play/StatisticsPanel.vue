<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, defineAsyncComponent } from 'vue'
import { BUNDLED_MODELS } from '@shared/model/bundled'
import { visible } from '@shared/puzzle/key-table'
import { countStatistics } from '@shared/puzzle/statistics'
import type { Ciphertext } from '@shared/text/split'
import { api } from '../../api'
import { useGame } from '../stores/game'
import { usePuzzle } from '../stores/puzzle'
import { useSelection } from '../stores/selection'

const { ciphertext } = defineProps<{ ciphertext: Ciphertext }>()

/** As many as can be labelled in the narrowest panel. */
const MAX_BARS = 26
const COINCIDENCE_DECIMALS = 3

const FrequencyChart = defineAsyncComponent(() => import('./FrequencyChart.vue'))
const puzzle = usePuzzle()
const selection = useSelection()
const game = useGame()

const statistics = computed(() => countStatistics(ciphertext))
const languageId = computed(() => puzzle.state.answer?.language ?? 'en')
const languageName = computed(
  () => BUNDLED_MODELS.find(({ id }) => id === languageId.value)?.name ?? 'The language'
)
const expected = computedAsync(() => api.letterFrequencies(languageId.value), [])

const symbolBars = computed(() =>
  statistics.value.frequencies
    .slice(0, MAX_BARS)
    .map(({ symbol, share }) => ({ name: visible(symbol), share }))
)
const letterBars = computed(() =>
  expected.value
    .map(({ letter, probability }) => ({ name: letter, share: probability }))
    .sort((first, second) => second.share - first.share)
    .slice(0, MAX_BARS)
)
const highest = computed(() =>
  Math.max(symbolBars.value[0].share, letterBars.value.at(0)?.share ?? 0)
)
const expectedCoincidence = computed(() =>
  expected.value.reduce((sum, { probability }) => sum + probability ** 2, 0)
)

const selected = computed(() => {
  const entry = selection.entry ?? -1
  return { symbol: visible(puzzle.solution?.key[entry]?.symbol ?? ''), letter: game.letters[entry] }
})
const repeats = computed(() => ({
  'Repeated pairs': statistics.value.pairs,
  'Repeated triples': statistics.value.triples
}))
const joiner = computed(() => (['tokens', 'digits'].includes(ciphertext.split.unit) ? ' ' : ''))
</script>

<template>
  <section class="panel" aria-label="Statistics" tabindex="0">
    <div>
      <h2 class="eyebrow">Symbols in this text</h2>
      <FrequencyChart
        class="bars"
        label="How often each symbol occurs"
        :bars="symbolBars"
        :highest="highest"
        :selected="selected.symbol"
      />
    </div>
    <div v-if="letterBars.length > 0">
      <h2 class="eyebrow">Letters in {{ languageName }}</h2>
      <FrequencyChart
        class="bars"
        label="How often each letter occurs in the language"
        :bars="letterBars"
        :highest="highest"
        :selected="selected.letter"
      />
    </div>
    <div>
      <h2 class="eyebrow">Index of coincidence</h2>
      <p>
        <strong class="number">{{
          statistics.indexOfCoincidence.toFixed(COINCIDENCE_DECIMALS)
        }}</strong>
        <span v-if="expected.length > 0" class="muted">
          {{ languageName }} has {{ expectedCoincidence.toFixed(COINCIDENCE_DECIMALS) }}, noise
          {{ (1 / expected.length).toFixed(COINCIDENCE_DECIMALS) }}
        </span>
      </p>
    </div>
    <div v-for="(list, title) in repeats" :key="title">
      <h2 class="eyebrow">{{ title }}</h2>
      <ul v-if="list.length > 0" class="bare-list row" :aria-label="title">
        <li v-for="({ symbols, count }, index) in list" :key="index">
          <span class="mono">{{ symbols.map(visible).join(joiner) }}</span>
          <span class="muted">×{{ count }}</span>
        </li>
      </ul>
      <p v-else class="muted">None.</p>
    </div>
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-4);
  height: 100%;
  padding: var(--space-3) var(--space-4);
  overflow-y: auto;
  outline-offset: -2px;
  font-size: var(--text-sm);
}

h2 {
  margin-bottom: 6px;
}

.bars {
  height: clamp(84px, 16vh, 170px);
}

ul {
  flex-wrap: wrap;
  gap: var(--space-1);
}

li {
  display: flex;
  gap: var(--space-1);
  padding: 1px 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--surface);
}

strong {
  margin-right: var(--space-2);
  font-size: var(--text-lg);
  font-weight: 600;
}
</style>
