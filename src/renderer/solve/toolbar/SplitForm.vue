<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { MAX_DIGIT_WIDTH, type Split } from '@shared/text/split'
import { useAttempt } from '../../attempt'
import CommandButton from '../../components/CommandButton.vue'
import UiField from '../../components/UiField.vue'
import UiNumber from '../../components/UiNumber.vue'
import UiSelect from '../../components/UiSelect.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { counted } from '../../format'
import { usePuzzle } from '../stores/puzzle'

const { shown } = defineProps<{ shown: Split }>()

const UNITS = [
  { value: 'letters', label: 'A letter' },
  { value: 'all-letters', label: 'A letter, accented or not' },
  { value: 'glyphs', label: 'Any character but punctuation' },
  { value: 'characters', label: 'Any character' },
  { value: 'tokens', label: 'A token between separators' },
  { value: 'digits', label: 'A group of digits' }
] as const
const SPACES = [
  { value: 'words', label: 'Divide the words' },
  { value: 'ignored', label: 'Mean nothing' },
  { value: 'enciphered', label: 'Are symbols too' }
] as const
const USUAL_DIGIT_WIDTH = 2

const puzzle = usePuzzle()
const { problem, attempt } = useAttempt()

/** A split that was refused stays in the form, since a second change may mend it. */
const refused = shallowRef<Split>()
const split = computed(() => refused.value ?? puzzle.workings.settings.split ?? shown)

async function choose(chosen: Split | null): Promise<void> {
  const isAccepted = await attempt(() =>
    puzzle.move({ type: 'settings', settings: { split: chosen } })
  )
  refused.value = isAccepted ? undefined : (chosen ?? undefined)
}

function change(changed: Partial<Split>): Promise<void> {
  const { width = USUAL_DIGIT_WIDTH, ...next } = { ...split.value, ...changed }
  return choose(next.unit === 'digits' ? { ...next, width } : next)
}
</script>

<template>
  <div class="stack">
    <UiSwitch
      :model-value="puzzle.workings.settings.split === null"
      @update:model-value="choose($event ? null : split)"
    >
      Work it out automatically
    </UiSwitch>
    <UiField label="A symbol is">
      <UiSelect :value="split.unit" :options="UNITS" @choose="change({ unit: $event })" />
    </UiField>
    <UiField v-if="split.unit === 'digits'" label="Digits in a group">
      <UiNumber
        :value="split.width ?? null"
        :min="1"
        :max="MAX_DIGIT_WIDTH"
        @commit="change({ width: $event })"
      />
    </UiField>
    <UiField label="Spaces">
      <UiSelect :value="split.spaces" :options="SPACES" @choose="change({ spaces: $event })" />
    </UiField>
    <UiSwitch :model-value="split.matchCase" @update:model-value="change({ matchCase: $event })">
      Upper and lower case differ
    </UiSwitch>
    <p v-if="problem" class="error" role="alert">{{ problem }}</p>
    <div v-if="puzzle.state.ciphertext" class="row">
      <p class="muted spacer">
        {{ counted(puzzle.state.ciphertext.sequence.length, 'symbol') }},
        {{ puzzle.state.ciphertext.symbols.length }} different
      </p>
      <CommandButton command="editText" small>Edit text</CommandButton>
    </div>
  </div>
</template>
