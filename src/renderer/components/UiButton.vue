<script setup lang="ts">
import type { Component } from 'vue'

const { variant = 'outline', once } = defineProps<{
  variant?: 'primary' | 'outline' | 'quiet'
  icon?: Component
  /** The name and tooltip of a button that shows only an icon. */
  label?: string
  small?: boolean
  /** Takes a double click as one click, where a second would repeat the first or undo it. */
  once?: boolean
}>()

function onClick(event: MouseEvent): void {
  if (once && event.detail > 1) event.stopImmediatePropagation()
}
</script>

<template>
  <button
    type="button"
    class="button"
    :class="[variant, { small, square: !$slots.default }]"
    :aria-label="label"
    :title="label"
    @click="onClick"
  >
    <component :is="icon" v-if="icon" :size="small ? 14 : 16" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control-height);
  padding: 0 10px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  font-weight: 500;
  white-space: nowrap;
  transition: background-color 80ms;
}

.small {
  --control-height: 26px;
  padding: 0 var(--space-2);
  font-size: var(--text-sm);
}

.square {
  width: var(--control-height);
  padding: 0;
}

.outline {
  border-color: var(--line-strong);
  background: var(--surface);
}

.button:enabled:hover {
  background: var(--hover);
}

.button[aria-pressed='true']:enabled {
  border-color: var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
}

.primary {
  background: var(--accent);
  color: var(--on-accent);
}

.primary:enabled:hover {
  background: color-mix(in srgb, var(--accent) 85%, var(--text));
}
</style>
