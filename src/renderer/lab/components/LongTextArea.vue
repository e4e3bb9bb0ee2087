<script setup lang="ts">
import { counted } from '@shared/lab/format'
import UiButton from '../../components/UiButton.vue'

/** A text area that shows only the opening of a long text, whose layout would freeze the window. */
defineProps<{ label: string; rows: number; id?: string }>()
const text = defineModel<string>({ required: true })

const MAX_EDITABLE = 50_000
const OPENING_LENGTH = 300

function paste(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text/plain') ?? ''
  if (pasted.length <= MAX_EDITABLE) return
  event.preventDefault()
  const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement
  const [before, after] = [text.value.slice(0, selectionStart), text.value.slice(selectionEnd)]
  text.value = before + pasted.replace(/\r\n?/g, '\n') + after
}
</script>

<template>
  <div class="long-text">
    <textarea
      v-if="text.length <= MAX_EDITABLE"
      :id
      v-model="text"
      :rows
      :aria-label="label"
      spellcheck="false"
      @paste="paste"
    />
    <template v-else>
      <textarea
        :id
        :value="`${text.slice(0, OPENING_LENGTH)}…`"
        :rows
        :aria-label="label"
        class="muted"
        readonly
      />
      <div class="row">
        <span class="note spacer">{{ counted(text.length, 'character') }}</span>
        <UiButton small @click="text = ''">Clear</UiButton>
      </div>
    </template>
  </div>
</template>

<style scoped>
.long-text {
  display: grid;
  gap: var(--space-1);
}
</style>
