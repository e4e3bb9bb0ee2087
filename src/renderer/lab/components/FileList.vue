<script setup lang="ts">
import { FileText, X } from '@lucide/vue'
import UiButton from '../../components/UiButton.vue'

defineProps<{ names: readonly string[]; empty: string }>()
defineEmits<{ remove: [index: number] }>()
</script>

<template>
  <p v-if="names.length === 0" class="empty note">{{ empty }}</p>
  <ul v-else class="bare-list">
    <li v-for="(name, index) in names" :key="index" class="row">
      <FileText :size="14" class="muted" aria-hidden="true" />
      <span class="spacer truncate" :title="name">{{ name }}</span>
      <UiButton
        small
        variant="quiet"
        :icon="X"
        :label="`Remove ${name}`"
        @click="$emit('remove', index)"
      />
    </li>
  </ul>
</template>

<style scoped>
.empty {
  padding: var(--space-5) var(--space-3);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  text-align: center;
}

ul {
  max-height: 150px;
  padding: var(--space-1) var(--space-1) var(--space-1) var(--space-2);
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
</style>
