<script setup lang="ts">
import { useEventListener, useResizeObserver } from '@vueuse/core'
import { computed, onActivated, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { Ciphertext } from '@shared/text/split'
import { useLayout } from '../stores/layout'
import { useLetters } from '../stores/letters'
import { useMends } from '../stores/mends'
import { usePuzzle } from '../stores/puzzle'
import { useSelection } from '../stores/selection'
import BoardLine from './BoardLine.vue'
import { type Flow, flowGrid, locateCells } from './flow'
import { useLetterKeys } from './letter-keys'
import {
  cellWidth,
  countCells,
  measureBoard,
  phraseWidth,
  READING_METRICS,
  READING_WIDTH
} from './metrics'
import { useStretchSelection } from './stretch-selection'
import { useTints } from './tints'
import { lineOf, positionAcross, wrapLines } from './wrap'

/** Each plain letter over its symbol. Only the lines in view exist, so length costs nothing. */
const { ciphertext, entryAt, textFlow } = defineProps<{
  ciphertext: Ciphertext
  entryAt: Uint16Array
  textFlow: Flow
}>()

/** Lines kept beyond each edge, so that scrolling does not show a gap. */
const SPARE_LINES = 2
/** The board's padding: above and below, and at the sides. */
const MARGIN = 12
const SIDE_MARGIN = 24
const BUTTON_KEYS = [' ', 'Enter', 'Escape']

const puzzle = usePuzzle()
const layout = useLayout()
const letters = useLetters()
const mends = useMends()
const selection = useSelection()
const onLetterKey = useLetterKeys()

const board = useTemplateRef('board')
const width = shallowRef(0)
const height = shallowRef(0)
const scrollTop = shallowRef(0)

function measure(): void {
  width.value = Math.max(0, (board.value?.clientWidth ?? 0) - 2 * SIDE_MARGIN)
  height.value = Math.max(0, (board.value?.clientHeight ?? 0) - 2 * MARGIN)
}

// The observer's first word comes only with the next frame, and the lines need not wait for it.
onMounted(measure)
useResizeObserver(board, measure)

const gridWidth = computed(() => layout.gridWidth)
const flow = computed(() =>
  gridWidth.value ? flowGrid(ciphertext.sequence.length, gridWidth.value) : textFlow
)
const placeOf = computed(() => locateCells(flow.value, ciphertext))
const tintOf = useTints(flow, placeOf)
const { onPointerDown, onPointerMove, extend } = useStretchSelection(flow, placeOf)

const size = computed(() => ({
  cells: gridWidth.value ? ciphertext.sequence.length : countCells(ciphertext),
  cellWidth: cellWidth(ciphertext.symbols),
  gridWidth: gridWidth.value
}))
const metrics = computed(() =>
  layout.isReading
    ? READING_METRICS
    : measureBoard(size.value, { width: width.value, height: height.value })
)
/** By key entry, for those that are phrases. A grid's columns stay even. */
const ownWidths = computed(() => {
  const phrases = gridWidth.value ? [] : letters.current
  if (!phrases.some((letter) => letter !== undefined && letter.length !== 1)) return undefined
  return phrases.map((letter = ' ') =>
    letter.length === 1 ? undefined : phraseWidth(letter, metrics.value, layout.isReading)
  )
})
const widths = computed(() => {
  const room = layout.isReading ? Math.min(width.value, READING_WIDTH) : width.value
  const own = ownWidths.value
  return {
    ...metrics.value,
    line: gridWidth.value ? Infinity : room || Infinity,
    ownWidth: own && ((position: number) => own[entryAt[position]])
  }
})
const starts = computed(() => {
  const { spaceEntries } = layout
  return wrapLines(flow.value, widths.value, (position) => spaceEntries.has(entryAt[position]))
})

const linesInView = computed(() => Math.ceil(height.value / metrics.value.lineHeight))
const firstLine = computed(() =>
  Math.max(0, Math.floor(scrollTop.value / metrics.value.lineHeight) - SPARE_LINES)
)
const lines = computed(() => {
  const room = width.value > 0 ? linesInView.value + 2 * SPARE_LINES + 1 : 0
  const length = Math.min(room, starts.value.length - 1 - firstLine.value)
  return Array.from({ length }, (_, offset) => firstLine.value + offset)
})
const cursorLine = computed(() =>
  selection.position === undefined
    ? undefined
    : lineOf(starts.value, flow.value.indexOf[selection.position])
)

function moveAcross(lineStep: number): void {
  const { position } = selection
  selection.position =
    position === undefined
      ? 0
      : positionAcross(flow.value, starts.value, widths.value, position, lineStep)
}

const NAVIGATION: Partial<Record<string, () => void>> = {
  ArrowLeft: () => selection.moveBy(-1),
  ArrowRight: () => selection.moveBy(1),
  ArrowUp: () => moveAcross(-1),
  ArrowDown: () => moveAcross(1),
  PageUp: () => moveAcross(-Math.max(1, Math.min(linesInView.value - 1, cursorLine.value ?? 0))),
  PageDown: () =>
    moveAcross(
      Math.max(
        1,
        Math.min(linesInView.value - 1, starts.value.length - 2 - (cursorLine.value ?? 0))
      )
    ),
  Home: () => (selection.position = 0),
  End: () => (selection.position = entryAt.length - 1)
}

/** The cell that is as far into another line as this one is into its own. */
function cellAcross(index: number, lineStep: number): number {
  const line = lineOf(starts.value, index)
  const start = starts.value[line + lineStep] ?? 0
  const end = starts.value.at(line + lineStep + 1) ?? Infinity
  return Math.min(start + index - starts.value[line], end - 1)
}

/** With Shift, the keys go through every cell, so that they reach text in clear too. */
const EXTENSION: Partial<Record<string, (index: number) => number>> = {
  ArrowLeft: (index) => index - 1,
  ArrowRight: (index) => index + 1,
  ArrowUp: (index) => cellAcross(index, -1),
  ArrowDown: (index) => cellAcross(index, 1),
  Home: () => 0,
  End: () => Infinity
}

function onKeydown(event: KeyboardEvent): void {
  const navigate = NAVIGATION[event.key]
  const move = event.shiftKey && !puzzle.isPlaying && EXTENSION[event.key]
  if (move) showLine(lineOf(starts.value, extend(move)))
  else if (navigate) navigate()
  else onLetterKey(event)
  if (navigate) event.preventDefault()
  // Zoomed far in, the board itself may be partly out of view.
  if (event.defaultPrevented) board.value?.scrollIntoView({ block: 'nearest' })
}

// After a click on a button, letters and arrows still go to the board.
useEventListener('keydown', (event) => {
  const isStray = (event.target as Element).matches(
    'body, button:not([role=tab], :is(dialog, [popover]) *)'
  )
  if (!isStray || !board.value?.isConnected || BUTTON_KEYS.includes(event.key)) return
  onKeydown(event)
  if (event.defaultPrevented) board.value.focus()
})

function scrollTo(top: number): void {
  board.value?.scrollTo({ top })
  scrollTop.value = board.value?.scrollTop ?? 0
}

function showLine(line: number): void {
  const top = line * metrics.value.lineHeight
  const highest = top + metrics.value.lineHeight - height.value + MARGIN
  if (top < scrollTop.value) scrollTo(top)
  else if (highest > scrollTop.value + MARGIN) scrollTo(highest)
}

watch(
  () => selection.position,
  (position) => {
    if (position === undefined || cursorLine.value === undefined) return
    showLine(cursorLine.value)
    if (gridWidth.value) {
      const right = ((position % gridWidth.value) + 1) * metrics.value.symbol
      board.value?.scrollTo({ left: right - width.value })
    }
  }
)
watch(
  () => puzzle.state.document.id,
  () => scrollTo(0)
)
watch(
  () => metrics.value.lineHeight,
  () => cursorLine.value !== undefined && showLine(cursorLine.value),
  { flush: 'post' }
)
// An element loses its scroll position while the Lab is in front.
onActivated(() => scrollTo(scrollTop.value))
</script>

<template>
  <div
    id="board"
    ref="board"
    class="board mono"
    role="application"
    aria-label="Board"
    aria-describedby="board-help"
    tabindex="0"
    :style="{
      '--scale': metrics.scale,
      '--symbol-width': `${metrics.symbol}px`,
      '--mark-width': `${metrics.mark}px`,
      '--line-height': `${metrics.lineHeight}px`,
      padding: `${MARGIN}px ${SIDE_MARGIN}px`
    }"
    @scroll.passive="scrollTop = board?.scrollTop ?? 0"
    @keydown="onKeydown"
    @pointerdown="onPointerDown"
    @pointermove="onPointerMove"
  >
    <div
      class="lines"
      aria-hidden="true"
      :style="{ height: `${(starts.length - 1) * metrics.lineHeight}px` }"
    >
      <BoardLine
        v-for="line in lines"
        :key="line"
        :style="`top: ${line * metrics.lineHeight}px`"
        :flow="flow"
        :own-widths="ownWidths"
        :start="starts[line]"
        :end="starts[line + 1]"
        :ciphertext="ciphertext"
        :entry-at="entryAt"
        :looks="letters.looks"
        :own-looks="mends.looks"
        :tint-of="tintOf"
        :selected-entry="selection.stretch ? undefined : selection.entry"
        :is-reading="layout.isReading"
        :cursor="line === cursorLine && !selection.stretch ? selection.position : undefined"
      />
    </div>
  </div>
</template>

<style scoped>
.board {
  overflow: auto;
  outline-offset: -2px;
  overflow-anchor: none;
  contain: strict;
  scrollbar-gutter: stable;
  user-select: none;
}

/* Once there is a cursor, it shows the focus. */
.board:has(.cursor, .chosen) {
  outline: 0;
}

.board:focus-visible:not(:has(.cursor)) {
  outline-color: var(--accent-soft);
}

.lines {
  position: relative;
}
</style>
