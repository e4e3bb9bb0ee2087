<script setup lang="ts">
import { ChevronsDownUp, ChevronsUpDown } from '@lucide/vue'
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import UiButton from '../../components/UiButton.vue'
import { formatChance } from '../../format'
import { usePuzzle } from '../stores/puzzle'
import ChainList from './ChainList.vue'
import KeyText from './KeyText.vue'
import SearchControls from './SearchControls.vue'

const ScoreChart = defineAsyncComponent(() => import('./ScoreChart.vue'))
const puzzle = usePuzzle()

const opened = shallowRef<readonly number[]>([])
const isAnyOpen = computed(() => opened.value.some((chain) => chain < puzzle.state.chains.length))

function toggleAll(): void {
  opened.value = isAnyOpen.value ? [] : [...puzzle.state.chains.keys()]
}

/** The default method does most of its work in ways that take no steps. */
const isByStep = computed(() => puzzle.workings.settings.method === 'classic')

const agreeing = computed(() => puzzle.state.chains.filter(({ agrees }) => agrees).length)
const otherReadings = computed(() =>
  puzzle.isWatching ? [] : (puzzle.state.answer?.readings.slice(1) ?? [])
)
</script>

<template>
  <div class="panel" :class="{ open: isAnyOpen }">
    <section class="chains" aria-labelledby="chains-title">
      <div class="heading row">
        <h2 id="chains-title" class="eyebrow spacer">Chains</h2>
        <p v-if="puzzle.state.chains.length > 0" class="muted number">
          {{ agreeing }} of {{ puzzle.state.chains.length }} agree
        </p>
        <UiButton
          class="all muted"
          variant="quiet"
          small
          :icon="isAnyOpen ? ChevronsDownUp : ChevronsUpDown"
          label="Whole text of every chain"
          :aria-expanded="isAnyOpen"
          @click="toggleAll"
        />
      </div>
      <SearchControls class="controls" />
      <ChainList v-model:opened="opened" class="list" />
    </section>
    <section aria-labelledby="trace-title">
      <h2 id="trace-title" class="heading eyebrow">Score by {{ isByStep ? 'step' : 'work' }}</h2>
      <div class="trace"><ScoreChart class="chart" :is-by-step="isByStep" /></div>
    </section>
    <section v-if="!isAnyOpen" aria-labelledby="readings-title">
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

.open {
  grid-template-rows: minmax(0, 1fr) clamp(116px, 20%, 200px);
}

.heading .all {
  width: 24px;
  margin: -6px -8px -6px -4px;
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
