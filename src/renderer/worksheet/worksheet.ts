import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { type EncipherRequest, encipherWhole } from '@shared/ciphers/encipher'
import { parseRecipe } from '@shared/ciphers/recipe'
import { solutionUnder } from '@shared/puzzle/known-key'
import type { Solution } from '@shared/puzzle/result'
import {
  checkFitsWorksheet,
  EMPTY_WORKSHEET,
  type SetPuzzle,
  type Worksheet
} from '@shared/puzzle/worksheet'
import { api } from '../api'

export function solutionOf({ recipe, request, ciphertext }: SetPuzzle): Solution {
  return solutionUnder(parseRecipe(recipe, request.language), ciphertext)
}

function setPuzzle(plaintext: string, request: EncipherRequest): SetPuzzle {
  const { ciphertext, recipe } = encipherWhole(plaintext, request)
  const puzzle = { plaintext: plaintext.trim(), ciphertext, recipe, request }
  checkFitsWorksheet(solutionOf(puzzle))
  return puzzle
}

export function linesOf({ plaintext }: SetPuzzle): string[] {
  return plaintext.split('\n').filter((line) => /\p{L}/u.test(line))
}

/** The puzzles that are waiting to be printed. Main keeps them from one run to the next. */
export const useWorksheet = defineStore('worksheet', () => {
  const current = shallowRef(EMPTY_WORKSHEET)
  const loading = api.readWorksheet().then((kept) => (current.value = kept))

  async function change(changesOf: (sheet: Worksheet) => Partial<Worksheet>): Promise<void> {
    await loading
    current.value = { ...current.value, ...changesOf(current.value) }
    await api.keepWorksheet(current.value)
  }

  function set(changed: Partial<Worksheet>): Promise<void> {
    return change(() => changed)
  }

  function add(plaintext: string, request: EncipherRequest): Promise<void> {
    return change(({ puzzles }) => ({ puzzles: [...puzzles, setPuzzle(plaintext, request)] }))
  }

  function remove(index: number): Promise<void> {
    return change(({ puzzles }) => ({ puzzles: puzzles.toSpliced(index, 1) }))
  }

  /** Makes a puzzle of each line, with a key of its own. */
  function divide(index: number): Promise<void> {
    return change(({ puzzles }) => {
      const { request } = puzzles[index]
      const parts = linesOf(puzzles[index]).map((line, at) =>
        setPuzzle(line, { ...request, seed: request.seed + at })
      )
      return { puzzles: puzzles.toSpliced(index, 1, ...parts) }
    })
  }

  return { current, set, add, remove, divide }
})
