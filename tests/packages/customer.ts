import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { type Browser, chromium, expect } from '@playwright/test'
import { MESSAGE_OPENING, plaintextOf } from '../e2e/support/solve'

const EXAMPLE = 'resources/examples/message-412.txt'
/** The id of `nobody` and of its group. */
const NOBODY = 65534

interface Options {
  /** Whether to stay the current user, even as root. Otherwise root becomes `nobody`. */
  readonly keepUser?: boolean
  readonly variables?: NodeJS.ProcessEnv
}

/** Someone who has only an installed package, in a home of their own and with a bare PATH. */
export class Customer {
  private readonly ids
  private readonly variables

  constructor(
    private readonly home: string,
    { keepUser = false, variables = {} }: Options = {}
  ) {
    this.ids = process.getuid?.() === 0 && !keepUser ? { uid: NOBODY, gid: NOBODY } : undefined
    this.variables = variables
    this.own(home)
    this.receive(EXAMPLE, 'example.txt')
  }

  /** Solves the example with no display. */
  solvesOnCommandLine(command: string) {
    expect(String(execFileSync(command, ['solve', 'example.txt'], this.options()))).toContain(
      MESSAGE_OPENING
    )
  }

  /** Opens the example with `command app`, and waits for its solution. */
  async solvesInWindow(command: string, inspect?: (browser: Browser) => Promise<void>) {
    const { DISPLAY, XAUTHORITY } = process.env
    const display = { DISPLAY, XAUTHORITY: XAUTHORITY && this.receive(XAUTHORITY, '.Xauthority') }
    // The fuses shut out Playwright's usual way in, which is Node's inspector.
    const args = ['app', 'example.txt', '--remote-debugging-port=0']
    const child = spawn(command, args, this.options(display))
    const closed = once(child, 'close')
    try {
      const browser = await chromium.connectOverCDP(await debuggerAddress(child.stderr))
      const [context] = browser.contexts()
      const page = context.pages().at(0) ?? (await context.waitForEvent('page'))
      await expect(plaintextOf(page)).toContainText(MESSAGE_OPENING)
      await inspect?.(browser)
    } finally {
      child.stderr.resume()
      child.kill()
      await closed
    }
  }

  private options(more: NodeJS.ProcessEnv = {}) {
    const env = { HOME: this.home, PATH: '/usr/bin:/bin', ...this.variables, ...more }
    return { ...this.ids, cwd: this.home, env }
  }

  private own(path: string) {
    if (this.ids) chownSync(path, this.ids.uid, this.ids.gid)
  }

  private receive(source: string, name: string) {
    const path = join(this.home, name)
    copyFileSync(source, path)
    this.own(path)
    return path
  }
}

async function debuggerAddress(output: NodeJS.ReadableStream) {
  const lines = []
  for await (const line of createInterface(output)) {
    const address = /ws:\/\/\S+/.exec(line)
    if (address) return address[0]
    lines.push(line)
  }
  throw new Error(`The app did not start:\n${lines.join('\n')}`)
}
