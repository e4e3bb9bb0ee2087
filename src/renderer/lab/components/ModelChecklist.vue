<script setup lang="ts">
import { watchEffect } from 'vue'
import UiButton from '../../components/UiButton.vue'
import { useLibrary } from '../library'

defineProps<{ label: string }>()
const chosen = defineModel<string[]>({ required: true })
const library = useLibrary()

// A chosen model may be deleted on another page.
watchEffect(() => {
  const remaining = chosen.value.filter((id) => library.nameOf(id) !== undefined)
  if (remaining.length < chosen.value.length) chosen.value = remaining
})
</script>

<template>
  <fieldset>
    <legend class="field-label">{{ label }}</legend>
    <div class="choices">
      <label v-for="{ id, name } in library.all" :key="id" class="row" :title="name">
        <input v-model="chosen" type="checkbox" :value="id" />
        <span class="truncate">{{ name }}</span>
      </label>
    </div>
    <div class="row">
      <UiButton small @click="chosen = library.all.map(({ id }) => id)">All</UiButton>
      <UiButton small @click="chosen = []">None</UiButton>
    </div>
  </fieldset>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  column-gap: var(--space-2);
  margin-bottom: var(--space-2);
}

label {
  height: 26px;
}

input {
  margin: 0;
}
</style>
