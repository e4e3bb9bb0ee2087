<script setup lang="ts">
import {
  CircleAlert,
  CircleCheck,
  CircleHelp,
  CirclePause,
  CircleStop,
  KeyRound,
  LoaderCircle,
  PencilLine
} from '@lucide/vue'
import { type Component, computed } from 'vue'
import { KIND_NAMES } from '@shared/ciphers/kinds'
import { visible, visibleMeaning } from '@shared/puzzle/key-table'
import { isLacking } from '@shared/puzzle/known-key'
import type { Summary } from '@shared/puzzle/result'
import { isBySymbol } from '@shared/solve/answer/answer'
import { api } from '../api'
import UiButton from '../components/UiButton.vue'
import { counted } from '../format'
import LongSearch from './LongSearch.vue'
import SettingChips from './SettingChips.vue'
import { useCorrections } from './stores/corrections'
import { useGame } from './stores/game'
import { useLetters } from './stores/letters'
import { useMends } from './stores/mends'
import { usePuzzle } from './stores/puzzle'

interface Status {
  readonly label: string
  readonly tone: 'good' | 'warn' | 'bad' | 'busy' | 'plain'
  readonly icon: Component
  readonly detail?: string
}

const VERDICTS = {
  solved: { label: 'Solved', tone: 'good', icon: CircleCheck },
  doubtful: { label: 'Doubtful', tone: 'warn', icon: CircleHelp },
  unsolved: { label: 'Unsolved', tone: 'bad', icon: CircleAlert }
} as const

const puzzle = usePuzzle()
const letters = useLetters()
const mends = useMends()
const game = useGame()
const corrections = useCorrections()

function endStatus(): Status {
  if (puzzle.state.view.revealed) {
    const detail = game.isGuess ? 'This is only the solver’s guess.' : undefined
    return { ...VERDICTS.solved, label: 'Revealed', tone: 'plain', detail }
  }
  const { hintCount, open } = game
  const help = hintCount > 0 ? `With ${counted(hintCount, 'hint')}.` : 'Without a single hint.'
  if (open.length === 0 && !game.isGuess)
    return { ...VERDICTS.solved, label: 'You solved it', detail: help }
  const guess = open.length > 0 ? `differs in ${counted(open.length, 'letter')}` : 'is the same'
  return { ...VERDICTS.solved, label: 'Finished', detail: `${help} The solver’s guess ${guess}.` }
}

function gameStatus(): Status {
  if (game.isWon) return endStatus()
  const filled = game.letters.filter((letter) => letter !== undefined).length
  const clash = game.usedTwice && ` Used twice: ${game.usedTwice}.`
  const detail = `${filled} of ${counted(game.letters.length, 'symbol')} filled in.${clash}`
  return { label: 'By hand', tone: 'plain', icon: PencilLine, detail }
}

const slips = computed(
  () => mends.slips.length > 0 && `${counted(mends.slips.length, 'likely slip')}.`
)

/** The kind is already named above, and a key that reads nothing would only crowd out the reason. */
function describeKey({ description, kind, parts, verdict }: Summary): string | undefined {
  if (verdict === 'unsolved' || description === KIND_NAMES[kind]) return undefined
  return `${parts.length > 1 ? `${parts.length} keys: ` : ''}${description}.`
}

const status = computed((): Status => {
  const { run, answer } = puzzle.state
  if (run.status === 'failed')
    return { ...VERDICTS.unsolved, label: 'Stopped', detail: run.problem }
  if (puzzle.isPlaying) return gameStatus()
  const description = answer && describeKey(answer)
  if (answer?.isKnown) {
    const tone = answer.reason ? 'warn' : 'plain'
    const detail = [description, slips.value, answer.reason].filter(Boolean).join(' ')
    return { label: 'Deciphered', tone, icon: KeyRound, detail }
  }
  if (run.status === 'paused') return { label: 'Paused', tone: 'plain', icon: CirclePause }
  if (run.status === 'stopped' && answer?.verdict !== 'solved') {
    const detail = 'This is as far as the search had come.'
    return { label: 'Stopped', tone: 'plain', icon: CircleStop, detail }
  }
  if (run.status === 'running' || !answer)
    return { label: 'Solving', tone: 'busy', icon: LoaderCircle }
  const count = answer.verdict === 'unsolved' ? 0 : letters.doubtCount
  const doubts = count > 0 ? `${counted(count, 'doubtful letter')}.` : undefined
  const detail = [description, doubts, slips.value, answer.reason].filter(Boolean).join(' ')
  return { ...VERDICTS[answer.verdict], detail }
})

const isKeyShort = computed(() => !puzzle.isPlaying && puzzle.solution?.key.some(isLacking))

const activity = computed(() => {
  const { run } = puzzle.state
  return run.status === 'running' && !puzzle.isPlaying ? run.activity : undefined
})

const maySearchHarder = computed(() => {
  const { run, answer } = puzzle.state
  const { effort, method } = puzzle.workings.settings
  const isInVain = run.status === 'finished' && answer?.verdict === 'unsolved' && !puzzle.isPlaying
  return (isInVain || activity.value !== undefined) && effort !== 'thorough' && method !== 'classic'
})

const suspect = computed(() => {
  const entry = puzzle.isPlaying ? -1 : letters.standings.indexOf('suspect')
  const { solution } = puzzle
  if (!solution || entry < 0) return undefined
  const position = puzzle.positions[entry]
  const subject = isBySymbol(solution, entry)
    ? visible(solution.key[entry].symbol)
    : `@${position + 1}`
  return { pin: `${subject}=${visibleMeaning(letters.solved[entry])}`, position }
})
</script>

<template>
  <div class="verdict row">
    <div class="row words" role="status">
      <strong class="pill row" :data-tone="status.tone">
        <component :is="status.icon" :size="15" aria-hidden="true" />{{ status.label }}
      </strong>
      <p v-if="suspect" class="error">
        The pin <code>{{ suspect.pin }}</code> makes the text much less likely.
      </p>
      <p v-else class="muted" :title="status.detail">{{ status.detail }}</p>
    </div>
    <UiButton v-if="suspect" small @click="corrections.unpin(suspect.position)">Unpin it</UiButton>
    <UiButton
      v-else-if="puzzle.state.run.status === 'failed' && puzzle.workings.crib"
      small
      @click="puzzle.move({ type: 'crib', crib: '' })"
      >Clear Contains</UiButton
    >
    <UiButton v-else-if="puzzle.state.run.status === 'failed'" small @click="api.control('restart')"
      >Try again</UiButton
    >
    <UiButton v-else-if="puzzle.state.run.status === 'stopped'" small @click="api.control('goOn')"
      >Go on</UiButton
    >
    <UiButton v-else-if="isKeyShort" small @click="puzzle.move({ type: 'solveRest' })"
      >Solve for the rest</UiButton
    >
    <LongSearch v-if="activity" :activity="activity" />
    <UiButton
      v-if="maySearchHarder"
      small
      @click="puzzle.move({ type: 'settings', settings: { effort: 'thorough' } })"
      >Search harder</UiButton
    >
    <SettingChips v-if="!puzzle.isPlaying" class="settings" />
  </div>
</template>

<style scoped>
.verdict {
  height: 46px;
  padding: var(--space-2) var(--space-5) 2px;
}

.settings {
  margin-left: auto;
}

.words {
  gap: var(--space-3);
  min-width: min-content;
}

p {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.3;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.pill {
  flex: none;
  gap: 6px;
  height: 26px;
  padding: 0 10px 0 var(--space-2);
  border-radius: 13px;
  background: var(--tone-soft, var(--hover));
  font-weight: 600;
}

/* Zoomed far in, the buttons go under the words. */
@media (width < 820px) {
  .verdict {
    flex-wrap: wrap;
    height: auto;
    min-height: 40px;
  }
}

@media (prefers-reduced-motion: no-preference) {
  [data-tone='busy'] svg {
    animation: spin 1s steps(12) infinite;
  }
}

@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
