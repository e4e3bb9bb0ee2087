<script setup lang="ts">
import {
  ArrowUpDown,
  ChevronDown,
  ChevronRight,
  Copy,
  Forward,
  Grid3x3,
  Keyboard
} from '@lucide/vue'
import { useElementSize, useWindowSize } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { type Direction, formatKeyRows } from '@shared/puzzle/key-table'
import type { Solution } from '@shared/puzzle/result'
import CommandButton from '../../components/CommandButton.vue'
import UiButton from '../../components/UiButton.vue'
import UiSplitter from '../../components/UiSplitter.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { useDialogs } from '../../stores/dialogs'
import { usePreferences } from '../../stores/preferences'
import { useOutput } from '../stores/output'
import { usePuzzle } from '../stores/puzzle'
import { useSelection } from '../stores/selection'
import { useShownKey } from '../stores/shown-key'
import { DIRECTIONS, ROW_NAMES, ROWS } from './directions'
import KeyFigure from './KeyFigure.vue'
import KeyGroups from './KeyGroups.vue'
import KeyStrip from './KeyStrip.vue'
import PartTabs from './PartTabs.vue'
import { useRevealCursor } from './reveal'

const { solution } = defineProps<{ solution: Solution }>()

/** The heights of one strip and of both, and that of a window which can spare the second. */
const ONE_STRIP = 44
const BOTH_STRIPS = 97
const TALL_WINDOW = 860
/** What the bars and a line or two of the board need. */
const KEPT_HEIGHT = 400

const puzzle = usePuzzle()
const shown = useShownKey()
const selection = useSelection()
const output = useOutput()
const dialogs = useDialogs()
const preferences = usePreferences()

const body = useTemplateRef('body')
const { height } = useElementSize(body)
const { height: windowHeight } = useWindowSize()
const panel = computed(() => preferences.current.panels.key)
const maxHeight = computed(() => Math.max(BOTH_STRIPS, windowHeight.value - KEPT_HEIGHT))
const chosenHeight = computed(() => panel.value.size && Math.min(panel.value.size, maxHeight.value))
useRevealCursor(
  () => body.value,
  () => selection.position
)

const wantsDrawing = shallowRef(false)
const isDrawn = computed(
  () => shown.isByPosition || (wantsDrawing.value && shown.drawings.length > 0)
)
const hasRoomForBoth = computed(
  () =>
    !shown.hasHomophones &&
    (chosenHeight.value ? chosenHeight.value >= BOTH_STRIPS : windowHeight.value >= TALL_WINDOW)
)

// Homophones are best seen under their letters, but a player starts with no letters.
const chosen = shallowRef<Direction>('cipher')
watch(
  () => shown.hasHomophones && !puzzle.isPlaying,
  (isGrouped) => (chosen.value = isGrouped ? 'plain' : 'cipher'),
  { immediate: true }
)
const tables = computed(() =>
  DIRECTIONS.filter(({ value }) => hasRoomForBoth.value || value === chosen.value).map(
    ({ value, label }) => ({ value, label, cells: shown.cellsOf(value) })
  )
)

const hasOriginals = computed(() => solution.key.some(({ original }) => original !== undefined))

function copy(): Promise<void> {
  // A player's own letters need make no key, so they are copied as rows.
  if (!puzzle.isPlaying) return output.copy(shown.recipe, 'key')
  const texts = shown.columns.map((column) => {
    const rows = formatKeyRows(shown.cellsOf(chosen.value, column))
    const lines = ROWS[chosen.value].map(
      (row) => `${ROW_NAMES[row].padEnd(ROW_NAMES.cipher.length)} ${rows[row]}\n`
    )
    return (column === undefined ? '' : `Column ${column + 1}\n`) + lines.join('')
  })
  return output.copy(texts.join('\n'), 'key')
}
</script>

<template>
  <section class="key" aria-labelledby="key-title">
    <UiSplitter
      v-if="!panel.isFolded"
      label="Height of the key"
      edge="top"
      :size="height"
      :min="ONE_STRIP"
      :max="maxHeight"
      @resize="preferences.setPanel('key', { size: $event })"
    />
    <div class="heading row">
      <h2 id="key-title">
        <CommandButton
          class="fold"
          command="toggleKey"
          variant="quiet"
          small
          :icon="panel.isFolded ? ChevronRight : ChevronDown"
          :aria-expanded="!panel.isFolded"
          ><span class="eyebrow">Key</span></CommandButton
        >
      </h2>
      <p class="note muted truncate spacer">
        <template v-if="shown.column !== undefined">
          Column {{ shown.column + 1 }} of {{ shown.columns.length }}
        </template>
        <span
          v-else-if="shown.keyword"
          title="Letters that the text lacks are filled in from the keyword, in italics"
        >
          Keyword <strong class="mono">{{ shown.keyword.keyword }}</strong> ({{
            shown.keyword.type
          }})
        </span>
      </p>
      <template v-if="!puzzle.isPlaying">
        <UiSwitch
          v-if="hasOriginals"
          class="tidy muted"
          title="Copy text leaves out the fillers, and restores letters such as J"
          :model-value="preferences.current.tidiesCopy"
          @update:model-value="preferences.change({ tidiesCopy: $event })"
        >
          Copy without fillers
        </UiSwitch>
        <CommandButton command="pinSure" variant="quiet" small>Pin sure letters</CommandButton>
        <CommandButton command="clearPins" variant="quiet" small :disabled="puzzle.clueText === ''"
          >Clear pins</CommandButton
        >
      </template>
      <UiButton
        v-if="!shown.isByPosition && shown.drawings.length > 0 && !panel.isFolded"
        variant="quiet"
        small
        :icon="Grid3x3"
        label="Draw the key"
        :aria-pressed="isDrawn"
        @click="wantsDrawing = !wantsDrawing"
      />
      <UiButton
        v-if="!hasRoomForBoth && !isDrawn && !panel.isFolded"
        variant="quiet"
        small
        :icon="ArrowUpDown"
        label="Turn the key round"
        @click="chosen = ROWS[chosen][1]"
      />
      <UiButton
        variant="quiet"
        small
        :icon="Keyboard"
        label="Type the key"
        @click="dialogs.current = 'typeKey'"
      />
      <UiButton
        variant="quiet"
        small
        :icon="Copy"
        label="Copy the key"
        :disabled="isDrawn && !shown.recipe"
        @click="copy"
      />
      <CommandButton
        v-if="!puzzle.isPlaying"
        command="useKey"
        variant="quiet"
        small
        :icon="Forward"
      />
    </div>
    <template v-if="!panel.isFolded">
      <PartTabs v-if="solution.parts.length > 1" :parts="solution.parts" />
      <div
        ref="body"
        class="body"
        :class="{ drawn: isDrawn && shown.drawings.length > 0 }"
        :style="chosenHeight ? { height: `${chosenHeight}px`, maxHeight: 'none' } : undefined"
      >
        <template v-if="isDrawn">
          <KeyFigure
            v-for="(drawing, index) in shown.drawings"
            :key="index"
            :drawing="drawing"
            :start="shown.part?.start ?? 0"
          />
          <p v-if="puzzle.isPlaying" class="note muted">
            In this cipher a symbol has no letter of its own, so each place is filled in by itself.
          </p>
          <p v-else-if="shown.drawings.length === 0" class="mono">{{ shown.recipe }}</p>
        </template>
        <template v-for="{ value, label, cells } in tables" v-else :key="value">
          <KeyGroups
            v-if="shown.hasHomophones && value === 'plain'"
            :label="label"
            :cells="cells"
          />
          <KeyStrip v-else class="strip" :direction="value" :label="label" :cells="cells" />
        </template>
      </div>
    </template>
  </section>
</template>

<style scoped>
.heading {
  flex-wrap: wrap;
  gap: 0;
  margin-right: -6px;
}

h2 {
  display: flex;
  flex: none;
  width: 54px;
}

h2 .fold {
  gap: 2px;
  margin-left: -19px;
  padding-left: 2px;
  color: var(--text-muted);
}

.note,
.tidy {
  font-size: var(--text-sm);
}

.tidy {
  margin-right: var(--space-2);
}

strong {
  color: var(--accent);
}

.body {
  max-height: max(108px, 22vh);
  overflow: auto;
}

/* A drawing changes its shape as the chains run, and must not push the text about. */
.drawn {
  display: flex;
  align-items: start;
  gap: var(--space-5);
  height: clamp(108px, 18vh, 168px);
}

.strip + .strip {
  margin-top: var(--space-1);
  padding-top: var(--space-1);
  border-top: 1px solid var(--line);
}
</style>
