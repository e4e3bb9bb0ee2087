<script setup lang="ts">
import EmptyState from './EmptyState.vue'
import { useRehearsal } from './rehearsal'
import SolveDesk from './SolveDesk.vue'
import { usePuzzle } from './stores/puzzle'
import { useTransfers } from './transfers'

const puzzle = usePuzzle()
const { isDragging } = useTransfers()
const isRehearsing = useRehearsal()
</script>

<template>
  <div class="solve">
    <EmptyState v-if="!puzzle.state.document.hasText" />
    <SolveDesk v-if="puzzle.state.document.hasText || isRehearsing" />
    <p v-if="isDragging" class="drop">Drop to solve</p>
  </div>
</template>

<style scoped>
.solve {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.solve > :not(.drop) {
  grid-area: 1 / 1;
}

.drop {
  position: absolute;
  inset: var(--space-3);
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-lg);
  background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
  color: var(--accent);
  font-size: var(--text-xl);
  font-weight: 600;
  pointer-events: none;
}
</style>
