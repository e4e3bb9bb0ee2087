import { execFileSync } from 'node:child_process'
import type { Puzzle } from './puzzles'

/** Whole commands on one thread and on two. The seed makes both do exactly the same restarts. */
function compare(name: string, input: string, ...options: string[]) {
  const [one, two] = ['1', '2'].map((threads) => {
    const command = ['out/main/cli.js', 'solve', '--threads', threads, ...options]
    const start = performance.now()
    execFileSync(process.execPath, command, { input, stdio: 'pipe', maxBuffer: Infinity })
    return performance.now() - start
  })
  console.log(
    `| ${name} | ${one.toFixed(0)} ms | ${two.toFixed(0)} ms | ${(one / two).toFixed(2)} times |`
  )
}

export function reportScaling(hard: readonly Puzzle[]) {
  const given = ['--kind', hard[0].kind, '--language', 'en']
  const lines = hard.map(({ ciphertext }) => JSON.stringify({ ciphertext }))
  console.log('\n| Work | One thread | Two | Gain |')
  compare('One hard puzzle, thoroughly', hard[0].ciphertext, ...given, '--effort', 'thorough')
  compare(`A batch of ${hard.length}`, lines.join('\n'), ...given, '--batch', '-')
}
