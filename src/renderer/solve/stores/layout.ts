import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { flowText, ownGridWidth } from '../board/flow'
import { usePuzzle } from './puzzle'

const NO_ENTRIES: ReadonlySet<number> = new Set()

/** How the text is laid out, for the board, the chains and the clipboard alike. */
export const useLayout = defineStore('layout', () => {
  const puzzle = usePuzzle()

  // The division into words is taken only from a readable answer, and never while the chains are
  // being watched, so that the text does not jump about.
  const settledStarts = shallowRef<Uint32Array>()
  const settledSpaces = shallowRef(NO_ENTRIES)
  watch(
    () =>
      [
        puzzle.solution,
        puzzle.isWatching || puzzle.state.run.status === 'paused',
        puzzle.isSearching
      ] as const,
    ([solution, isWatched, isSearching], last) => {
      const isSameText = solution?.ciphertext === last?.[0]?.ciphertext
      const readable = !isWatched && solution?.verdict !== 'unsolved' ? solution : undefined
      if (!readable && isSameText && isSearching) return
      settledStarts.value = readable?.wordStarts
      const spaces =
        readable?.key.flatMap(({ letter }, entry) => (letter === ' ' ? entry : [])) ?? []
      // A new set would have the whole text wrapped again.
      if (spaces.join() !== [...settledSpaces.value].join()) settledSpaces.value = new Set(spaces)
    },
    { immediate: true }
  )

  /** Whether the solver has put in spaces that the ciphertext lacks. A player must find their own. */
  const hasFoundWords = computed(
    () => !puzzle.isPlaying && settledStarts.value !== undefined && settledSpaces.value.size === 0
  )
  const wordStarts = computed(() =>
    hasFoundWords.value && puzzle.state.view.layout !== 'original' ? settledStarts.value : undefined
  )

  /** Undefined unless the board is a grid. */
  const gridWidth = computed(() => {
    const { view, ciphertext } = puzzle.state
    if (view.layout !== 'grid' || !ciphertext) return undefined
    return view.gridWidth ?? ownGridWidth(ciphertext)
  })

  return {
    hasFoundWords,
    wordStarts,
    gridWidth,
    /** Whether the plaintext is shown alone. A player needs the symbols. */
    isReading: computed(() => puzzle.state.view.layout === 'reading' && !puzzle.isPlaying),
    /** The key entries that are enciphered spaces. Lines may break after them. */
    spaceEntries: computed(() => (puzzle.isPlaying ? NO_ENTRIES : settledSpaces.value)),
    flow: computed(
      () => puzzle.state.ciphertext && flowText(puzzle.state.ciphertext, wordStarts.value)
    )
  }
})
