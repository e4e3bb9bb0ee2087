<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useId } from 'vue'
import { api } from '../../api'
import UiButton from '../../components/UiButton.vue'
import LongTextArea from './LongTextArea.vue'

/** A text that is typed, pasted or read from a file. */
const { label, rows = 6 } = defineProps<{ label: string; rows?: number }>()
const text = defineModel<string>({ required: true })
const id = useId()

async function read(paths: string[]): Promise<void> {
  for (const file of await api.labReadTexts(paths.slice(0, 1))) text.value = file.text
}

async function open(): Promise<void> {
  await read(await api.labChooseFiles({ title: label, multiple: false }))
}

defineExpose({ read })
</script>

<template>
  <div class="text-field">
    <label class="field-label" :for="id">{{ label }}</label>
    <UiButton
      small
      variant="quiet"
      :icon="FolderOpen"
      :label="`Open a file for ${label}`"
      @click="open"
      >Open…</UiButton
    >
    <LongTextArea :id v-model="text" class="area" :label :rows />
  </div>
</template>

<style scoped>
.text-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px;
  margin-top: calc(-1 * var(--space-1));
}

.area {
  grid-column: 1 / -1;
}
</style>
