// Times each of the lab's tools on a small and a large input.
// Usage: npm run bench -- lab [TEXT_FILE]
// The file is the large training text. Without one, 200 MB are made up, with fewer n-grams than a real language has.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { encodeMessage } from '@shared/lab/coding/arithmetic'
import { bernoulliExperiment, DEFAULT_BERNOULLI } from '@shared/lab/coding/bernoulli'
import { ScoredText } from '@shared/lab/coding/surprise'
import { generate } from '@shared/lab/generate'
import { identify } from '@shared/lab/identify'
import * as limits from '@shared/lab/limits'
import { wordOdds } from '@shared/lab/odds'
import { BUILT_IN_TYPISTS, DEFAULT_BASES } from '@shared/lab/typists/profiles'
import { rankTypists, simulateTypist } from '@shared/lab/typists/rank-typists'
import { LANGUAGE_CODES } from '@shared/model/language/languages'
import { formatMatrix, parseMatrix } from '@shared/model/matrix/matrix-csv'
import { MAX_MATRIX_SIZE } from '@shared/model/matrix/rows'
import { ModelStore } from '../../src/main/models/model-store'
import { inventedText } from '../fixtures/invented-language'

const MADE_UP_BYTES = 200_000_000
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`

const text = `${inventedText(100_000, 1)}\n`
const words = text.match(/\w+/g) ?? []
const store = new ModelStore()
const languages = LANGUAGE_CODES.map((code) => store.load(code))
const [english] = languages

function milliseconds(work: () => unknown) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** `prepare` makes the input of a size, untimed, and gives the work. */
function time(
  tool: string,
  unit: string,
  sizes: number[],
  prepare: (size: number) => () => unknown
) {
  for (const size of sizes) {
    const work = prepare(size)
    const best = Math.min(milliseconds(work), milliseconds(work), milliseconds(work))
    console.log(`| ${tool} | ${size.toLocaleString('en')} ${unit} | ${best.toFixed(1)} ms |`)
  }
}

/** Runs the real command, so that reading, saving and memory all count. */
function timeTraining(folder: string, file: string, ...options: string[]) {
  const command = ['out/main/cli.js', 'train', file, '--out', join(folder, 'out.model'), ...options]
  let output = ''
  const elapsed = milliseconds(() => {
    output = execFileSync(process.execPath, ['--import', REPORT_MEMORY, ...command], {
      encoding: 'utf8'
    })
  })
  const megabytes = statSync(file).size / 1e6
  const memory = Number(output.trim().split('\n').at(-1)) / 1000
  const figures = `${(elapsed / 1000).toFixed(1)} s, ${((megabytes * 1000) / elapsed).toFixed(1)} MB/s, ${memory.toFixed(0)} MB of memory`
  console.log(`| train ${options.join(' ')} | ${megabytes.toFixed(1)} MB | ${figures} |`)
}

console.log('| Tool | Input | Time |\n|---|---|---|')
time('load English', 'model', [1], () => () => new ModelStore().load('en').language)
time('matrix, out and in', 'symbols', [32, MAX_MATRIX_SIZE], (size) => {
  const alphabet = Array.from({ length: size }, (_, index) => String.fromCodePoint(0x4e00 + index))
  const probabilities = new Float64Array(size * size).map((_, cell) => 1 / (size + cell))
  return () => parseMatrix(formatMatrix({ alphabet, probabilities }))
})
time(
  'generate',
  'symbols',
  [1000, limits.MAX_GENERATED_LENGTH],
  (length) => () => generate(english, { length, seed: 1 })
)
time(
  'odds',
  'words',
  [1, limits.MAX_ODDS_WORDS],
  (count) => () => wordOdds(english, { words: words.slice(0, count), chance: 0.95 })
)
time(
  'bits',
  'characters',
  [1000, limits.MAX_SCORED_LENGTH],
  (length) => () => new ScoredText(text.slice(0, length)).codeLength(english)
)
time(
  'code',
  'symbols',
  [4, limits.MAX_MESSAGE_LENGTH],
  (length) => () => encodeMessage(text.slice(0, length), 2)
)
time(
  'bernoulli',
  'bits',
  [100, limits.MAX_BERNOULLI_LENGTH],
  (maxLength) => () => bernoulliExperiment({ ...DEFAULT_BERNOULLI, maxLength })
)
time(
  'identify',
  'characters',
  [1000, limits.MAX_SCORED_LENGTH],
  (length) => () => identify(languages, text.slice(0, length))
)
time('typist', 'words', [100, limits.MAX_COPY_WORDS], (count) => {
  const reference = words.slice(0, count).join(' ')
  const copy = {
    name: 'Copy',
    text: simulateTypist(reference, BUILT_IN_TYPISTS[0], DEFAULT_BASES, 1)
  }
  return () =>
    rankTypists({ ...DEFAULT_BASES, reference, copies: [copy], typists: BUILT_IN_TYPISTS })
})

const folder = mkdtempSync(join(tmpdir(), 'uncipher-'))
try {
  const small = join(folder, 'small.txt')
  writeFileSync(small, text.slice(0, 1_000_000))
  let large = process.argv.at(2)
  if (large === undefined) {
    large = join(folder, 'large.txt')
    writeFileSync(large, Buffer.alloc(MADE_UP_BYTES, text))
  }
  for (const file of [small, large]) {
    timeTraining(folder, file)
    timeTraining(folder, file, '--order', '4')
    timeTraining(folder, file, '--order', '4', '--no-words')
  }
} finally {
  rmSync(folder, { recursive: true })
}
