import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { flowText } from '../board/flow'
import { usePuzzle } from './puzzle'

/** How the text is divided into words, for the board, the chains and the clipboard alike. */
export const useLayout = defineStore('layout', () => {
  const puzzle = usePuzzle()

  // The division is taken only from a settled answer, so that the text does not jump about.
  const settledStarts = shallowRef<Uint32Array>()
  const settledSpace = shallowRef(-1)
  watch(
    () => [puzzle.solution, puzzle.isSearching] as const,
    ([solution, isSearching], last) => {
      const isSettled =
        !isSearching ||
        (!puzzle.isWatching &&
          puzzle.state.run.status === 'running' &&
          solution?.verdict !== 'unsolved')
      if (!isSettled && solution?.ciphertext === last?.[0]?.ciphertext) return
      const isReadable = isSettled && solution?.verdict !== 'unsolved'
      settledStarts.value = isReadable ? solution?.wordStarts : undefined
      settledSpace.value = isReadable
        ? (solution?.key.findIndex(({ letter }) => letter === ' ') ?? -1)
        : -1
    },
    { immediate: true }
  )

  /** Whether the solver has put in spaces that the ciphertext lacks. A player must find their own. */
  const hasFoundWords = computed(
    () => !puzzle.isPlaying && settledStarts.value !== undefined && settledSpace.value < 0
  )
  const wordStarts = computed(() =>
    hasFoundWords.value && puzzle.state.view.layout !== 'original' ? settledStarts.value : undefined
  )

  return {
    hasFoundWords,
    wordStarts,
    /** The key entry that is the enciphered space, or -1. Lines may break after it. */
    spaceEntry: computed(() => (puzzle.isPlaying ? -1 : settledSpace.value)),
    flow: computed(
      () => puzzle.state.ciphertext && flowText(puzzle.state.ciphertext, wordStarts.value)
    )
  }
})
