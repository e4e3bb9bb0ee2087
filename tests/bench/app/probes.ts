import type { ElectronApplication, Page } from '@playwright/test'

// Clocks that run inside the page, so that the driver's own delays are not counted.

export interface Goal {
  /** Each element that matches must have text that starts with `text`. */
  readonly selector: string
  readonly text: string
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
    ({ type, selector, text, share = 1 }) => ({
      elapsed: new Promise<number>((resolve) => {
        let startedAt = NaN
        const stop = new AbortController()
        const observer = new MutationObserver(() => {
          const shown = Array.from(document.querySelectorAll(selector), (each) => each.textContent)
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

/** The resident megabytes of main, the renderer, and the largest chain process. */
export async function memory(
  app: ElectronApplication
): Promise<Record<'main' | 'renderer' | 'chain', number>> {
  const metrics = await app.evaluate(({ app }) => app.getAppMetrics())
  const largest = (kind: string): number =>
    Math.max(
      ...metrics
        .filter(({ type, name }) => type === kind || name === kind)
        .map((each) => each.memory.workingSetSize)
    ) / 1024
  return { main: largest('Browser'), renderer: largest('Tab'), chain: largest('Uncipher chains') }
}
