<script setup lang="ts">
defineProps<{ label: string; hint?: string }>()
</script>

<template>
  <div class="field">
    <label>
      <span class="label">{{ label }}</span>
      <slot />
    </label>
    <p v-if="hint" class="hint muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field,
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-1);
}

.label {
  font-size: var(--text-sm);
  font-weight: 500;
}

.hint {
  font-size: var(--text-sm);
}
</style>
