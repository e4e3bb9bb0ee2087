<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import { KIND_NAMES } from '@shared/ciphers/kinds'
import { BUNDLED_MODELS } from '@shared/model/bundled'
import { describeSplit } from '@shared/text/describe-split'
import { api, onEvent } from '../../api'
import UiPopover from '../../components/UiPopover.vue'
import UiSelect from '../../components/UiSelect.vue'
import { KIND_OPTIONS } from '../../kind-options'
import { useLayers } from '../stores/layers'
import { usePuzzle } from '../stores/puzzle'
import AddLayer from './AddLayer.vue'
import LayoutChoices from './LayoutChoices.vue'
import SplitForm from './SplitForm.vue'

// What the solver chose, each with a way to overrule it.
const puzzle = usePuzzle()
const layers = useLayers()
const settings = computed(() => puzzle.workings.settings)

const userModels = shallowRef<{ id: string; name: string }[]>([])
async function listModels(): Promise<void> {
  userModels.value = await api.listUserModels()
}
onMounted(listModels)
onEvent('labLibraryChanged', () => void listModels())

function automatic(isInUse: boolean, found?: string): { value: 'auto'; label: string } {
  return { value: 'auto', label: isInUse && found ? `${found} (auto)` : 'Automatic' }
}

const kinds = computed(() => {
  const { answer } = puzzle.state
  const found = puzzle.isPlaying ? 'Hidden kind' : answer ? KIND_NAMES[answer.kind] : undefined
  return [automatic(settings.value.kind === 'auto', found), ...KIND_OPTIONS]
})

const languages = computed(() => {
  const models = [...BUNDLED_MODELS, ...userModels.value]
  const found = models.find(({ id }) => id === puzzle.state.answer?.language)
  return [
    automatic(settings.value.language === 'auto', found?.name),
    ...models.map(({ id, name }) => ({ value: id, label: name }))
  ]
})

/** In a game, a made puzzle knows how it is to be read. */
const made = computed(() =>
  puzzle.isPlaying && puzzle.solution?.isKnown ? puzzle.solution : undefined
)
const split = computed(() => puzzle.state.ciphertext?.split)
</script>

<template>
  <div class="choices row" role="group" aria-label="How the cipher is read">
    <p v-if="made" class="row"><span class="muted">Cipher</span>{{ KIND_NAMES[made.kind] }}</p>
    <label v-if="!made" class="choice row">
      <span class="muted">Cipher</span>
      <UiSelect
        :value="settings.kind"
        :options="kinds"
        @choose="puzzle.move({ type: 'settings', settings: { kind: $event } })"
      />
    </label>
    <label v-if="!made" class="choice row language">
      <span class="muted">Language</span>
      <UiSelect
        :value="settings.language"
        :options="languages"
        @choose="puzzle.move({ type: 'settings', settings: { language: $event } })"
      />
    </label>
    <UiPopover v-if="split && !made" label="Symbols">
      <template #trigger="trigger">
        <button
          type="button"
          class="choice row symbols"
          :title="describeSplit(split)"
          v-bind="trigger"
        >
          <span class="muted">Symbols</span>
          <span class="value drop-arrow truncate">{{ describeSplit(split) }}</span>
        </button>
      </template>
      <SplitForm :shown="split" />
    </UiPopover>
    <AddLayer v-if="!layers.areShown && !made" />
    <span class="spacer" />
    <LayoutChoices />
  </div>
</template>

<style scoped>
.choices {
  --control-height: 26px;
  gap: var(--space-2);
  padding: 6px var(--space-3) 6px var(--space-5);
  border-bottom: 1px solid var(--line);
  font-size: var(--text-sm);
  user-select: none;
}

.choice {
  gap: 0;
  min-width: 0;
  border-radius: var(--radius);
}

.language {
  flex-shrink: 0.01;
}

.symbols {
  flex-shrink: 100;
  min-width: 130px;
}

select,
.value {
  max-width: 320px;
  padding: 0 var(--space-5) 0 6px;
  border: 0;
  border-radius: var(--radius);
  background-color: transparent;
  field-sizing: content;
  font-weight: 500;
  line-height: var(--control-height);
}

.choice:hover :is(select, .value) {
  background-color: var(--hover);
}

/* In a narrow window the values speak for themselves, and need the room. */
@media (width < 1080px) {
  .choices {
    padding-left: calc(var(--space-5) - 6px);
  }

  .choice > .muted {
    width: 0;
    overflow: hidden;
  }
}

@media (width < 820px) {
  .choices {
    flex-wrap: wrap;
    row-gap: 2px;
    padding-block: var(--space-1);
  }

  .symbols {
    flex: 1 1 0;
    min-width: 90px;
    max-width: max-content;
  }
}
</style>
