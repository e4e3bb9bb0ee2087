<script setup lang="ts">
import { computed } from 'vue'
import { MAX_PROCESSES } from '@shared/preferences'
import { MAX_CHAINS, MAX_CLASSIC_STEPS, type SolveSettings } from '@shared/solve/question'
import { api } from '../../api'
import UiField from '../../components/UiField.vue'
import UiNumber from '../../components/UiNumber.vue'
import UiSelect from '../../components/UiSelect.vue'
import { usePreferences } from '../../stores/preferences'
import { usePuzzle } from '../stores/puzzle'

const METHODS = [
  { value: 'default', label: 'Default: letters and words' },
  { value: 'classic', label: 'Classic: letter pairs only' }
] as const
const EFFORTS = [
  { value: 'quick', label: 'Quick' },
  { value: 'normal', label: 'Normal' },
  { value: 'thorough', label: 'Thorough' }
] as const
const THEMES = [
  { value: 'system', label: 'Follow the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' }
] as const

const puzzle = usePuzzle()
const preferences = usePreferences()
const settings = computed(() => puzzle.workings.settings)

function change(changed: Partial<SolveSettings>): Promise<void> {
  return puzzle.move({ type: 'settings', settings: changed })
}
</script>

<template>
  <div class="form">
    <UiField class="wide" label="Method">
      <UiSelect :value="settings.method" :options="METHODS" @choose="change({ method: $event })" />
    </UiField>
    <UiField v-if="settings.method === 'classic'" label="Steps">
      <UiNumber
        :value="settings.steps"
        :min="1"
        :max="MAX_CLASSIC_STEPS"
        @commit="change({ steps: $event })"
      />
    </UiField>
    <UiField v-else label="Effort">
      <UiSelect :value="settings.effort" :options="EFFORTS" @choose="change({ effort: $event })" />
    </UiField>
    <UiField label="Seed">
      <UiNumber
        :value="settings.seed"
        :min="0"
        :max="Number.MAX_SAFE_INTEGER"
        @commit="change({ seed: $event })"
      />
    </UiField>
    <UiField label="Chains">
      <UiNumber
        :value="settings.chains"
        :min="1"
        :max="MAX_CHAINS"
        @commit="change({ chains: $event })"
      />
    </UiField>
    <UiField label="Processes">
      <UiNumber
        :value="preferences.current.processes"
        :min="1"
        :max="MAX_PROCESSES"
        :placeholder="`One a core (${preferences.cores})`"
        @commit="api.setPreferences({ processes: $event })"
        @clear="api.setPreferences({ processes: null })"
      />
    </UiField>
    <UiField class="wide" label="Theme">
      <UiSelect
        :value="preferences.current.theme"
        :options="THEMES"
        @choose="api.setPreferences({ theme: $event })"
      />
    </UiField>
  </div>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}

.wide {
  grid-column: 1 / -1;
}
</style>
