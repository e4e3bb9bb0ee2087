<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import { MAX_NAME_LENGTH, type PuzzleState, type ShelfRow } from '@shared/shelf'
import UiButton from '../components/UiButton.vue'
import { formatDate } from '../format'

const STATES: Record<PuzzleState, { label: string; tone?: 'good' | 'warn' | 'bad' }> = {
  unfinished: { label: 'Unfinished' },
  unsolved: { label: 'Unsolved', tone: 'bad' },
  doubtful: { label: 'Doubtful', tone: 'warn' },
  solved: { label: 'Solved', tone: 'good' },
  deciphered: { label: 'Deciphered' },
  playing: { label: 'By hand' },
  revealed: { label: 'Revealed' },
  won: { label: 'Done by hand', tone: 'good' }
}

const { row } = defineProps<{ row: ShelfRow }>()
const emit = defineEmits<{ open: []; rename: [name: string]; remove: [] }>()

const state = computed(() => STATES[row.state])
const opener = useTemplateRef('opener')
const field = useTemplateRef('field')
/** The new name, while it is being typed. */
const name = shallowRef<string>()

async function startRenaming(): Promise<void> {
  name.value = row.name
  await nextTick()
  field.value?.select()
}

/** However the field is left, what it holds is the name. */
function finishRenaming(): void {
  if (name.value?.trim() && name.value !== row.name) emit('rename', name.value)
  name.value = undefined
}

function cancelRenaming(): void {
  name.value = undefined
  opener.value?.focus()
}
</script>

<template>
  <li :class="{ renaming: name !== undefined }">
    <button
      ref="opener"
      type="button"
      class="open"
      :aria-current="row.isOpen"
      @click="emit('open')"
      @keydown.f2="startRenaming"
      @keydown.delete="emit('remove')"
    >
      <span class="row">
        <strong class="truncate">{{ row.name }}</strong>
        <span class="state" :data-tone="state.tone">{{ state.label }}</span>
        <span class="spacer" />
        <time class="muted number" :datetime="new Date(row.date).toISOString()">
          {{ formatDate(row.date) }}
        </time>
      </span>
      <span class="opening mono muted truncate">{{ row.opening }}</span>
    </button>
    <input
      v-if="name !== undefined"
      ref="field"
      v-model="name"
      aria-label="Name"
      :maxlength="MAX_NAME_LENGTH"
      @blur="finishRenaming"
      @keydown.enter.prevent="opener?.focus()"
      @keydown.esc.prevent="cancelRenaming"
    />
    <div v-else class="actions">
      <UiButton
        variant="quiet"
        small
        :icon="Pencil"
        :label="`Rename ${row.name}`"
        @click="startRenaming"
      />
      <UiButton
        variant="quiet"
        small
        :icon="Trash2"
        :label="`Delete ${row.name}`"
        @click="emit('remove')"
      />
    </div>
  </li>
</template>

<style scoped>
li {
  position: relative;
  border-radius: var(--radius);
}

li:hover {
  background: var(--hover);
}

.open {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  width: 100%;
  padding: var(--space-2);
  border-radius: inherit;
  outline-offset: -2px;
}

strong {
  font-weight: 500;
}

[aria-current='true'] strong {
  color: var(--accent);
  font-weight: 600;
}

.state {
  flex: none;
  padding: 0 6px;
  border-radius: var(--radius-sm);
  background: var(--tone-soft, var(--line));
  font-size: var(--text-xs);
  font-weight: 500;
}

time,
.opening {
  flex: none;
  font-size: var(--text-sm);
}

/* The buttons take the end of the second line, for the row that is pointed at or has the focus. */
.actions {
  position: absolute;
  right: var(--space-1);
  bottom: var(--space-1);
  display: flex;
  opacity: 0;
}

li:is(:hover, :focus-within) .actions {
  opacity: 1;
}

li:not(.renaming):is(:hover, :focus-within) .opening {
  margin-right: 52px;
}

input {
  position: absolute;
  inset: var(--space-1) 0 auto;
  width: 100%;
  height: 26px;
  font-weight: 500;
}
</style>
