<script setup lang="ts">
import { FileDown, Plus, Printer, Rows3, Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { MAX_WORKSHEET_HINTS } from '@shared/puzzle/worksheet'
import { api } from '../api'
import { useAttempt } from '../attempt'
import UiButton from '../components/UiButton.vue'
import UiDialog from '../components/UiDialog.vue'
import UiField from '../components/UiField.vue'
import UiNumber from '../components/UiNumber.vue'
import UiSegmented from '../components/UiSegmented.vue'
import UiSwitch from '../components/UiSwitch.vue'
import { useDialogs } from '../stores/dialogs'
import PrintedSheet from '../worksheet/PrintedSheet.vue'
import { linesOf, useWorksheet } from '../worksheet/worksheet'

const SHEETS = [
  { value: false, label: 'Worksheet' },
  { value: true, label: 'Answer sheet' }
]

const emit = defineEmits<{ close: [] }>()
const dialogs = useDialogs()
const worksheet = useWorksheet()
const { problem, attempt } = useAttempt()
const showsAnswers = shallowRef(false)
const title = computed({
  get: () => worksheet.current.title,
  set: (typed) => void worksheet.set({ title: typed })
})
const isEmpty = computed(() => worksheet.current.puzzles.length === 0)

function savePdf(): Promise<boolean> {
  const name = `${title.value}${showsAnswers.value ? ' answers' : ''}`
  return attempt(() => api.savePdf(name))
}
</script>

<template>
  <UiDialog title="Worksheet" :width="1040" @close="emit('close')">
    <div class="columns">
      <div class="controls stack">
        <UiField label="Title"><input v-model="title" maxlength="120" /></UiField>
        <UiField label="Letters given in each puzzle">
          <UiNumber
            :value="worksheet.current.hints"
            :min="0"
            :max="MAX_WORKSHEET_HINTS"
            @commit="worksheet.set({ hints: $event })"
          />
        </UiField>
        <UiSwitch
          :model-value="worksheet.current.namesKind"
          @update:model-value="worksheet.set({ namesKind: $event })"
          >Name the kind of cipher</UiSwitch
        >
        <ol v-if="!isEmpty" class="bare-list" aria-label="Puzzles">
          <li v-for="(puzzle, index) in worksheet.current.puzzles" :key="index" class="row">
            <span class="truncate spacer">{{ index + 1 }}. {{ puzzle.plaintext }}</span>
            <UiButton
              v-if="linesOf(puzzle).length > 1"
              small
              :icon="Rows3"
              title="Make a puzzle of each line"
              @click="attempt(() => worksheet.divide(index))"
              >Split lines</UiButton
            >
            <UiButton
              variant="quiet"
              small
              once
              :icon="Trash2"
              :label="`Remove puzzle ${index + 1}`"
              @click="worksheet.remove(index)"
            />
          </li>
        </ol>
        <UiButton :icon="Plus" @click="dialogs.current = 'makePuzzle'">Add a puzzle</UiButton>
      </div>
      <section class="preview" aria-label="Preview" tabindex="0">
        <PrintedSheet class="page" :shows-answers="showsAnswers" />
      </section>
    </div>
    <p v-if="problem" class="error" role="alert">{{ problem }}</p>
    <template #actions>
      <UiSegmented v-model="showsAnswers" label="Sheet" :options="SHEETS" />
      <span class="spacer" />
      <UiButton :icon="FileDown" :disabled="isEmpty" @click="savePdf">Save as PDF…</UiButton>
      <UiButton
        variant="primary"
        :icon="Printer"
        :disabled="isEmpty"
        @click="attempt(() => api.print())"
        >Print…</UiButton
      >
    </template>
    <Teleport to="body">
      <PrintedSheet class="printed" :shows-answers="showsAnswers" />
    </Teleport>
  </UiDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template: minmax(0, 1fr) / 250px minmax(0, 1fr);
  gap: var(--space-5);
  height: min(620px, 100vh - 200px);
}

.controls > * {
  flex: none;
}

.controls ol {
  flex: 0 1 auto;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}

li {
  gap: var(--space-1);
  padding: var(--space-1) 0;
  border-bottom: 1px solid var(--line);
}

.preview {
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: white;
}

/* As wide as the paper, where there is room, so that lines break as they will there. */
.page {
  box-sizing: content-box;
  max-width: 178mm;
  margin: auto;
  padding: var(--space-5);
}

@media (width < 700px) {
  .columns {
    grid-template: auto auto / minmax(0, 1fr);
    height: auto;
  }
}
</style>

<style>
@page {
  margin: 16mm;
}

@media screen {
  .printed {
    display: none;
  }
}

/* The window itself is what is printed, so all but the sheet steps aside. */
@media print {
  html,
  body {
    height: auto;
    overflow: visible;
    background: white;
    color-scheme: light;
  }

  #app {
    display: none;
  }
}
</style>
