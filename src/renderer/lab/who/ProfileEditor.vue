<script setup lang="ts">
import { Keyboard, Plus, X } from '@lucide/vue'
import { MAX_PRIOR, MAX_TYPISTS } from '@shared/lab/limits'
import { BUILT_IN_TYPISTS, MAX_REPEAT, type TypistProfile } from '@shared/lab/typists/profiles'
import { MAX_NAME_LENGTH } from '@shared/model/model-info'
import UiButton from '../../components/UiButton.vue'
import ResultCard from '../components/ResultCard.vue'
import HeldInput from './HeldInput.vue'

const typists = defineModel<readonly TypistProfile[]>({ required: true })
defineEmits<{ simulate: [typist: TypistProfile] }>()

const COLUMNS = [
  { key: 'hit', title: 'Hit', max: 1, step: 0.05 },
  { key: 'repeat', title: 'Repeat', max: MAX_REPEAT, step: 0.05 },
  { key: 'prior', title: 'Prior', max: MAX_PRIOR, step: 1 }
] as const

function add(): void {
  let number = typists.value.length + 1
  while (typists.value.some(({ name }) => name === `Typist ${number}`)) number++
  typists.value = [...typists.value, { name: `Typist ${number}`, hit: 0.8, repeat: 0.2 }]
}

function change(index: number, edit: Partial<TypistProfile>): void {
  typists.value = typists.value.with(index, { ...typists.value[index], ...edit })
}
</script>

<template>
  <ResultCard title="Typists" note="How often each hits the right key, and repeats a letter.">
    <template #actions>
      <UiButton small variant="quiet" @click="typists = BUILT_IN_TYPISTS">Reset</UiButton>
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
          <td>
            <HeldInput
              :value="typist.name"
              :maxlength="MAX_NAME_LENGTH"
              :aria-label="`Name of typist ${index + 1}`"
              @commit="change(index, { name: $event })"
            />
          </td>
          <td v-for="{ key, title, max, step } in COLUMNS" :key="key">
            <HeldInput
              :value="typist[key] ?? 1"
              type="number"
              min="0"
              :max
              :step
              :aria-label="`${title} of ${typist.name}`"
              @commit="change(index, { [key]: Number($event) })"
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

/* The arrows would hide the figures. */
@media (width < 820px) {
  input::-webkit-inner-spin-button {
    display: none;
  }
}
</style>
