import { execFileSync } from 'node:child_process'
import type { Puzzle } from './puzzles'

/** Restarts a second on one thread and on two. The seed makes both do exactly the same restarts. */
export function reportScaling(hard: readonly Puzzle[]) {
  const input = [...hard, ...hard]
    .map(({ ciphertext, kind }) => JSON.stringify({ ciphertext, kind, language: 'en' }))
    .join('\n')
  const [one, two] = ['1', '2'].map((threads) => {
    const command = ['out/main/cli.js', 'solve', '--batch', '-', '--threads', threads]
    const lines = execFileSync(process.execPath, command, { input, encoding: 'utf8' })
      .trim()
      .split('\n')
    // The first time through only compiles each thread's kernels.
    return lines
      .slice(hard.length)
      .reduce((total, line) => total + (JSON.parse(line) as { ms: number }).ms, 0)
  })
  console.log(
    `\nThe same restarts on hard puzzles take ${one.toFixed(0)} ms on one thread and ${two.toFixed(0)} ms on two: ${(one / two).toFixed(2)} times as fast.`
  )
}
