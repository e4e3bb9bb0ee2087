// Usage: bench.ts [NAME] [ARGUMENT…]
// Runs tests/bench/NAME.bench.ts, or every benchmark in turn, so that none disturbs another.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError } from '@shared/input-error'
import { runScript } from './system/run-script'

const FOLDER = 'tests/bench'
const SUFFIX = '.bench.ts'

await runScript(() => {
  const known = readdirSync(FOLDER)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => basename(file, SUFFIX))
  const [wanted, ...args] = process.argv.slice(2)
  if (wanted && !known.includes(wanted)) {
    throw new InputError(`There is no benchmark named ${wanted}. Choose from ${known.join(', ')}.`)
  }
  const failed = (wanted ? [wanted] : known).filter((name) => {
    console.log(`\n## ${name}\n`)
    const script = ['--import', 'tsx', join(FOLDER, name + SUFFIX), ...args]
    return spawnSync(process.execPath, script, { stdio: 'inherit' }).status !== 0
  })
  if (failed.length > 0) throw new InputError(`These benchmarks failed: ${failed.join(', ')}.`)
})
