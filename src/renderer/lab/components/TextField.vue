<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { useId } from 'vue'
import { api } from '../../api'
import UiButton from '../../components/UiButton.vue'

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
    <UiButton small variant="quiet" :icon="FolderOpen" @click="open">
      Open<span class="visually-hidden"> {{ label }}</span>…
    </UiButton>
    <textarea :id="id" v-model="text" :rows="rows" spellcheck="false" />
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

textarea {
  grid-column: 1 / -1;
}
</style>
