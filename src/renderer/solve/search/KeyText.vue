<script setup lang="ts">
import { computed } from 'vue'
import { excerpt } from '../board/excerpt'
import { usePreview } from '../preview'
import { useCorrections } from '../stores/corrections'
import { useLayout } from '../stores/layout'
import { useLetters } from '../stores/letters'
import { usePuzzle } from '../stores/puzzle'

/** The text under another key, with its differences marked. Pointing previews it, and a click adopts it. */
const { keyLetters, seeksDifference, isWhole } = defineProps<{
  keyLetters: readonly string[]
  /** Whether to start near the first difference, which may lie far into the text. */
  seeksDifference?: boolean
  /** Whether to show the text from end to end, and not one line of it. */
  isWhole?: boolean
}>()

/** More than the widest panel shows. */
const LENGTH = 64
/** Eight texts of this length can still be drawn afresh many times a second. */
const WHOLE_LENGTH = 3000
/** The context before a difference, and how far in it may lie without the start being cut. */
const LEAD = 12
const ALWAYS_VISIBLE = 24

const puzzle = usePuzzle()
const layout = useLayout()
const letters = useLetters()
const corrections = useCorrections()
const preview = usePreview()

/** The chains work on the part that speaks for the whole, and never on a heading. */
const start = computed(() => {
  const { parts = [], recipe } = puzzle.state.answer ?? {}
  return parts.find((part) => part.recipe === recipe)?.start ?? 0
})

const runs = computed(() => {
  const { flow } = layout
  const { entryAt } = puzzle.state
  if (!flow || !entryAt) return []
  const differing = seeksDifference
    ? puzzle.positions.filter((_, entry) => keyLetters[entry] !== letters.solved[entry])
    : []
  const first = flow.indexOf[differing.length > 0 ? Math.min(...differing) : start.value]
  const from = first <= ALWAYS_VISIBLE ? 0 : first - (differing.length > 0 ? LEAD : 0)
  const range = { from, length: isWhole ? WHOLE_LENGTH : LENGTH }
  return excerpt(flow, entryAt, { letters: keyLetters, against: letters.solved }, range)
})

function previewKey(): void {
  // A running chain's key is gone before it could be read.
  if (puzzle.state.run.status !== 'running') preview(keyLetters)
}
</script>

<template>
  <button
    type="button"
    title="Adopt this key"
    @click="corrections.adopt(keyLetters)"
    @pointerenter="previewKey"
    @pointerleave="preview()"
  >
    <slot name="before" />
    <span class="text mono" :class="{ whole: isWhole, changing: puzzle.isSearching }">
      <template v-for="({ text, differs }, index) in runs" :key="index"
        ><mark v-if="differs">{{ text }}</mark
        ><span v-else>{{ text }}</span></template
      >
    </span>
    <slot />
  </button>
</template>

<style scoped>
button {
  display: grid;
  align-items: center;
  column-gap: var(--space-2);
  width: 100%;
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius);
  outline-offset: -2px;
}

button:hover {
  background: var(--hover);
}

.text {
  overflow: hidden;
  font-size: var(--text-sm);
  text-overflow: ellipsis;
  white-space: pre;
}

.whole {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

/* Lines that broke at spaces would change in number with every key. */
.changing {
  word-break: break-all;
}

mark {
  border-radius: 2px;
  background: var(--warn-soft);
  color: var(--warn);
  text-decoration: underline dotted;
  text-underline-offset: 2px;
}
</style>
