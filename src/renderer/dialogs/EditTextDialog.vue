<script setup lang="ts">
import { ref } from 'vue'
import { api } from '../api'
import { useAttempt } from '../attempt'
import UiButton from '../components/UiButton.vue'
import UiDialog from '../components/UiDialog.vue'
import { usePuzzle } from '../solve/stores/puzzle'

const emit = defineEmits<{ close: [] }>()
const text = ref(usePuzzle().state.ciphertext?.text ?? '')
const { problem, attempt } = useAttempt()

async function apply(): Promise<void> {
  if (await attempt(() => api.editText(text.value))) emit('close')
}
</script>

<template>
  <UiDialog title="Edit Ciphertext" :width="680" @close="emit('close')">
    <textarea v-model="text" class="mono" rows="12" aria-label="Ciphertext" autofocus />
    <p v-if="problem" class="error" role="alert">{{ problem }}</p>
    <template #actions>
      <p class="muted spacer">Your pins are kept.</p>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton variant="primary" @click="apply">Apply</UiButton>
    </template>
  </UiDialog>
</template>
