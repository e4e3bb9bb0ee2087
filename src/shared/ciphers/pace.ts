import type { Pace } from '../sampling/key-space'
import type { Problem } from '../scoring/problem'
import type { Split } from '../text/split'

/** A spaced text's budget is so small that a longer one than this needs more, to finish a restart. */
const BUDGETED_LENGTH = 160

const QUICK_SHARE = 0.1

// Spaces rule out so much that a spaced text needs far less search.
const PACES: Readonly<Record<Split['spaces'], (length: number) => Omit<Pace, 'agreement'>>> = {
  words(length) {
    const scale = Math.max(1, length / BUDGETED_LENGTH)
    return { budgetMs: 300 * scale, quickBudgetMs: 3 * scale, patienceMs: 75 }
  },
  ignored: () => ({ budgetMs: 700, quickBudgetMs: 60, patienceMs: 400 }),
  enciphered: () => ({ budgetMs: 500, quickBudgetMs: 60, patienceMs: 200 })
}

/** The pace of a family whose restarts are dear, so that one convincing reading will do. */
export function dearPace(budgetMs: number, patienceMs: number): Pace {
  return {
    budgetMs,
    quickBudgetMs: budgetMs * QUICK_SHARE,
    patienceMs,
    agreement: 1,
    isLasting: true
  }
}

/** The pace of a family whose restarts are cheap. */
export function paceOf({ spaces, cells }: Problem): Pace {
  return { ...PACES[spaces](cells.length), agreement: 2 }
}
