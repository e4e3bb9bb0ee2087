<script setup lang="ts">
import { Keyboard, Plus, X } from '@lucide/vue'
import { MAX_TYPISTS } from '@shared/lab/limits'
import { BUILT_IN_TYPISTS, MAX_REPEAT, type TypistProfile } from '@shared/lab/typists/profiles'
import UiButton from '../../components/UiButton.vue'
import ResultCard from '../components/ResultCard.vue'

export type EditableProfile = { -readonly [Key in keyof TypistProfile]-?: TypistProfile[Key] }

const typists = defineModel<EditableProfile[]>({ required: true })
defineEmits<{ simulate: [typist: EditableProfile] }>()

const COLUMNS = [
  { key: 'hit', title: 'Hit', max: 1, step: 0.05 },
  { key: 'repeat', title: 'Repeat', max: MAX_REPEAT, step: 0.05 },
  { key: 'prior', title: 'Prior', max: undefined, step: 1 }
] as const

function add(): void {
  let number = typists.value.length + 1
  while (typists.value.some(({ name }) => name === `Typist ${number}`)) number++
  typists.value = [...typists.value, { name: `Typist ${number}`, hit: 0.8, repeat: 0.2, prior: 1 }]
}

function reset(): void {
  typists.value = BUILT_IN_TYPISTS.map((typist) => ({ ...typist, prior: 1 }))
}
</script>

<template>
  <ResultCard title="Typists" note="How often each hits the right key, and repeats a letter.">
    <template #actions>
      <UiButton small variant="quiet" @click="reset">Reset</UiButton>
      <UiButton small :icon="Plus" :disabled="typists.length >= MAX_TYPISTS" @click="add"
        >Add</UiButton
      >
    </template>
    <table>
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th v-for="{ title } in COLUMNS" :key="title" scope="col">{{ title }}</th>
          <th scope="col" class="actions"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(typist, index) in typists" :key="index">
          <td><input v-model="typist.name" :aria-label="`Name of typist ${index + 1}`" /></td>
          <td v-for="{ key, title, max, step } in COLUMNS" :key="key">
            <input
              v-model="typist[key]"
              type="number"
              min="0"
              :max
              :step
              :aria-label="`${title} of ${typist.name}`"
            />
          </td>
          <td>
            <div class="row">
              <UiButton
                small
                :icon="Keyboard"
                :label="`Simulate ${typist.name}`"
                @click="$emit('simulate', typist)"
                >Simulate</UiButton
              >
              <UiButton
                small
                variant="quiet"
                :icon="X"
                :label="`Remove ${typist.name}`"
                @click="typists = typists.toSpliced(index, 1)"
              />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </ResultCard>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}

th,
td {
  padding: 2px var(--space-2) 2px 0;
  border: 0;
}

th:first-child {
  width: 24%;
}

.actions {
  width: 132px;
}

input {
  width: 100%;
}
</style>
