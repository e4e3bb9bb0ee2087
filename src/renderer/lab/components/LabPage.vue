<script setup lang="ts">
import { CircleAlert } from '@lucide/vue'
import { ref } from 'vue'
import { InputError } from '@shared/input-error'
import { droppedPaths } from '../../api'
import { isModelPath } from '../files'
import { useLibrary } from '../library'

/** A tool: one sentence, its settings at the side, and its results. */
const { onFiles } = defineProps<{
  title: string
  summary: string
  tool: { readonly error: string | undefined; readonly busy: boolean }
  /** Takes dropped files. Every page takes a model file, and imports it. */
  onFiles?: (paths: string[]) => unknown
}>()
const emit = defineEmits<{ imported: [id: string] }>()
const library = useLibrary()

const isDropTarget = ref(false)
const takesFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes('Files') === true

function dragOver(event: DragEvent): void {
  isDropTarget.value = takesFiles(event)
  if (isDropTarget.value) event.preventDefault()
}

async function drop(event: DragEvent): Promise<void> {
  isDropTarget.value = false
  if (!takesFiles(event)) return
  event.preventDefault()
  const paths = await droppedPaths(event)
  for (const path of paths.filter(isModelPath)) {
    const id = await library.importFile(path)
    if (id !== undefined) emit('imported', id)
  }
  const others = paths.filter((path) => !isModelPath(path))
  if (others.length === 0) return
  if (!onFiles) throw new InputError('This page takes only model files.')
  await onFiles(others)
}
</script>

<template>
  <div
    class="page"
    :class="{ 'drop-target': isDropTarget }"
    @dragover="dragOver"
    @dragleave="isDropTarget = false"
    @drop="drop"
  >
    <div class="sheet">
      <div class="heading">
        <h1>{{ title }}</h1>
        <slot name="views" />
        <p class="muted">{{ summary }}</p>
      </div>
      <section class="settings stack" aria-label="Settings"><slot name="settings" /></section>
      <section class="results stack" aria-label="Results" :aria-busy="tool.busy">
        <!-- Above all that comes and goes, so that it stays still while it is edited. -->
        <slot name="editor" />
        <p v-if="tool.error" class="problem row" role="alert">
          <CircleAlert :size="16" aria-hidden="true" />
          {{ tool.error }}
        </p>
        <slot />
      </section>
    </div>
  </div>
</template>

<style scoped>
.page {
  position: relative;
  overflow: auto;
  scrollbar-gutter: stable;
}

.drop-target {
  outline: 2px dashed var(--accent);
  outline-offset: -8px;
}

.sheet {
  display: grid;
  grid-template-columns: clamp(250px, 26%, 310px) minmax(0, 1fr);
  align-items: start;
  gap: var(--space-4) var(--space-5);
  max-width: 1500px;
  margin: 0 auto;
  padding: var(--space-4) var(--space-4) var(--space-5) var(--space-5);
}

.heading {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: space-between;
  gap: 2px var(--space-4);
}

.heading p {
  width: 100%;
}

.results {
  position: relative;
  gap: var(--space-4);
}

/* Shown only if the wait is long enough to notice. */
.results::before {
  content: '';
  position: absolute;
  inset: -9px 0 auto;
  height: 2px;
  background: var(--accent);
  visibility: hidden;
}

.results[aria-busy='true']::before {
  visibility: visible;
  transition: visibility 0s 300ms;
}

.problem {
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-lg);
  background: var(--bad-soft);
  color: var(--bad);
  overflow-wrap: anywhere;
}

.problem svg {
  flex: none;
}

@media (width < 820px) {
  .sheet {
    grid-template-columns: minmax(0, 1fr);
    padding-left: var(--space-4);
  }

  .heading {
    row-gap: var(--space-1);
  }
}

@media (width >= 820px) and (height >= 760px) {
  .settings {
    position: sticky;
    top: var(--space-4);
  }
}

@media (width >= 1180px) {
  .sheet {
    row-gap: var(--space-5);
    padding: var(--space-5) var(--space-5) var(--space-6) var(--space-6);
  }
}
</style>
