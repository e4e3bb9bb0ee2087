<script setup lang="ts">
import { Eye, Pause, Play, Square, StepForward } from '@lucide/vue'
import { computed } from 'vue'
import { SPEEDS, WATCHED_STEPS } from '@shared/puzzle/solve-state'
import { api } from '../../api'
import CommandButton from '../../components/CommandButton.vue'
import { formatCount } from '../../format'
import { usePuzzle } from '../stores/puzzle'

const puzzle = usePuzzle()
const isPaused = computed(() => puzzle.state.run.status === 'paused')

const notch = computed({
  get: () => SPEEDS.indexOf(puzzle.state.run.speed),
  set: (index) => void api.setSpeed(SPEEDS[index])
})
const speedName = computed(() => {
  const { speed } = puzzle.state.run
  return speed === null ? 'Full speed' : `${formatCount(speed * WATCHED_STEPS)} steps/s`
})
</script>

<template>
  <div class="controls row">
    <CommandButton command="watch" small :icon="Eye">Watch</CommandButton>
    <CommandButton
      command="togglePause"
      variant="quiet"
      small
      :icon="isPaused ? Play : Pause"
      :aria-label="isPaused ? 'Resume' : 'Pause'"
      :disabled="!puzzle.isSearching"
    />
    <CommandButton
      command="step"
      variant="quiet"
      small
      :icon="StepForward"
      :disabled="!puzzle.isSearching"
    />
    <CommandButton
      command="stop"
      variant="quiet"
      small
      :icon="Square"
      :disabled="!puzzle.isSearching"
    />
    <div class="speed">
      <input
        v-model.number="notch"
        type="range"
        min="0"
        :max="SPEEDS.length - 1"
        aria-label="Speed"
        :aria-valuetext="speedName"
      />
      <span class="muted number" aria-hidden="true">{{ speedName }}</span>
    </div>
  </div>
</template>

<style scoped>
.controls {
  gap: 2px;
}

.speed {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  max-width: 120px;
  padding-left: var(--space-1);
  margin-left: auto;
  font-size: var(--text-xs);
  text-align: end;
  white-space: nowrap;
}

input {
  width: 100%;
  height: 14px;
  margin: 0;
  border-radius: var(--radius-sm);
  background: linear-gradient(var(--line-strong) 0 0) center / 100% 2px no-repeat;
  appearance: none;
}

input::-webkit-slider-thumb {
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--accent);
  appearance: none;
}
</style>
