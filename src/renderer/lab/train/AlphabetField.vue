<script setup lang="ts">
import { ref, watchEffect } from 'vue'
import { LANGUAGES } from '@shared/model/language/languages'
import UiField from '../../components/UiField.vue'

const { letters } = LANGUAGES.en
const PRESETS: Record<string, string | undefined> = {
  'Every character, as written': undefined,
  'a–z and space': `${letters} `,
  'a–z only': letters,
  'DNA (ACGT)': 'ACGT'
}
const CUSTOM = 'Other…'

const alphabet = defineModel<string | undefined>({ required: true })
const choice = ref(Object.keys(PRESETS)[0])
const custom = ref(`${letters} `)
watchEffect(() => (alphabet.value = choice.value === CUSTOM ? custom.value : PRESETS[choice.value]))
</script>

<template>
  <UiField label="Alphabet">
    <select v-model="choice">
      <option v-for="name in [...Object.keys(PRESETS), CUSTOM]" :key="name">{{ name }}</option>
    </select>
  </UiField>
  <UiField
    v-if="choice === CUSTOM"
    label="Symbols"
    hint="Type each once, the space too if it counts."
  >
    <input v-model="custom" class="mono" spellcheck="false" />
  </UiField>
</template>
