<script setup lang="ts">
import { watchEffect } from 'vue'
import { BUNDLED_MODELS } from '@shared/model/bundled'
import UiField from '../../components/UiField.vue'
import { useLibrary } from '../library'

const { label = 'Model' } = defineProps<{ label?: string }>()
const chosen = defineModel<string>({ required: true })
const library = useLibrary()

// The chosen model may be deleted on another page.
watchEffect(() => {
  if (library.nameOf(chosen.value) === undefined) chosen.value = BUNDLED_MODELS[0].id
})
</script>

<template>
  <UiField :label="label">
    <select v-model="chosen">
      <optgroup v-if="library.own.length > 0" label="Yours">
        <option v-for="{ id, name } in library.own" :key="id" :value="id">{{ name }}</option>
      </optgroup>
      <optgroup label="Bundled">
        <option v-for="{ id, name } in BUNDLED_MODELS" :key="id" :value="id">{{ name }}</option>
      </optgroup>
    </select>
  </UiField>
</template>
