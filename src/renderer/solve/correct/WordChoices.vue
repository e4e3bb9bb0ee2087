<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { InputError } from '@shared/input-error'
import type { Placement } from '@shared/puzzle/pins'
import type { Solution } from '@shared/puzzle/result'
import { placeWord, spellWord } from '@shared/puzzle/words'
import type { WordChoice } from '@shared/solve/answer/answer'
import type { Stretch } from '@shared/text/spans'
import { api } from '../../api'
import { useCorrections } from '../stores/corrections'
import { useLetters } from '../stores/letters'
import { useMends } from '../stores/mends'
import { usePuzzle } from '../stores/puzzle'
import { useSelection } from '../stores/selection'
import ChoiceChip from './ChoiceChip.vue'

const { stretch, solution } = defineProps<{ stretch: Stretch; solution: Solution }>()

const puzzle = usePuzzle()
const letters = useLetters()
const mends = useMends()
const selection = useSelection()
const corrections = useCorrections()

const suggestions = shallowRef<WordChoice[]>([])
const typed = ref('')

watch(
  [
    () => stretch.start,
    () => stretch.end,
    () => puzzle.state.run.status === 'running' || solution.key
  ],
  async ([start, end], [lastStart], onCleanup) => {
    if (start !== lastStart) [suggestions.value, typed.value] = [[], '']
    // The list stays while a pin is being solved, and is made again for the answer.
    else if (puzzle.state.run.status === 'running') return
    let isStale = false
    onCleanup(() => (isStale = true))
    const words = await api.suggestWords({ start, end })
    if (!isStale) suggestions.value = words
  },
  { immediate: true }
)

function changesOf(placements: readonly Placement[]): Placement[] {
  return placements.filter(
    ({ position, letter }) => letters.solved[solution.entryAt[position]] !== letter
  )
}

const choices = computed(() =>
  suggestions.value.flatMap((choice) => {
    try {
      const placements = placeWord(choice.word, stretch, solution)
      const changes = changesOf(placements)
      const previewed = mends.areLocal(changes) ? [] : placements
      return { ...choice, placements, previewed, isCurrent: changes.length === 0 }
    } catch (error) {
      // The word's bounds can change before the next suggestions arrive.
      if (error instanceof InputError) return []
      throw error
    }
  })
)

/** A slip or a word for this place alone need not fit the key. */
function place(word: string): Placement[] {
  const spelled = spellWord(word, stretch, solution.plainAlphabet)
  return mends.areLocal(changesOf(spelled)) ? spelled : placeWord(word, stretch, solution)
}

async function pick(placements: Placement[]): Promise<void> {
  typed.value = ''
  selection.focusBoard()
  const changes = changesOf(placements)
  await (mends.areLocal(changes) ? mends.mendLetters(changes) : corrections.pinAll(placements))
}
</script>

<template>
  <div class="chips row" role="group" aria-label="Words that fit">
    <ChoiceChip
      v-for="{ word, probability, placements, previewed, isCurrent } in choices"
      :key="word"
      :text="word"
      :probability="probability"
      :placements="previewed"
      :is-current="isCurrent"
      @click="pick(placements)"
    />
  </div>
  <input
    id="word-field"
    v-model="typed"
    aria-label="Type the word"
    placeholder="Type the word"
    @keydown.enter.exact="typed && pick(place(typed))"
    @keydown.esc="selection.focusBoard"
  />
</template>

<style scoped>
.chips {
  flex: 1;
  gap: 6px;
  overflow-x: auto;
  mask-image: linear-gradient(to left, transparent, black var(--space-5));
  padding-right: var(--space-5);
  scrollbar-width: none;
}

input {
  flex: none;
  width: 104px;
  height: 26px;
  font-size: var(--text-sm);
}
</style>
