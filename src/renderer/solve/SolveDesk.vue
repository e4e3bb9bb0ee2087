<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { isBan } from '@shared/text/clues'
import UiSplitter from '../components/UiSplitter.vue'
import { isTyping } from '../keyboard'
import { usePreferences } from '../stores/preferences'
import BoardSpeech from './board/BoardSpeech.vue'
import CipherBoard from './board/CipherBoard.vue'
import CorrectionBar from './correct/CorrectionBar.vue'
import ClueFields from './key/ClueFields.vue'
import KeyPanel from './key/KeyPanel.vue'
import LikelyKinds from './LikelyKinds.vue'
import GameBar from './play/GameBar.vue'
import StatisticsPanel from './play/StatisticsPanel.vue'
import SearchPanel from './search/SearchPanel.vue'
import { useLayers } from './stores/layers'
import { useLayout } from './stores/layout'
import { usePuzzle } from './stores/puzzle'
import { useSelection } from './stores/selection'
import CipherChoices from './toolbar/CipherChoices.vue'
import RecipeRow from './toolbar/RecipeRow.vue'
import VerdictLine from './VerdictLine.vue'

/** The least widths of the side panel, and of the text beside it. */
const MIN_SIDE = 260
const MIN_SHEET = 560

const puzzle = usePuzzle()
const layers = useLayers()
const layout = useLayout()
const selection = useSelection()
const preferences = usePreferences()

const panels = computed(() => preferences.current.panels)
const { width: deskWidth } = useElementSize(useTemplateRef('desk'))
const { width: sideWidth } = useElementSize(useTemplateRef('side'))
const maxSide = computed(() => Math.max(MIN_SIDE, deskWidth.value - MIN_SHEET))
const chosenSide = computed(() => {
  const { size } = panels.value.side
  return size ? `${Math.min(size, maxSide.value)}px` : undefined
})

/** Folding hides no clue that the board does not show. */
const showsClues = computed(() => {
  const { clues, crib, settings } = puzzle.workings
  return !panels.value.key.isFolded || clues.some(isBan) || crib !== '' || settings.noSelf
})

const suspicions = computed(() =>
  puzzle.state.run.status === 'finished' && !puzzle.isPlaying
    ? (puzzle.solution?.likelyKinds ?? [])
    : []
)

// A new text can be worked on from the keyboard at once.
watch(
  () => puzzle.solution && puzzle.state.document.hasText && puzzle.state.document.id,
  (id) => id && nextTick(() => isTyping() || selection.focusBoard()),
  { immediate: true }
)
</script>

<template>
  <div
    ref="desk"
    class="desk"
    :class="{ wide: panels.side.isFolded }"
    :style="{ '--side-width': chosenSide }"
  >
    <h1 class="visually-hidden">{{ puzzle.state.document.name || 'Puzzle' }}</h1>
    <div class="choices">
      <CipherChoices />
      <RecipeRow v-if="layers.areShown" />
    </div>
    <div class="sheet">
      <div>
        <VerdictLine />
        <LikelyKinds v-if="suspicions.length > 0" :suspicions="suspicions" />
      </div>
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
          <ClueFields v-if="!puzzle.isPlaying && showsClues" :solution="puzzle.solution" />
        </div>
      </template>
    </div>
    <div v-if="!panels.side.isFolded" ref="side" class="side">
      <UiSplitter
        class="splitter"
        label="Width of the side panel"
        edge="left"
        :size="sideWidth"
        :min="MIN_SIDE"
        :max="maxSide"
        @resize="preferences.setPanel('side', { size: $event })"
      />
      <SearchPanel v-if="!puzzle.isPlaying && !puzzle.solution?.isKnown" />
      <StatisticsPanel v-else-if="puzzle.solution" :ciphertext="puzzle.solution.ciphertext" />
    </div>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--side-width, clamp(280px, 28%, 440px));
}

.desk.wide {
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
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
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: var(--space-1) var(--space-5) var(--space-2);
  border-top: 1px solid var(--line);
  background: var(--canvas);
}

.side {
  position: relative;
  contain: size layout;
  border-left: 1px solid var(--line);
}

/* Notices keep off the key: they lie over the side panel's foot or, without that, the board's. */
@media (width >= 820px) {
  .side,
  .wide #board {
    anchor-name: --notices;
  }
}

/* Zoomed far in, the panels stand one under the other. */
@media (width < 820px) {
  .desk,
  .desk.wide {
    display: block;
    overflow-y: auto;
  }

  /* The verdict and the board fill the window, and the rest is a scroll away. */
  .sheet {
    grid-template-rows: auto max(130px, 100vh - 190px);
  }

  .splitter {
    display: none;
  }

  .side {
    height: 560px;
    border-top: 1px solid var(--line);
    border-left: 0;
  }
}
</style>
