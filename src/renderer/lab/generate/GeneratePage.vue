<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { formatNumber } from '@shared/lab/format'
import { MAX_GENERATED_LENGTH } from '@shared/lab/limits'
import { api } from '../../api'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import { useNotices } from '../../stores/notices'
import SymbolBars from '../charts/SymbolBars.vue'
import LabPage from '../components/LabPage.vue'
import ModelSelect from '../components/ModelSelect.vue'
import NumberField from '../components/NumberField.vue'
import ResultCard from '../components/ResultCard.vue'
import SeedField from '../components/SeedField.vue'
import { exportText } from '../files'
import { useLabNavigation } from '../navigation'
import { useTool } from '../use-tool'

/** More would be slow to lay out, and nobody would read it here. */
const MAX_SHOWN = 10_000

const { models } = useLabNavigation()
const notices = useNotices()
const settings = reactive({ length: 600, start: '', seed: 1 })
const tool = useTool(api.labGenerate, () => ({ ...settings, model: models.generate }))

const frequencies = computed(() => tool.result?.frequencies ?? [])
const note = computed(() => {
  const { start = '', text = '' } = tool.result ?? {}
  const cut = text.length > MAX_SHOWN ? ` The first ${formatNumber(MAX_SHOWN)} are shown.` : ''
  return `${start ? 'After the marked start, each' : 'Each'} symbol was drawn at random.${cut}`
})

async function copy(text: string): Promise<void> {
  await api.copyText(text)
  notices.show('Copied.')
}
</script>

<template>
  <LabPage
    title="Generate"
    summary="A model writes by drawing each symbol from those that followed the last few, so you can read what it has learnt."
    :tool
  >
    <template #settings>
      <ModelSelect v-model="models.generate" />
      <NumberField
        v-model="settings.length"
        label="Length"
        :max="MAX_GENERATED_LENGTH"
        :step="100"
      />
      <UiField label="Start">
        <input
          v-model="settings.start"
          placeholder="As the training text began"
          spellcheck="false"
        />
      </UiField>
      <SeedField v-model="settings.seed" />
      <p class="note">
        The bundled languages look back two letters. For whole words and a style, train a model of a
        higher order.
      </p>
    </template>

    <template v-if="tool.result">
      <ResultCard title="Generated text" :note>
        <template #actions>
          <UiButton small :icon="Copy" @click="copy(tool.result.text)">Copy</UiButton>
          <UiButton
            small
            :icon="Download"
            label="Export as text"
            @click="exportText('Generated.txt', `${tool.result.text}\n`)"
            >Text</UiButton
          >
        </template>
        <div class="passage" role="region" aria-label="The text" tabindex="0">
          <mark>{{ tool.result.start.slice(0, MAX_SHOWN) }}</mark>
          <span>{{ tool.result.text.slice(tool.result.start.length, MAX_SHOWN) }}</span>
        </div>
      </ResultCard>
      <SymbolBars
        title="Symbol frequencies"
        note="The longer the text, the nearer it comes to the model."
        :alphabet="frequencies.map(({ symbol }) => symbol)"
        :series="[
          { label: 'The model', shares: frequencies.map(({ expected }) => expected) },
          { label: 'This text', shares: frequencies.map(({ observed }) => observed) }
        ]"
      />
    </template>
  </LabPage>
</template>

<style scoped>
mark {
  border-radius: 2px;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}
</style>
