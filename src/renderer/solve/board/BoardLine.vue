<script setup lang="ts">
import { visible } from '@shared/puzzle/key-table'
import type { Ciphertext } from '@shared/text/split'
import type { Look } from '../stores/letters'
import type { Flow } from './flow'

const { cursor, selectedEntry, entryAt, looks } = defineProps<{
  flow: Flow
  start: number
  end: number
  ciphertext: Ciphertext
  entryAt: Uint16Array
  looks: readonly Look[]
  selectedEntry?: number
  cursor?: number
}>()

function classesAt(position: number): string {
  const entry = entryAt[position]
  const { standing, isChanged } = looks[entry]
  const selection =
    position === cursor ? ' selected cursor' : entry === selectedEntry ? ' selected' : ''
  return `cell ${standing}${isChanged ? ' changed' : ''}${selection}`
}
</script>

<template>
  <div class="line">
    <template v-for="(cell, offset) in flow.cells.subarray(start, end)" :key="offset">
      <span v-if="cell >= 0" :class="classesAt(cell)" :data-position="cell">
        <span class="letter">{{ looks[entryAt[cell]].letter }}</span>
        <span class="symbol">{{ visible(ciphertext.symbols[ciphertext.sequence[cell]]) }}</span>
      </span>
      <span v-else class="mark">{{ flow.marks[~cell] }}</span>
    </template>
  </div>
</template>

<style scoped>
.line {
  position: absolute;
  display: flex;
  height: var(--line-height);
  contain: layout style;
}

.cell,
.mark {
  flex: none;
  height: calc(44px * var(--scale));
  font-size: calc(20px * var(--scale));
  line-height: calc(26px * var(--scale));
  text-align: center;
}

.cell {
  width: var(--symbol-width);
  border-radius: var(--radius-sm);
  cursor: pointer;
}

.mark {
  width: var(--mark-width);
}

.letter {
  display: block;
  height: calc(26px * var(--scale));
}

.symbol {
  display: block;
  overflow: hidden;
  color: var(--text-muted);
  font-size: calc(11.5px * var(--scale));
  line-height: calc(18px * var(--scale));
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
