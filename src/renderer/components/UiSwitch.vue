<script setup lang="ts">
const isOn = defineModel<boolean>({ required: true })
</script>

<template>
  <button type="button" role="switch" class="row" :aria-checked="isOn" @click="isOn = !isOn">
    <span class="track" />
    <slot />
  </button>
</template>

<style scoped>
button {
  min-height: 24px;
  border-radius: var(--radius-sm);
}

.track {
  flex: none;
  width: 28px;
  padding: 2px;
  border-radius: 8px;
  background: var(--line-strong);
  transition: background-color 120ms;
}

.track::before {
  content: '';
  display: block;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--surface);
  transition: translate 120ms;
}

[aria-checked='true'] .track {
  background: var(--accent);
}

[aria-checked='true'] .track::before {
  translate: 12px;
}
</style>
