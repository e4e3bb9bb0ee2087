<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useTimeout } from '@vueuse/core'
import { onMounted, useTemplateRef } from 'vue'
import type { ExampleId } from '@shared/puzzle/examples'
import { api } from '../api'
import CommandButton from '../components/CommandButton.vue'
import UiButton from '../components/UiButton.vue'
import ShelfList from '../shelf/ShelfList.vue'
import { useShelf } from '../shelf/use-shelf'
import { usePreferences } from '../stores/preferences'
import { useTyped } from '../stores/typed'
import { usePuzzle } from './stores/puzzle'
import ExampleList from './toolbar/ExampleList.vue'
import { solvePasted } from './transfers'

const FIRST_EXAMPLES: ExampleId[] = ['newspaper', 'message', 'short', 'emoji']
const RECENT_FILES_SHOWN = 3
/** The shelf is usually listed within this time, and then the page does not jump to make room. */
const SHELF_WAIT_MILLISECONDS = 150
const NAME = { plain: 'uncipher', cipher: 'QVKZXLDM' }

const puzzle = usePuzzle()
const preferences = usePreferences()
const shelf = useShelf()
const isLate = useTimeout(SHELF_WAIT_MILLISECONDS)
const { fields: typed, forget } = useTyped('start', () => ({ text: '' }))
const field = useTemplateRef('field')
onMounted(() => field.value?.focus())

async function onPaste(event: ClipboardEvent): Promise<void> {
  if (typed.text !== '') return
  event.preventDefault()
  await solvePasted(event.clipboardData)
}

async function solveTyped(): Promise<void> {
  if (!typed.text) return
  await api.loadText({ text: typed.text, name: 'Typed text' })
  forget()
}
</script>

<template>
  <div class="start" :class="{ waiting: !shelf.page && !isLate }">
    <div class="empty">
      <div class="content">
        <div class="name mono" aria-hidden="true">
          <span v-for="(letter, at) in NAME.plain" :key="at"
            >{{ letter }}<small>{{ NAME.cipher[at] }}</small></span
          >
        </div>
        <div class="lead">
          <h1>Paste a cryptogram</h1>
          <p v-if="puzzle.isPlaying" class="muted">
            The answer stays hidden while you solve it by hand.
          </p>
          <p v-else class="muted">
            Uncipher works out the symbols, the kind of cipher and the language.
          </p>
        </div>
        <div class="entry">
          <textarea
            ref="field"
            v-model="typed.text"
            class="mono"
            rows="3"
            aria-label="Ciphertext"
            placeholder="Paste or type it here, or drop a file on the window"
            @paste="onPaste"
            @keydown.enter.exact.prevent="solveTyped"
          />
          <div class="row">
            <CommandButton command="open" small variant="quiet" :icon="FolderOpen"
              >Open a file</CommandButton
            >
            <UiButton
              v-for="(path, index) in preferences.current.recentFiles.slice(0, RECENT_FILES_SHOWN)"
              :key="path"
              class="recent muted"
              variant="quiet"
              small
              :title="path"
              @click="api.openRecent(index)"
            >
              <span class="truncate">{{ path.split(/[\\/]/).at(-1) }}</span>
            </UiButton>
            <span class="spacer" />
            <UiButton variant="primary" small :disabled="!typed.text" @click="solveTyped"
              >Solve</UiButton
            >
          </div>
        </div>
        <section class="stack" aria-labelledby="examples-title">
          <h2 id="examples-title" class="eyebrow">Or try an example</h2>
          <ExampleList :ids="FIRST_EXAMPLES" outlined />
        </section>
      </div>
    </div>
    <section
      v-if="shelf.page?.total || shelf.deleted"
      class="shelf stack"
      aria-labelledby="shelf-title"
    >
      <h2 id="shelf-title" class="eyebrow">Your shelf</h2>
      <ShelfList :shelf="shelf" />
    </section>
  </div>
</template>

<style scoped>
.start {
  display: flex;
}

.waiting {
  opacity: 0;
}

.shelf {
  width: clamp(320px, 34%, 480px);
  padding: var(--space-4) var(--space-4) 0;
  border-left: 1px solid var(--line);
  background: var(--surface);
}

.empty {
  display: grid;
  flex: 1;
  padding: var(--space-5);
  overflow: auto;
}

.content {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
  width: min(600px, 100%);
  margin: auto;
}

.name {
  display: flex;
  justify-content: center;
  gap: var(--space-1);
  font-size: 36px;
  line-height: 1.25;
  text-align: center;
  user-select: none;
}

.name span {
  width: 34px;
  padding-bottom: var(--space-1);
  border-radius: var(--radius);
}

.name span:nth-child(3) {
  background: var(--accent-soft);
  box-shadow: 0 0 0 2px var(--accent);
  color: var(--accent);
  font-weight: 700;
}

small {
  display: block;
  color: var(--text-muted);
  font-size: var(--text-lg);
  font-weight: 400;
}

.lead {
  text-align: center;
}

.entry {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-lg);
  background: var(--surface);
}

.entry:has(textarea:focus) {
  border-color: var(--accent);
  box-shadow: 0 0 0 3px var(--accent-soft);
}

textarea {
  padding: var(--space-2);
  border: 0;
  outline: 0;
  resize: none;
}

.entry .recent {
  flex: 0 1 auto;
  min-width: 0;
  font-weight: 400;
}

section.stack {
  gap: var(--space-2);
}

/* Zoomed far in, there is room for the shelf only in its dialog. */
@media (width < 820px) {
  .shelf {
    display: none;
  }
}

/* Nor is there room for the name above the field. */
@media (height < 420px) {
  .name {
    display: none;
  }
}
</style>
