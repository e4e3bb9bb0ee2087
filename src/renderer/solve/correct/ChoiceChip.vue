<script setup lang="ts">
import type { Placement } from '@shared/puzzle/pins'
import { formatChance } from '../../format'
import { formatShortcut } from '../../keyboard'
import { usePreview } from '../preview'
import { usePuzzle } from '../stores/puzzle'

/** A letter or a word to pick. Pointing at it shows it on the board. */
const { placements } = defineProps<{
  text: string
  probability: number
  placements: readonly Placement[]
  isCurrent: boolean
  /** The key that picks it. */
  shortcut?: string
}>()

const puzzle = usePuzzle()
const preview = usePreview()

function previewPins(): void {
  const wanted: (string | undefined)[] = []
  for (const { position, letter } of placements)
    wanted[puzzle.state.entryAt?.[position] ?? 0] = letter
  preview(wanted)
}
</script>

<template>
  <button
    type="button"
    class="chip row"
    :aria-current="isCurrent"
    :aria-keyshortcuts="shortcut"
    @pointerenter="previewPins"
    @pointerleave="preview()"
    @focus="previewPins"
    @blur="preview()"
  >
    <kbd v-if="shortcut" class="muted" aria-hidden="true">{{ formatShortcut(shortcut) }}</kbd>
    <span class="text mono">{{ text }}</span>
    <span class="muted number">{{ formatChance(probability) }}</span>
  </button>
</template>

<style scoped>
.chip {
  flex: none;
  gap: 6px;
  height: 26px;
  padding: 0 var(--space-2);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline-offset: -2px;
  font-size: var(--text-xs);
}

.chip[aria-current='true'] {
  border-color: var(--line-strong);
  background: var(--canvas);
}

.chip:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.text {
  font-size: 14px;
}

kbd {
  margin-left: -4px;
  padding: 0 var(--space-1);
  border: 0;
  background: var(--hover);
}
</style>
