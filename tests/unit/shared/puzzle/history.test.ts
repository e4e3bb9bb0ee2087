import { expect, it } from 'vitest'
import {
  canRedo,
  MAX_UNDO_STEPS,
  present,
  record,
  redo,
  startHistory,
  undo
} from '@shared/puzzle/history'

const counting = (last: number, weight = 0) =>
  Array.from({ length: last }, (_, index) => index + 1).reduce(
    (history, next) => record(history, next, () => weight),
    startHistory(0)
  )

it('undoes and redoes, and stops at each end', () => {
  expect(present(undo(undo(undo(counting(2)))))).toBe(0)
  expect(present(redo(redo(undo(counting(2)))))).toBe(2)
})

it('forgets what was undone once something else is done', () => {
  const history = record(undo(counting(2)), 7)
  expect(history.states).toEqual([0, 1, 7])
  expect(canRedo(history)).toBe(false)
})

it('bounds its steps and its memory, but can always undo once', () => {
  expect(counting(MAX_UNDO_STEPS + 50).place).toBe(MAX_UNDO_STEPS)
  expect(counting(9, 0.4).states).toEqual([6, 7, 8, 9])
  expect(counting(9, 5).states).toEqual([8, 9])
})
