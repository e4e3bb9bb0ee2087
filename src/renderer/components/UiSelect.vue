<script setup lang="ts" generic="Value extends string">
/** A select that shows only what its owner accepts: a choice that is refused springs back. */
const { value, options } = defineProps<{
  value: Value
  options: readonly { value: Value; label: string }[]
}>()
const emit = defineEmits<{ choose: [value: Value] }>()

function onChange({ target }: Event): void {
  const select = target as HTMLSelectElement
  const chosen = options[select.selectedIndex].value
  select.value = value
  emit('choose', chosen)
}
</script>

<template>
  <select :value="value" @change="onChange">
    <option v-for="option in options" :key="option.value" :value="option.value">
      {{ option.label }}
    </option>
  </select>
</template>
