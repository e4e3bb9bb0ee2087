<script setup lang="ts">
import { ref, watch } from 'vue'
import { MAX_CRIB_LENGTH } from '@shared/puzzle/puzzle'
import { parseClues } from '@shared/text/clues'
import type { Ciphertext } from '@shared/text/split'
import { useAttempt } from '../../attempt'
import UiSwitch from '../../components/UiSwitch.vue'
import { usePuzzle } from '../stores/puzzle'

const { ciphertext } = defineProps<{ ciphertext: Ciphertext }>()

const puzzle = usePuzzle()
const { problem, attempt } = useAttempt()
const clues = ref('')
const crib = ref('')
const faulty = ref<'clues' | 'crib'>()

function reset(): void {
  clues.value = puzzle.clueText
  crib.value = puzzle.workings.crib
  problem.value = undefined
}

// While a field's own entry is on trial, what was typed must survive a refusal.
let isApplying = false
watch(
  [() => puzzle.clueText, () => puzzle.workings.crib, () => ciphertext],
  () => isApplying || reset(),
  { immediate: true }
)

async function apply(field: 'clues' | 'crib'): Promise<void> {
  faulty.value = field
  isApplying = true
  const isAccepted = await attempt(() =>
    puzzle.move(
      field === 'crib'
        ? { type: 'crib', crib: crib.value.trim() }
        : { type: 'clues', clues: parseClues(clues.value, ciphertext) }
    )
  )
  isApplying = false
  if (isAccepted) reset()
}
</script>

<template>
  <div class="fields row">
    <label class="row clues">
      <span class="name muted">Clues</span>
      <input
        v-model="clues"
        class="mono"
        placeholder="Q=e XYZ=the K!=t"
        :aria-invalid="!!problem && faulty === 'clues'"
        @change="apply('clues')"
        @keydown.esc="reset"
      />
    </label>
    <label class="row crib">
      <span class="muted">Contains</span>
      <input
        v-model="crib"
        class="mono"
        placeholder="treasure"
        :maxlength="MAX_CRIB_LENGTH"
        :aria-invalid="!!problem && faulty === 'crib'"
        @change="apply('crib')"
        @keydown.esc="reset"
      />
    </label>
    <UiSwitch
      class="muted"
      title="No letter stands for itself, as in the American Cryptogram Association’s puzzles"
      :model-value="puzzle.workings.settings.noSelf"
      @update:model-value="puzzle.move({ type: 'settings', settings: { noSelf: $event } })"
    >
      No letter is itself
    </UiSwitch>
    <p v-if="problem" class="problem error" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
.fields {
  --control-height: 28px;
  position: relative;
  gap: var(--space-3);
  font-size: var(--text-sm);
  white-space: nowrap;
}

.name {
  flex: none;
  width: 42px;
}

.clues {
  flex: 3;
}

.crib {
  flex: 2;
}

input {
  flex: 1;
  width: 0;
}

.problem {
  position: absolute;
  bottom: calc(100% + 6px);
  left: 50px;
  padding: 6px var(--space-3);
  border: 1px solid var(--bad);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
  white-space: normal;
}
</style>
