<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { formatChance } from '../../format'
import { usePuzzle } from '../stores/puzzle'
import ChainList from './ChainList.vue'
import KeyText from './KeyText.vue'
import SearchControls from './SearchControls.vue'

const ScoreChart = defineAsyncComponent(() => import('./ScoreChart.vue'))
const puzzle = usePuzzle()

const agreeing = computed(() => puzzle.state.chains.filter(({ agrees }) => agrees).length)
const otherReadings = computed(() =>
  puzzle.isWatching ? [] : (puzzle.state.answer?.readings.slice(1) ?? [])
)
</script>

<template>
  <div class="panel">
    <section class="chains" aria-labelledby="chains-title">
      <div class="heading row">
        <h2 id="chains-title" class="eyebrow spacer">Chains</h2>
        <p v-if="puzzle.state.chains.length > 0" class="muted number">
          {{ agreeing }} of {{ puzzle.state.chains.length }} agree
        </p>
      </div>
      <SearchControls class="controls" />
      <ChainList class="list" />
    </section>
    <section aria-labelledby="trace-title">
      <h2 id="trace-title" class="heading eyebrow">Score by step</h2>
      <div class="trace"><ScoreChart class="chart" /></div>
    </section>
    <section aria-labelledby="readings-title">
      <h2 id="readings-title" class="heading eyebrow">Other readings</h2>
      <ol v-if="otherReadings.length > 0" class="list bare-list">
        <li v-for="(reading, index) in otherReadings" :key="index">
          <KeyText class="reading" :key-letters="reading.letters" seeks-difference>
            <span class="muted number">{{ formatChance(reading.probability) }}</span>
          </KeyText>
        </li>
      </ol>
      <p v-else class="none muted">{{ puzzle.isSearching ? 'None yet.' : 'None comes close.' }}</p>
    </section>
  </div>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: minmax(0, 404px) minmax(116px, 1fr) minmax(112px, 1fr) / minmax(0, 1fr);
  height: 100%;
}

section {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

section + section {
  border-top: 1px solid var(--line);
}

.heading {
  padding: var(--space-3) var(--space-4) var(--space-1);
}

.heading p,
.none,
.reading {
  font-size: var(--text-sm);
}

.controls {
  padding: 0 var(--space-4) var(--space-2);
}

.list {
  padding: 0 var(--space-2) var(--space-2);
  overflow-y: auto;
}

.trace {
  flex: 1;
  min-height: 0;
  padding: 0 var(--space-4) var(--space-1) var(--space-3);
}

.chart {
  height: 100%;
}

.reading {
  grid-template-columns: minmax(0, 1fr) auto;
}

.none {
  padding: 0 var(--space-4);
}
</style>
