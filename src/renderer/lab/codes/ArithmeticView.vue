<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { Base } from '@shared/lab/coding/arithmetic'
import { formatNumber } from '@shared/lab/format'
import { MAX_MESSAGE_LENGTH } from '@shared/lab/limits'
import { codewordTable, intervalTable } from '@shared/lab/tables'
import { api } from '../../api'
import UiField from '../../components/UiField.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import DataTable from '../components/DataTable.vue'
import LabPage from '../components/LabPage.vue'
import NumberField from '../components/NumberField.vue'
import ResultCard from '../components/ResultCard.vue'
import { useTool } from '../use-tool'
import NestedIntervals from './NestedIntervals.vue'

defineProps<{ title: string }>()

const BASES: { value: Base; label: string }[] = [
  { value: 10, label: 'Base 10' },
  { value: 2, label: 'Base 2' }
]

const message = ref('cab!')
const probabilities = ref('a=0.4, b=0.2, c=0.3, !=0.1')
const base = ref<Base>(10)
const tool = useTool(api.labEncode, () => ({
  message: message.value,
  probabilities: probabilities.value,
  base: base.value
}))

// The decoder starts from each new code, and then belongs to the user.
const toDecode = reactive({ codeword: '', length: NaN })
watch(
  () => tool.result,
  (code) =>
    code &&
    Object.assign(toDecode, { codeword: code.codewords.shortest, length: code.steps.length })
)
const decoded = useTool(
  api.labDecode,
  () =>
    tool.result && {
      codeword: toDecode.codeword,
      length: Number.isNaN(toDecode.length) ? undefined : toDecode.length,
      probabilities: tool.result.probabilities,
      base: base.value
    }
)
const bits = computed(() => formatNumber(tool.result?.bits ?? 0, 2))
</script>

<template>
  <LabPage
    :title
    summary="Each symbol narrows an interval by its probability, and any number left inside stands for the whole message."
    :tool
  >
    <template #views><slot name="views" /></template>
    <template #settings>
      <UiField label="Message"><input v-model="message" class="mono" spellcheck="false" /></UiField>
      <UiField
        label="Probabilities"
        hint="Decimals or fractions that sum to 1. Leave it empty for the message’s own."
      >
        <textarea v-model="probabilities" class="mono" rows="2" spellcheck="false" />
      </UiField>
      <UiSegmented v-model="base" label="Base" :options="BASES" />
    </template>

    <template v-if="tool.result">
      <ResultCard
        title="Nested intervals"
        :note="`Each row magnifies the part chosen above it. The last is worth ${bits} bits.`"
        :table="intervalTable(tool.result)"
      >
        <NestedIntervals :code="tool.result" />
      </ResultCard>
      <div class="pair">
        <ResultCard title="Codewords" :table="codewordTable(tool.result)">
          <DataTable :table="codewordTable(tool.result)" label="The three codewords" />
        </ResultCard>
        <ResultCard
          title="Decode"
          note="Without a length, the last symbol listed ends the message."
        >
          <div class="fields">
            <UiField label="Codeword"
              ><input v-model="toDecode.codeword" class="mono" spellcheck="false"
            /></UiField>
            <NumberField
              v-model="toDecode.length"
              label="Length"
              :min="1"
              :max="MAX_MESSAGE_LENGTH"
            />
          </div>
          <output aria-label="Decoded message" :class="decoded.error ? 'error' : 'decoded mono'">{{
            decoded.error ?? decoded.result
          }}</output>
        </ResultCard>
      </div>
    </template>
  </LabPage>
</template>

<style scoped>
.decoded {
  font-size: var(--text-lg);
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
