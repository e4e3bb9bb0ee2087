<script setup lang="ts">
import { type Kind, KIND_NAMES } from '@shared/ciphers/kinds'
import type { Suspicion } from '@shared/solve/triage/triage'
import { formatChance } from '../format'
import { usePuzzle } from './stores/puzzle'

defineProps<{ suspicions: readonly Suspicion[] }>()

const puzzle = usePuzzle()

function tryThoroughly(kind: Kind): Promise<void> {
  return puzzle.move({ type: 'settings', settings: { kind, effort: 'thorough' } })
}
</script>

<template>
  <ul class="kinds bare-list" aria-label="Likeliest kinds">
    <li v-for="{ kind, probability, signs } in suspicions" :key="kind">
      <button type="button" :title="signs.join('\n')" @click="tryThoroughly(kind)">
        <span class="row">
          <strong class="truncate">Try {{ KIND_NAMES[kind] }}</strong>
          <span class="muted">{{ formatChance(probability) }}</span>
        </span>
        <span class="signs muted">{{ signs.join('; ') || 'nothing speaks against it' }}</span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.kinds {
  display: grid;
  flex: none;
  grid-auto-columns: minmax(0, 260px);
  grid-auto-flow: column;
  gap: var(--space-2);
  padding: var(--space-1) var(--space-5) 0;
}

button {
  display: grid;
  align-content: start;
  width: 100%;
  height: 100%;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

button:hover {
  border-color: var(--accent);
}

.row {
  justify-content: space-between;
  min-width: 0;
}

strong {
  color: var(--accent);
  font-weight: 600;
}

.signs {
  display: -webkit-box;
  overflow: hidden;
  font-size: var(--text-sm);
  line-height: 1.3;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.signs::first-letter {
  text-transform: uppercase;
}
</style>
