<script setup lang="ts" generic="Value extends string | number | boolean">
import { useId } from 'vue'

defineProps<{ label: string; options: readonly { value: Value; label: string }[] }>()
const chosen = defineModel<Value>({ required: true })
const name = useId()
</script>

<template>
  <div class="segmented" role="radiogroup" :aria-label="label">
    <label v-for="option in options" :key="option.label">
      <input v-model="chosen" type="radio" :name="name" :value="option.value" />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.segmented {
  display: inline-flex;
  flex: none;
  height: var(--control-height);
  padding: 2px;
  border-radius: var(--radius);
  background: var(--hover);
}

label {
  position: relative;
  display: grid;
  flex: auto;
  place-items: center;
  padding: 0 10px;
  border-radius: 5px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
}

label:has(:checked) {
  background: var(--surface);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--text);
}
</style>
