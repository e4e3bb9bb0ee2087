<script setup lang="ts">
import { FilePlus, Plus, X } from '@lucide/vue'
import { computed, reactive, ref, toRaw } from 'vue'
import { counted } from '@shared/lab/format'
import { typistTable } from '@shared/lab/tables'
import { BUILT_IN_TYPISTS, DEFAULT_BASES, MAX_BASE } from '@shared/lab/typists/profiles'
import type { Copy } from '@shared/lab/typists/rank-typists'
import { api } from '../../api'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import RankBars from '../charts/RankBars.vue'
import DataTable from '../components/DataTable.vue'
import LabPage from '../components/LabPage.vue'
import LongTextArea from '../components/LongTextArea.vue'
import NumberField from '../components/NumberField.vue'
import ResultCard from '../components/ResultCard.vue'
import TextField from '../components/TextField.vue'
import { TYPED_COPIES, TYPED_REFERENCE } from '../examples'
import { useTool } from '../use-tool'
import ProfileEditor, { type EditableProfile } from './ProfileEditor.vue'
import VerdictCard from './VerdictCard.vue'

defineProps<{ title: string }>()

const reference = ref(TYPED_REFERENCE)
const copies = ref(structuredClone(TYPED_COPIES))
const chosen = ref(0)
const typists = ref(BUILT_IN_TYPISTS.map((typist) => ({ ...typist, prior: 1 })))
const bases = reactive({ ...DEFAULT_BASES })
let simulations = 0

const tool = useTool(api.labRankTypists, () => ({
  ...bases,
  reference: reference.value,
  copies: copies.value.filter(({ text }) => text.trim()).map((copy) => ({ ...copy })),
  typists: typists.value.map((typist) => ({ ...typist }))
}))

const copy = computed(() => copies.value.at(chosen.value))
const shown = computed(() => tool.result?.find((ranked) => ranked.copy === copy.value?.name))
const unmatched = computed(() => {
  const { leftOut = [], putIn = [] } = shown.value ?? {}
  if (leftOut.length + putIn.length === 0) return undefined
  return `The copy leaves out ${counted(leftOut.length, 'word')} and puts in ${putIn.length}, which count for no typist.`
})

/** The example's copies make way for the user's own, unless they have been edited. */
function addCopies(added: readonly Copy[], keepExample = false): void {
  if (added.length === 0) return
  const isExample = ({ text }: Copy): boolean =>
    TYPED_COPIES.some((example) => example.text === text)
  if (!keepExample) copies.value = copies.value.filter((kept) => !isExample(kept))
  chosen.value = copies.value.length
  for (const { name, text } of added) {
    let free = name
    for (let number = 2; copies.value.some((other) => other.name === free); number++)
      free = `${name} ${number}`
    copies.value.push({ name: free, text })
  }
}

async function addFiles(paths: string[]): Promise<void> {
  addCopies(await api.labReadTexts(paths))
}

async function chooseFiles(): Promise<void> {
  await addFiles(await api.labChooseFiles({ title: 'Mistyped copies', multiple: true }))
}

function removeCopy(): void {
  copies.value.splice(chosen.value, 1)
  chosen.value = Math.max(0, chosen.value - 1)
}

async function simulate(typist: EditableProfile): Promise<void> {
  const seed = ++simulations
  const text = await api.labSimulateTypist({
    ...bases,
    reference: reference.value,
    typist: toRaw(typist),
    seed
  })
  addCopies([{ name: `Simulated ${typist.name}`, text }], reference.value === TYPED_REFERENCE)
}
</script>

<template>
  <LabPage
    :title
    summary="Typists slip in their own ways, so the mistakes in a copy of a known text tell who typed it."
    :tool
    @files="addFiles"
  >
    <template #views><slot name="views" /></template>
    <template #settings>
      <TextField v-model="reference" label="Reference" :rows="4" />
      <template v-if="copy">
        <div class="copy row">
          <UiField label="Mistyped copy" class="spacer">
            <select v-model="chosen">
              <option v-for="({ name }, index) in copies" :key="name" :value="index">
                {{ name }}
              </option>
            </select>
          </UiField>
          <UiButton :icon="X" label="Remove this copy" @click="removeCopy" />
        </div>
        <LongTextArea v-model="copy.text" label="The copy’s text" :rows="4" />
      </template>
      <div class="fields">
        <UiButton :icon="Plus" @click="addCopies([{ name: 'Pasted copy', text: '' }])"
          >New copy</UiButton
        >
        <UiButton :icon="FilePlus" @click="chooseFiles">Add files…</UiButton>
      </div>
      <div class="fields">
        <NumberField
          v-model="bases.keyBase"
          label="Keyboard base"
          :min="1"
          :max="MAX_BASE"
          :step="0.5"
        />
        <NumberField
          v-model="bases.skipBase"
          label="Skip base"
          :min="1"
          :max="MAX_BASE"
          :step="0.5"
        />
      </div>
      <p class="note">A key one further away, or a skip one letter longer, is rarer by its base.</p>
    </template>

    <VerdictCard
      v-if="shown"
      :title="`Who typed ${shown.copy}`"
      :ranking="shown.ranking"
      :words="
        shown.decidingWords.map(({ typed, intended, lead }) => ({
          word: typed,
          meant: intended,
          lead
        }))
      "
    >
      <p v-if="unmatched" class="note">{{ unmatched }}</p>
      <RankBars
        label="The probability of each typist"
        unit="Probability, %"
        :names="shown.ranking.map(({ name }) => name)"
        :series="[
          { label: 'Probability, %', values: shown.ranking.map(({ posterior }) => posterior * 100) }
        ]"
      />
    </VerdictCard>
    <ProfileEditor v-model="typists" @simulate="simulate" />
    <ResultCard v-if="tool.result" title="All copies" :table="typistTable(tool.result)">
      <DataTable
        :table="typistTable(tool.result)"
        label="Ranking"
        :is-best="(row) => row % typists.length === 0"
      />
    </ResultCard>
  </LabPage>
</template>

<style scoped>
.copy {
  align-items: end;
}
</style>
