import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import type { ElectronApplication, Page } from '@playwright/test'

// Clocks that run inside the page, so that the driver's own delays are not counted.

export interface Goal {
  /** Each element that matches must have text that starts with `text`. */
  readonly selector: string
  readonly text: string
  /** Whether it is their texts together that must, instead. */
  readonly isJoined?: boolean
  /** The share of those characters that must be right. */
  readonly share?: number
}

/**
 * Milliseconds from the event that `act` causes until the goal is laid out and ready to paint.
 * The wait for the display's next refresh is not counted.
 */
export async function timeUntil(
  page: Page,
  event: 'paste' | 'keydown',
  goal: Goal,
  act: () => Promise<void>
): Promise<number> {
  const probe = await page.evaluateHandle(
    ({ type, selector, text, isJoined, share = 1 }) => ({
      elapsed: new Promise<number>((resolve) => {
        let startedAt = NaN
        const stop = new AbortController()
        const observer = new MutationObserver(() => {
          const texts = Array.from(document.querySelectorAll(selector), (each) => each.textContent)
          const shown = isJoined ? [texts.join('')] : texts
          const right = shown.map(
            (each) => [...text].filter((letter, at) => each[at] === letter).length
          )
          if (right.length === 0 || Math.min(...right) < share * text.length) return
          observer.disconnect()
          stop.abort()
          document.body.getBoundingClientRect()
          resolve(performance.now() - startedAt)
        })
        addEventListener(
          type,
          ({ timeStamp }) => {
            startedAt = timeStamp
            observer.observe(document.body, { subtree: true, childList: true, characterData: true })
          },
          { capture: true, signal: stop.signal }
        )
      })
    }),
    { type: event, ...goal }
  )
  await act()
  return probe.evaluate(({ elapsed }) => elapsed)
}

/** The time between frames, while the board scrolls by `scrollStep` pixels a frame. */
export function frameTimes(page: Page, frames: number, scrollStep = 0): Promise<number[]> {
  return page.evaluate(
    async ({ count, top }) => {
      const times: number[] = []
      let last = await new Promise(requestAnimationFrame)
      while (times.length < count) {
        document.getElementById('board')?.scrollBy({ top })
        const now = await new Promise(requestAnimationFrame)
        times.push(now - last)
        last = now
      }
      return times
    },
    { count: frames, top: scrollStep }
  )
}

/** The longest time between two frames while `act` runs. */
export async function longestFrame(page: Page, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const frames = { longest: 0, isWatching: true }
    void (async () => {
      for (let last = await new Promise(requestAnimationFrame); frames.isWatching;) {
        const now = await new Promise(requestAnimationFrame)
        frames.longest = Math.max(frames.longest, now - last)
        last = now
      }
    })()
    return frames
  })
  await act()
  return watch.evaluate((frames) => Object.assign(frames, { isWatching: false }).longest)
}

/** Milliseconds from the start of the process to the first paint of the working page. */
export async function launchTime(app: ElectronApplication, page: Page): Promise<number> {
  // The system's record of a process's start is only good to a second or so, and Node's is exact.
  const startedAt = await app.evaluate(() => performance.timeOrigin)
  const painted = await page.waitForFunction(() => {
    const paint = performance.getEntriesByName('first-contentful-paint').at(0)
    return paint ? performance.timeOrigin + paint.startTime : 0
  })
  return (await painted.jsonValue()) - startedAt
}

function withDescendants(pid: number): number[] {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
  const family = [pid]
  for (const member of family) {
    family.push(...processes.filter(([, parent]) => parent === member).map(([child]) => child))
  }
  return family
}

/**
 * The megabytes of the whole app on Linux: the proportional set size (PSS) of main and of all its
 * descendants, which counts a shared page once. Another Electron on the machine would take a share.
 */
export async function wholeMemory(app: ElectronApplication): Promise<number> {
  const kilobytes = withDescendants(await app.evaluate(() => process.pid)).map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1])
  )
  return kilobytes.reduce((sum, each) => sum + each) / 1024
}
