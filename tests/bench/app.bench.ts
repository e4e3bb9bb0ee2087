// The real app, as a user meets it. Usage: app.bench.ts [PART…], with the parts as at the end.
import { execFileSync } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { encipher } from '@shared/ciphers/encipher'
import { EXAMPLES } from '@shared/puzzle/examples'
import { launchApp, type RunningApp } from '../e2e/support/launch'
import { fillShelf, shelfRows, shelfSearch } from '../e2e/support/shelf'
import { ask, cellAt, paste, plaintextOf, searchForEver, statusOf } from '../e2e/support/solve'
import { frameTimes, launchTime, longestFrame, timeUntil, wholeMemory } from './app/probes'

const LAUNCHES = 5
const TRIALS = 15
const SOLVES = 200
const SHELVED = 1000
const FRAMES = 180
const SCROLL_STEP = 120
/** About as long as a person takes to reach for the clipboard. */
const PAUSE_MILLISECONDS = 1500
/** About as long as a person takes to look at what a pin did. */
const BETWEEN_PINS_MILLISECONDS = 400
/** Long enough for the app to let go of what a search took. */
const IDLE_MILLISECONDS = 30_000
/** Too few for any reading to stand out, so the search takes all its time. */
const HARD_LETTERS = 28
/** Fewer characters than the board shows at once. */
const SEEN_LENGTH = 300
const READABLE_SHARE = 0.95
const PATIENCE = { timeout: 120_000 }

const PROSE = EXAMPLES.homophonic.plaintext.toLowerCase()
/** Of 100 to 180 letters, as most pastes are. */
const ORDINARY = (['vigenere', 'keyword', 'groups', 'beaufort', 'emoji'] as const).map((id) =>
  EXAMPLES[id].plaintext.toLowerCase()
)
const FIRST_LETTER = '[data-position="0"] .letter'

/** Prose of at least this many letters, cut at the end of a word. */
function prose(letters: number): string {
  const words = PROSE.split(' ')
  const taken: string[] = []
  for (let count = 0; count < letters; count += taken[taken.length - 1].replace(/\W/g, '').length) {
    taken.push(words[taken.length % words.length])
  }
  return taken.join(' ')
}

function report(name: string, values: number[], unit: string, goal?: number): void {
  const sorted = values.toSorted((first, second) => first - second)
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]].map((each) =>
    each.toFixed(each < 10 ? 2 : 1)
  )
  const figures = values.length > 1 ? `median ${median}, worst ${worst}` : median
  console.log(`${name.padEnd(52)}${figures} ${unit}${goal ? ` (goal ${goal})` : ''}`)
}

async function repeat(
  count: number,
  measure: (trial: number) => Promise<number>
): Promise<number[]> {
  const values: number[] = []
  while (values.length < count) values.push(await measure(values.length))
  return values
}

async function withApp<Result>(
  use: (running: RunningApp) => Promise<Result>,
  shelved = 0
): Promise<Result> {
  const userData = await mkdtemp(join(tmpdir(), 'uncipher-'))
  if (shelved > 0) await fillShelf(userData, shelved)
  const running = await launchApp(userData)
  try {
    return await use(running)
  } finally {
    await running.app.close()
    await rm(userData, { recursive: true, force: true })
  }
}

async function settle({ page }: RunningApp): Promise<void> {
  await ask(page, 'control', 'stop')
  await expect(statusOf(page)).not.toContainText('Solving', PATIENCE)
}

async function timePaste(running: RunningApp, text: string, seed: number): Promise<number> {
  const { page } = running
  await ask(page, 'loadText', { text: '', name: '' })
  await expect(plaintextOf(page)).toHaveCount(0)
  const { ciphertext } = encipher(text, { kind: 'spaced', seed })
  const goal = {
    selector: '#board .letter',
    isJoined: true,
    text: text.slice(0, SEEN_LENGTH),
    share: READABLE_SHARE
  }
  const elapsed = await timeUntil(page, 'paste', goal, () => paste(running, ciphertext))
  await expect(statusOf(page)).toContainText(/Solved|Doubtful/, PATIENCE)
  return elapsed
}

/** Pins the first symbol to one wrong letter after another, until it shows in `selector`. */
async function timePins(running: RunningApp, selector: string): Promise<number[]> {
  const { page } = running
  await cellAt(page, 0).click()
  return repeat(TRIALS, async (trial) => {
    const text = 'zqxj'[trial % 4]
    await page.waitForTimeout(BETWEEN_PINS_MILLISECONDS)
    const elapsed = await timeUntil(page, 'keydown', { selector, text }, () =>
      page.keyboard.press(text)
    )
    await settle(running)
    return elapsed
  })
}

/** What can be measured only once a launch. */
async function measureFirstPastes(): Promise<void> {
  const [launches, frames]: number[][] = [[], []]
  const pastes = await repeat(LAUNCHES, (trial) =>
    withApp(async (running) => {
      const { app, page } = running
      launches.push(await launchTime(app, page))
      await page.waitForTimeout(PAUSE_MILLISECONDS)
      let elapsed = NaN
      frames.push(
        await longestFrame(page, async () => {
          elapsed = await timePaste(running, ORDINARY[trial % ORDINARY.length], trial)
          await page.waitForTimeout(BETWEEN_PINS_MILLISECONDS)
        })
      )
      return elapsed
    })
  )
  report('Launch to a usable window', launches, 'ms', 1000)
  report('First paste to a readable text', pastes, 'ms', 50)
  report('Longest frame of the first paste', frames, 'ms', 50)
}

async function measureSolving(running: RunningApp): Promise<void> {
  const { page } = running
  await page.waitForTimeout(PAUSE_MILLISECONDS)
  const texts = [...ORDINARY, prose(400)]
  const [, ...later] = await repeat(TRIALS + 1, (seed) =>
    timePaste(running, texts[seed % texts.length], seed)
  )
  report('Later pastes to a readable text', later, 'ms', 50)
  await timePaste(running, prose(400), 0)
  const frame = await longestFrame(page, async () => {
    const chains = '[aria-label="Chains"] .text'
    report('Pin to all chains obeying', await timePins(running, chains), 'ms', 30)
  })
  report('Longest frame while pinning', [frame], 'ms', 50)
  report('Keystroke to the board', await timePins(running, FIRST_LETTER), 'ms', 16.7)
}

async function measureLongWork(running: RunningApp): Promise<void> {
  const { app, page } = running
  await page.waitForTimeout(PAUSE_MILLISECONDS)
  report('100,000 letters: paste to readable', [await timePaste(running, prose(100_000), 1)], 'ms')
  report(
    '100,000 letters: keystroke to the board',
    await timePins(running, FIRST_LETTER),
    'ms',
    16.7
  )
  report(
    '100,000 letters: frame while scrolling',
    await frameTimes(page, FRAMES, SCROLL_STEP),
    'ms',
    50
  )

  await timePaste(running, prose(400), 0)
  await searchForEver(running)
  await expect(statusOf(page)).toContainText('Solving')
  report('Frame while chains run', await frameTimes(page, FRAMES), 'ms', 50)
  await expect(statusOf(page)).toContainText('Solving')

  await settle(running)
  await page.waitForTimeout(PAUSE_MILLISECONDS)
  await app.evaluate(({ app }) => app.getAppMetrics())
  await page.waitForTimeout(PAUSE_MILLISECONDS)
  const loads = await app.evaluate(({ app }) =>
    app.getAppMetrics().map(({ cpu }) => cpu.percentCPUUsage)
  )
  report('Processor use once the search has ended', [loads.reduce((sum, load) => sum + load)], '%')
}

/** A seed makes one process and two do the very same restarts, so their times compare directly. */
async function measureScaling(running: RunningApp): Promise<void> {
  const { app, page } = running
  const text = prose(HARD_LETTERS).replace(/\W/g, '').slice(0, HARD_LETTERS)
  const { ciphertext } = encipher(text, { kind: 'unspaced', seed: 1 })
  const timeOn = async (processes: number): Promise<number> => {
    await ask(page, 'setPreferences', { processes })
    await ask(page, 'loadText', { text: '', name: '' })
    await expect(plaintextOf(page)).toHaveCount(0)
    await ask(page, 'loadText', { text: ciphertext, name: '' })
    await ask(page, 'move', {
      type: 'settings',
      settings: { kind: 'unspaced', language: 'en', effort: 'thorough' }
    })
    const start = performance.now()
    await expect(statusOf(page)).toContainText('Solving')
    // Polling would notice the end late, and take time from the chains.
    await statusOf(page).evaluate(
      (status) =>
        new Promise<void>((resolve) => {
          new MutationObserver(() => {
            if (!status.textContent.includes('Solving')) resolve()
          }).observe(status, { subtree: true, childList: true, characterData: true })
        })
    )
    return performance.now() - start
  }
  // The first run only compiles each process's kernels.
  await timeOn(2)
  const [two, one] = [await timeOn(2), await timeOn(1)]
  report('Restarts a second on two processes, against one', [one / two], 'times')
  if (process.platform !== 'linux') return

  // A lone process still leaves the window's own work to a second core.
  for (const { pid } of await app.evaluate(({ app }) => app.getAppMetrics())) {
    execFileSync('taskset', ['--all-tasks', '--pid', '--cpu-list', '0', String(pid)])
  }
  report('Restarts a second on two cores, against one', [(await timeOn(1)) / two], 'times', 1.8)
}

async function measureIdleMemory(running: RunningApp): Promise<void> {
  const reportIdle = async (when: string): Promise<void> => {
    await running.page.waitForTimeout(IDLE_MILLISECONDS)
    report(`Memory when idle, ${when}`, [await wholeMemory(running.app)], 'MB')
  }
  await reportIdle('on the start page')
  await timePaste(running, prose(400), 0)
  await reportIdle('after one solve')
  for (let solve = 1; solve <= SOLVES; solve++) {
    await timePaste(running, prose(400), solve)
    if (solve % (SOLVES / 2) === 0) await reportIdle(`after ${solve} more`)
  }
}

async function measureShelf({ app, page }: RunningApp): Promise<void> {
  const label = `${SHELVED.toLocaleString('en')} puzzles:`
  const listed = await page.waitForFunction(
    () => document.querySelector('.opening') && performance.timeOrigin + performance.now()
  )
  const startedAt = await app.evaluate(() => performance.timeOrigin)
  report(`${label} launch to a usable window`, [await launchTime(app, page)], 'ms', 1000)
  report(`${label} launch to the list`, [Number(await listed.jsonValue()) - startedAt], 'ms')
  const searches = await repeat(TRIALS, async (trial) => {
    const [stem, digit] = [String(50 + trial), '7']
    await shelfSearch(page).fill(`puzzle ${stem}`)
    await expect(shelfRows(page).first()).toContainText(stem)
    const goal = { selector: '.open strong', text: `Puzzle ${stem}${digit}` }
    return timeUntil(page, 'keydown', goal, () => page.keyboard.press(digit))
  })
  report(`${label} keystroke to the matches`, searches, 'ms', 50)
  await shelfSearch(page).press('Enter')
  const pins = await timePins({ app, page }, FIRST_LETTER)
  report(`${label} keystroke to the board`, pins, 'ms', 16.7)
}

const PARTS: Record<string, () => Promise<void>> = {
  first: measureFirstPastes,
  solving: () => withApp(measureSolving),
  long: () => withApp(measureLongWork),
  shelf: () => withApp(measureShelf, SHELVED),
  scaling: () => withApp(measureScaling),
  ...(process.platform === 'linux' && { memory: () => withApp(measureIdleMemory) })
}

const wanted = process.argv.slice(2)
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure()
}
