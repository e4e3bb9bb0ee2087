<script setup lang="ts">
/** A whole number, reported only once it has been entered, and never out of range. */
const { value, min, max } = defineProps<{ value: number | null; min: number; max: number }>()
const emit = defineEmits<{ commit: [value: number]; clear: [] }>()

function onChange({ target }: Event): void {
  const input = target as HTMLInputElement
  if (Number.isNaN(input.valueAsNumber)) {
    input.value = String(value ?? '')
    emit('clear')
    return
  }
  input.valueAsNumber = Math.min(max, Math.max(min, Math.round(input.valueAsNumber)))
  emit('commit', input.valueAsNumber)
}
</script>

<template>
  <input v-memo="[value]" type="number" :value="value" :min="min" :max="max" @change="onChange" />
</template>
