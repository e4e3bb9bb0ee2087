import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { overlay, pinnedLetters } from '@shared/puzzle/pins'
import { isBySymbol, type KeyEntry, SURE_PROBABILITY } from '@shared/solve/answer/answer'
import type { Look, Standing } from '../looks'
import { useGame } from './game'
import { usePuzzle } from './puzzle'

/** Long enough for the eye to find what changed. */
const CHANGE_MILLISECONDS = 1600

/** What the cipher's rules made into an entry's letter says nothing about any other letter. */
function originalOf({ letter, original }: KeyEntry, shown: string): string | undefined {
  return shown === letter ? original : undefined
}

/** The letter and the standing of every key entry, in whichever mode the board is. */
export const useLetters = defineStore('letters', () => {
  const puzzle = usePuzzle()
  const game = useGame()

  const pins = computed(() =>
    puzzle.solution ? pinnedLetters(puzzle.workings.clues, puzzle.solution) : []
  )

  /** The solver's letters, with any pins that it has yet to answer already in place. */
  const solved = computed(() => {
    const { solution } = puzzle
    if (!solution) return []
    return overlay(
      solution.key.map(({ letter }) => letter),
      pins.value,
      solution
    )
  })

  const standings = computed((): Standing[] => {
    const { solution, isWatching, isSearching } = puzzle
    if (!solution) return []
    return solution.key.map(({ letter, pinned, suspect, probability, position }, entry) => {
      if (pins.value[entry] !== undefined) {
        // A key that reads by position may break a pin, and then never shows its letter.
        const isAnswered = position === undefined ? letter === pins.value[entry] : !isSearching
        return suspect && isAnswered && !isWatching ? 'suspect' : 'pinned'
      }
      if (pinned && !isBySymbol(solution)) return 'pinned'
      if (isWatching || probability >= SURE_PROBABILITY) return 'sure'
      return solution.verdict === 'unsolved' ? 'noise' : 'doubtful'
    })
  })

  const preview = shallowRef<readonly (string | undefined)[]>()
  const beforePin = refAutoReset<readonly string[] | undefined>(undefined, CHANGE_MILLISECONDS)

  watch(
    [() => puzzle.state.ciphertext, () => puzzle.clueText, solved],
    ([ciphertext, clues], [lastCiphertext, lastClues, lastLetters]) => {
      if (ciphertext !== lastCiphertext) beforePin.value = undefined
      else if (clues !== lastClues) beforePin.value = lastLetters
      if (ciphertext !== lastCiphertext || clues !== lastClues) preview.value = undefined
    }
  )

  const looks = computed((): Look[] => {
    const { solution } = puzzle
    if (!solution) return []
    if (puzzle.isPlaying) return game.looks
    const shown = preview.value ? overlay(solved.value, preview.value, solution) : solved.value
    const earlier = preview.value ? solved.value : (beforePin.value ?? shown)
    return standings.value.map((standing, entry) => ({
      letter: shown[entry],
      standing,
      isChanged: shown[entry] !== earlier[entry],
      original: originalOf(solution.key[entry], shown[entry])
    }))
  })

  return {
    pins,
    solved,
    standings,
    looks,
    preview,
    /** The user's letters in a game, and otherwise the solver's. Never a preview. */
    current: computed(() => (puzzle.isPlaying ? game.letters : solved.value)),
    doubtCount: computed(() => standings.value.filter((each) => each === 'doubtful').length)
  }
})
