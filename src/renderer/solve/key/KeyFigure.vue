<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { KeyDrawing } from '@shared/ciphers/family'
import { visible } from '@shared/puzzle/key-table'
import { useLetterKeys } from '../board/letter-keys'
import { classesOf } from '../looks'
import { useCorrections } from '../stores/corrections'
import { useLetters } from '../stores/letters'
import { usePuzzle } from '../stores/puzzle'
import { useSelection } from '../stores/selection'
import {
  columnPairs,
  findCell,
  hasMovableColumns,
  keyColumnsOf,
  pageOf,
  positionsIn
} from './figure'

/** One drawing of a key. The plain letters in it are the board's, and act as those do. */
const { drawing, start } = defineProps<{
  drawing: KeyDrawing
  /** The position of the drawing's first letter. */
  start: number
}>()

const puzzle = usePuzzle()
const letters = useLetters()
const selection = useSelection()
const corrections = useCorrections()
const onLetterKey = useLetterKeys()

const positions = computed(() => positionsIn(drawing, start))
const hasLetters = computed(() => positions.value.some((row) => row.some((at) => at >= 0)))
const canReorder = computed(() => hasMovableColumns(drawing))
const keyColumns = computed(() => keyColumnsOf(drawing))
const cursor = computed(() => findCell(positions.value, selection.position))
const page = computed(() => pageOf(positions.value, cursor.value))

const rows = computed(() =>
  page.value.rows.map((row) => ({
    row,
    cells: page.value.columns.map((column) => {
      const position = positions.value[row][column] ?? -1
      const look = letters.looks.at(puzzle.state.entryAt?.[position] ?? Infinity)
      if (!look) return { column, text: String(drawing.rows[row][column] ?? '') }
      const classes = classesOf(look) + (position === selection.position ? ' selected cursor' : '')
      return { column, text: visible(look.letter ?? ''), position, classes }
    })
  }))
)

async function moveColumn(from: number, to: number): Promise<void> {
  const pairs = columnPairs(positions.value, keyColumns.value, from, to)
  if (from === to || pairs.length === 0) return
  const [, followed] = pairs.find(([position]) => position === selection.position) ?? pairs[0]
  selection.position = followed
  await corrections.moveColumn(pairs)
}

const drag = shallowRef<{ from: number; to: number }>()

function press(column: number, position?: number): void {
  if (position !== undefined) selection.position = position
  const from = keyColumns.value[column]
  if (canReorder.value) drag.value = { from, to: from }
}

function enter(column: number): void {
  drag.value &&= { ...drag.value, to: keyColumns.value[column] }
}

async function drop(): Promise<void> {
  const { from, to } = drag.value ?? { from: 0, to: 0 }
  drag.value = undefined
  await moveColumn(from, to)
}

function columnClass(column: number): Record<string, boolean> {
  const { from, to } = drag.value ?? {}
  const own = keyColumns.value[column]
  return {
    joined: drawing.head?.[column] === '',
    lifted: from !== to && own === from,
    target: from !== to && own === to
  }
}

function onKeydown(event: KeyboardEvent): void {
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key]
  if (!across && !down) {
    onLetterKey(event)
    return
  }
  event.preventDefault()
  if (!cursor.value) {
    selection.position = start
    return
  }
  const { row, column } = cursor.value
  const own = keyColumns.value[column]
  if (across && event.altKey && canReorder.value) void moveColumn(own, own + across)
  else if (across) selection.moveBy(across)
  else if (down && positions.value[row + down]?.[column] >= 0) {
    selection.position = positions.value[row + down][column]
  }
}
</script>

<template>
  <div
    class="figure"
    :role="hasLetters ? 'application' : 'group'"
    tabindex="0"
    :aria-label="drawing.title"
    :aria-description="canReorder ? 'Alt with an arrow moves the selected column.' : undefined"
    @keydown="hasLetters && onKeydown($event)"
    @pointerup="drop"
    @pointerleave="drag = undefined"
  >
    <p class="title muted" aria-hidden="true">
      {{ drawing.title }}
      <small v-if="canReorder">Drag a column into place</small>
    </p>
    <table class="mono" :class="{ boxed: !hasLetters, movable: canReorder }">
      <thead v-if="drawing.head">
        <tr>
          <td v-if="drawing.side" />
          <component
            :is="drawing.head[column] ? 'th' : 'td'"
            v-for="column in page.columns"
            :key="column"
            :class="columnClass(column)"
            @pointerdown="press(column)"
            @pointerenter="enter(column)"
            >{{ drawing.head[column] }}</component
          >
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ row, cells } in rows" :key="row">
          <th v-if="drawing.side" scope="row">{{ drawing.side[row] }}</th>
          <td
            v-for="{ column, text, position, classes } in cells"
            :key="column"
            :class="[classes, columnClass(column)]"
            @pointerdown="press(column, position)"
            @pointerenter="enter(column)"
          >
            <span class="letter">{{ text }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.figure {
  display: flex;
  flex: none;
  align-items: start;
  gap: var(--space-3);
  padding: 2px;
  border-radius: var(--radius-sm);
  outline-offset: -2px;
  user-select: none;
}

.figure:has(.cursor) {
  outline: 0;
}

.title {
  position: sticky;
  top: 2px;
  min-width: 40px;
  max-width: 84px;
  font-size: var(--text-sm);
  line-height: 20px;
}

small {
  display: block;
  font-size: var(--text-xs);
  line-height: 1.3;
}

table {
  border-collapse: separate;
  border-spacing: 0;
  font-size: 14px;
}

th,
td {
  min-width: 18px;
  height: 20px;
  padding: 0 3px;
  border: 0;
  line-height: 18px;
  text-align: center;
  white-space: nowrap;
}

thead {
  position: sticky;
  top: 0;
  background: var(--canvas);
}

.letter {
  display: block;
}

.cell {
  border-radius: var(--radius-sm);
  cursor: pointer;
}

.joined {
  padding: 0 var(--space-4) 0 0;
}

.boxed tbody td {
  background: var(--surface);
  box-shadow: 0 0 0 0.5px var(--line) inset;
}

.movable:not(:has(.joined)) :is(th, td) {
  min-width: 26px;
}

.movable thead :is(th, td) {
  border-bottom: 1px solid var(--line-strong);
  color: var(--accent);
  font-weight: 700;
  cursor: grab;
}

.movable:has(.lifted) :is(th, td) {
  cursor: grabbing;
}

.movable :is(.lifted, .target) {
  border-radius: 0;
  background: var(--accent-soft);
}

.movable .target:has(+ .joined) {
  box-shadow: 2px 0 var(--accent) inset;
}

.movable .target.joined {
  box-shadow: -2px 0 var(--accent) inset;
}

.movable .target {
  box-shadow:
    2px 0 var(--accent) inset,
    -2px 0 var(--accent) inset;
}
</style>
