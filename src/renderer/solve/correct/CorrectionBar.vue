<script setup lang="ts">
import { ArrowRight, Ban, Check, Crosshair, PinOff, Space } from '@lucide/vue'
import { computed } from 'vue'
import { visible, visibleMeaning } from '@shared/puzzle/key-table'
import CommandButton from '../../components/CommandButton.vue'
import UiButton from '../../components/UiButton.vue'
import { counted } from '../../format'
import { useCorrections } from '../stores/corrections'
import { useLetters } from '../stores/letters'
import { useMends } from '../stores/mends'
import { usePuzzle } from '../stores/puzzle'
import { useSelection } from '../stores/selection'
import ChoiceChip from './ChoiceChip.vue'
import StretchActions from './StretchActions.vue'
import WordChoices from './WordChoices.vue'

// It keeps its place and its height, so choices never cover or shift the text.
const puzzle = usePuzzle()
const letters = useLetters()
const mends = useMends()
const selection = useSelection()
const corrections = useCorrections()

const selected = computed(() => {
  const { position, entry } = selection
  if (position === undefined || entry === undefined || !puzzle.solution) return undefined
  const { symbol, count, position: own } = puzzle.solution.key[entry]
  const isPinned = mends.isMended || ['pinned', 'suspect'].includes(letters.standings[entry])
  // Where a symbol has no letter of its own, it is the place that is pinned.
  const name = own === undefined && !mends.isHereOnly ? visible(symbol) : `@${position + 1}`
  const letter = mends.letters.get(position) ?? letters.solved[entry]
  return { position, name, count, letter, isPinned, origin: originOf(entry) }
})

const slip = computed(() => mends.slips.find(({ position }) => position === selection.position))

/** How the cipher came by an entry's letter, if there is anything to say. */
function originOf(entry: number): string | undefined {
  const { original } = letters.looks[entry]
  const source = puzzle.solution?.key[entry].source
  if (original !== undefined) return original ? `written for ${original}` : 'a filler'
  return source === undefined ? undefined : `from symbol ${source + 1}`
}

/** A digit that is enciphered pins itself. */
function shortcutOf(choice: number): string {
  const isLetter = puzzle.solution?.plainAlphabet.includes(String(choice))
  return `${isLetter ? 'Alt+' : ''}${choice}`
}

/** The looks that are on this board, with their names. */
const legend = computed(() => {
  const { key = [], unread = [], ciphertext } = puzzle.solution ?? {}
  return [
    { look: 'doubtful', name: 'doubtful', isShown: true },
    { look: 'pinned', name: 'pinned', isShown: true },
    { look: 'slip', name: 'slip?', isShown: mends.slips.length > 0 },
    { look: 'mended', name: 'here only', isShown: mends.letters.size > 0 },
    { look: 'unread', name: 'does not read', isShown: unread.length > 0 },
    { look: 'clear', name: 'in clear', isShown: ciphertext?.clear.length },
    { look: 'filler', name: 'filler', isShown: key.some(({ original }) => original === '') }
  ].filter(({ isShown }) => isShown)
})

/** After a click, typing should go on working on the board. */
function returnFocus({ target }: MouseEvent): void {
  if ((target as Element).closest('button')) selection.focusBoard()
}
</script>

<template>
  <section class="bar" aria-label="Corrections" @click="returnFocus">
    <StretchActions
      v-if="selection.stretch && puzzle.solution"
      :stretch="selection.stretch"
      :text="puzzle.solution.ciphertext.text"
    />
    <template v-else-if="selected && puzzle.solution && corrections.word">
      <div class="row">
        <span class="name muted truncate" :title="counted(selected.count, 'time')">
          <strong class="mono">{{ selected.name }}</strong> is
        </span>
        <div class="letters row" role="group" aria-label="Alternatives">
          <UiButton
            v-if="slip"
            small
            title="Correct this one place"
            @click="mends.mendLetters([slip])"
            >A slip for “{{ slip.word }}”</UiButton
          >
          <ChoiceChip
            v-for="({ letter, probability }, index) in corrections.choices"
            :key="letter"
            :text="visibleMeaning(letter)"
            :probability="probability"
            :placements="mends.isHereOnly ? [] : [{ position: selected.position, letter }]"
            :is-current="letter === selected.letter"
            :shortcut="shortcutOf(index + 1)"
            @click="corrections.pin(letter)"
          />
          <span v-if="mends.isHereOnly" class="origin muted truncate">{{
            mends.isMended ? `${visible(selected.letter)} here only` : 'Type its letter'
          }}</span>
          <span v-else-if="selected.origin" class="origin muted truncate">{{
            selected.origin
          }}</span>
        </div>
        <CommandButton
          class="here"
          command="hereOnly"
          small
          :icon="Crosshair"
          :aria-pressed="mends.isHereOnly"
          >Here only</CommandButton
        >
        <UiButton
          v-if="selected.isPinned"
          class="action"
          small
          :icon="PinOff"
          title="Unpin (Backspace)"
          @click="corrections.unpin()"
          >Unpin</UiButton
        >
        <CommandButton v-else class="action" command="ruleOut" small :icon="Ban"
          >Not this letter</CommandButton
        >
      </div>
      <div class="row">
        <span class="name muted">Word</span>
        <WordChoices :stretch="corrections.word" :solution="puzzle.solution" />
        <UiButton
          v-if="mends.startsWord !== undefined"
          small
          :icon="Space"
          label="A word starts here (Space)"
          :aria-pressed="mends.startsWord"
          @click="mends.mendBreak({ moves: false })"
        />
        <CommandButton class="action" command="pinWord" small :icon="Check"
          >Word is right</CommandButton
        >
      </div>
    </template>
    <div v-else class="idle row">
      <div class="spacer muted">
        <p>To correct a letter, click it and type the right one.</p>
        <p class="legend row" aria-hidden="true">
          <span v-for="{ look, name } in legend" :key="look" class="cell" :class="look"
            ><span class="letter">{{ name }}</span></span
          >
        </p>
      </div>
      <CommandButton
        v-if="letters.doubtCount + mends.slips.length > 0"
        command="nextDoubt"
        :icon="ArrowRight"
      >
        Next {{ letters.doubtCount > 0 ? 'doubtful letter' : 'likely slip' }}
        <kbd class="muted" aria-hidden="true">Enter</kbd>
      </CommandButton>
    </div>
  </section>
</template>

<style scoped>
.bar {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 6px;
  min-height: 72px;
  padding: var(--space-1) var(--space-5);
  border-top: 1px solid var(--line);
}

.name {
  flex: none;
  min-width: 42px;
  max-width: 72px;
  font-size: var(--text-sm);
}

.name strong {
  color: var(--text);
}

.letters {
  flex: 1;
  gap: 6px;
  overflow-x: auto;
  scrollbar-width: none;
}

.origin {
  font-size: var(--text-sm);
}

.bar .action {
  width: 122px;
}

/* The choices need the room. */
@media (width < 1080px) {
  .bar .here {
    gap: 0;
    font-size: 0;
  }
}

.legend {
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  margin-top: var(--space-1);
  font-size: var(--text-sm);
  pointer-events: none;
}
.legend .unread {
  padding: 0 var(--space-1);
}
</style>
