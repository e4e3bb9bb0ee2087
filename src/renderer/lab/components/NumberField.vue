<script setup lang="ts">
import UiField from '../../components/UiField.vue'

const { min = 0, step = 1 } = defineProps<{
  label: string
  min?: number
  max?: number
  step?: number
  placeholder?: string
}>()

/** An empty field is NaN. Whether the number will do is for the tool to say. */
const value = defineModel<number>({
  required: true,
  set: (typed) => (typeof typed === 'number' ? typed : NaN)
})
</script>

<template>
  <UiField :label="label">
    <input v-model="value" type="number" :min :max :step :placeholder />
  </UiField>
</template>
