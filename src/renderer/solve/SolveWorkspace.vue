<script setup lang="ts">
import { nextTick, watch } from 'vue'
import { isTyping } from '../keyboard'
import BoardSpeech from './board/BoardSpeech.vue'
import CipherBoard from './board/CipherBoard.vue'
import CorrectionBar from './correct/CorrectionBar.vue'
import EmptyState from './EmptyState.vue'
import ClueFields from './key/ClueFields.vue'
import KeyPanel from './key/KeyPanel.vue'
import GameBar from './play/GameBar.vue'
import StatisticsPanel from './play/StatisticsPanel.vue'
import SearchPanel from './search/SearchPanel.vue'
import { useLayout } from './stores/layout'
import { usePuzzle } from './stores/puzzle'
import { useSelection } from './stores/selection'
import CipherChoices from './toolbar/CipherChoices.vue'
import { useTransfers } from './transfers'
import VerdictLine from './VerdictLine.vue'

const puzzle = usePuzzle()
const layout = useLayout()
const selection = useSelection()
const { isDragging } = useTransfers()

// A new text can be worked on from the keyboard at once.
watch(
  () => puzzle.state.ciphertext?.text,
  () => nextTick(() => isTyping() || selection.focusBoard()),
  { immediate: true }
)
</script>

<template>
  <div class="solve">
    <EmptyState v-if="!puzzle.state.document.hasText" />
    <div v-else class="desk">
      <h1 class="visually-hidden">{{ puzzle.state.document.name || 'Puzzle' }}</h1>
      <CipherChoices class="choices" />
      <div class="sheet">
        <VerdictLine />
        <template v-if="puzzle.solution && layout.flow">
          <CipherBoard
            :ciphertext="puzzle.solution.ciphertext"
            :entry-at="puzzle.solution.entryAt"
            :text-flow="layout.flow"
          />
          <BoardSpeech />
          <GameBar v-if="puzzle.isPlaying" />
          <CorrectionBar v-else />
          <div class="tray">
            <KeyPanel :solution="puzzle.solution" />
            <ClueFields v-if="!puzzle.isPlaying" :ciphertext="puzzle.solution.ciphertext" />
          </div>
        </template>
      </div>
      <div class="side">
        <SearchPanel v-if="!puzzle.isPlaying" />
        <StatisticsPanel v-else-if="puzzle.solution" :ciphertext="puzzle.solution.ciphertext" />
      </div>
    </div>
    <p v-if="isDragging" class="drop">Drop to solve</p>
  </div>
</template>

<style scoped>
.solve {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.desk {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 28%, 440px);
}

.choices {
  grid-column: 1 / -1;
}

.sheet {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--surface);
}

.tray {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-2);
  padding: 6px var(--space-5) var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--canvas);
}

.side {
  contain: strict;
  border-left: 1px solid var(--line);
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

/* Zoomed far in, the panels stand one under the other. */
@media (width < 820px) {
  .desk {
    grid-template: auto max(480px, 88%) 560px / minmax(0, 1fr);
    overflow-y: auto;
  }

  .side {
    border-top: 1px solid var(--line);
    border-left: 0;
  }
}
</style>
