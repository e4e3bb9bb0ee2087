import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { usePuzzle } from './puzzle'

/** The cursor, which stays out of the history. */
export const useSelection = defineStore('selection', () => {
  const puzzle = usePuzzle()
  const position = shallowRef<number>()
  const entry = computed(() =>
    position.value === undefined ? undefined : puzzle.state.entryAt?.[position.value]
  )

  watch(
    () => puzzle.state.ciphertext,
    () => (position.value = undefined),
    { flush: 'sync' }
  )

  /** Moves along the text, and round from one end to the other. */
  function moveBy(step: number): void {
    const length = puzzle.state.entryAt?.length ?? 1
    position.value = position.value === undefined ? 0 : (position.value + step + length) % length
  }

  function selectEntry(wanted: number): void {
    if (wanted !== entry.value) position.value = puzzle.positions[wanted]
  }

  function focusBoard(): void {
    document.getElementById('board')?.focus()
  }

  return { position, entry, moveBy, selectEntry, focusBoard }
})
