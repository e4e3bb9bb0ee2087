<script setup lang="ts">
/** A result's headline figures, by their labels. */
defineProps<{ figures: Record<string, string> }>()
</script>

<template>
  <dl>
    <div v-for="(value, label) in figures" :key="label">
      <dt class="note">{{ label }}</dt>
      <dd class="number">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-6);
}

dd {
  font-size: var(--text-lg);
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
