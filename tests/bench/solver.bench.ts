// Accuracy and speed on puzzles made from any English text, through the command line.
// Usage: npm run bench -- solver [TEXT_FILE] [PUZZLES_PER_SET]
// Give a text that the models were not counted from. The default is this project's own manual.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { encipher } from '@shared/ciphers/encipher'
import type { Kind } from '@shared/ciphers/kinds'
import type { Effort } from '@shared/solve/question'
import { readText } from '../../src/main/files/read-text'
import { reportCorrections } from './solver/corrections'
import { makePuzzles, sentencesOf, wrongShare, type Puzzle, type PuzzleSet } from './solver/puzzles'
import { reportScaling } from './solver/scaling'

const QUOTATIONS: PuzzleSet[] = [
  { kind: 'spaced', length: 25, sentencesUpTo: 39 },
  { kind: 'spaced', length: 40, sentencesUpTo: 59 }
]
const passages = (kind: Kind, ...lengths: number[]) => lengths.map((length) => ({ kind, length }))
/** At default settings nothing is given. At a named effort the kind and language are, with one chain. */
type Setting = Effort | 'default'
const RUNS: [Setting, PuzzleSet[]][] = [
  [
    'default',
    [
      ...QUOTATIONS,
      { kind: 'spaced', length: 60, sentencesUpTo: 99 },
      ...passages('unspaced', 120),
      ...passages('hidden-spaces', 412),
      ...passages('homophonic', 400),
      ...passages('vigenere', 100)
    ]
  ],
  [
    'quick',
    [
      ...passages('spaced', 128, 400),
      ...passages('unspaced', 120, 400),
      ...passages('homophonic', 400)
    ]
  ],
  [
    'normal',
    [
      ...QUOTATIONS,
      ...passages('spaced', 128),
      ...passages('unspaced', 40, 60, 120),
      ...passages('hidden-spaces', 100, 412),
      ...passages('homophonic', 250)
    ]
  ],
  ['thorough', passages('unspaced', 40)]
]
const WARM_UP_COUNT = 20
const READABLE_SHARE = 0.05

const [file, count = '50'] = process.argv.slice(2)
const manual = () =>
  readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`docs/${name}`, 'utf8').replace(/^[|#`\s].*|.*`.*|[*_]/gm, ''))
    .join('\n')
const sentences = sentencesOf(file ? await readText(file, 1e9) : manual())

function solve(input: string, ...options: string[]) {
  const command = ['out/main/cli.js', 'solve', ...options]
  return execFileSync(process.execPath, command, { input, encoding: 'utf8', maxBuffer: Infinity })
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { plaintext: string; ms: number })
}

function reportSet(effort: Setting, set: PuzzleSet) {
  const puzzles = makePuzzles(sentences, set, Number(count))
  const warmUp = puzzles.slice(0, effort === 'quick' ? WARM_UP_COUNT : 2)
  const isDefault = effort === 'default'
  const line = ({ ciphertext, kind }: Puzzle) =>
    JSON.stringify(isDefault ? { ciphertext } : { ciphertext, kind, language: 'en' })
  const batch = [...warmUp, ...puzzles].map(line).join('\n')
  if (!batch) return
  const options = isDefault ? [] : ['--chains', '1', '--effort', effort]
  const answers = solve(batch, '--batch', '-', '--threads', '1', ...options).slice(warmUp.length)
  const mean = (value: (wrong: number, ms: number) => number) =>
    puzzles.reduce(
      (sum, puzzle, at) => sum + value(wrongShare(puzzle, answers[at].plaintext), answers[at].ms),
      0
    ) / puzzles.length
  const cells = [
    effort,
    `${set.kind}, ${set.length}${set.sentencesUpTo ? `–${set.sentencesUpTo}` : ''}`,
    puzzles.length,
    `${mean((wrong) => 100 * wrong).toFixed(2)}%`,
    `${mean((wrong) => (wrong === 0 ? 100 : 0)).toFixed(0)}%`,
    `${mean((wrong) => (wrong <= READABLE_SHARE ? 100 : 0)).toFixed(0)}%`,
    `${mean((_, ms) => ms).toFixed(1)} ms`
  ]
  console.log(`| ${cells.join(' | ')} |`)
}

/** The whole command, start-up and all, with no option given. */
function reportLongText(kind: Kind, letters: number) {
  const text = sentences.join(' ')
  const copies = Math.ceil((2 * letters) / text.length)
  const perLetter = text.length / text.replace(/\P{L}/gu, '').length
  const { ciphertext } = encipher(text.repeat(copies).slice(0, letters * perLetter), {
    kind,
    seed: 1
  })
  const start = performance.now()
  const [{ ms }] = solve(ciphertext, '--json')
  const wallMs = performance.now() - start
  console.log(
    `| ${kind} | ${letters.toLocaleString('en')} | ${ms.toFixed(0)} ms | ${wallMs.toFixed(0)} ms |`
  )
}

console.log('| Effort | Kind, letters | Puzzles | Wrong letters | Exact | Readable | Mean time |')
for (const [effort, sets] of RUNS) for (const set of sets) reportSet(effort, set)

console.log('\n| Kind | Letters | Solving | Whole command |')
for (const kind of ['spaced', 'unspaced', 'hidden-spaces'] as const) {
  for (const letters of [10_000, 1_000_000]) reportLongText(kind, letters)
}
reportScaling(makePuzzles(sentences, { kind: 'unspaced', length: 25 }, 20))
await reportCorrections(sentences, Number(count))
