import { spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { InputError } from '@shared/input-error'

const SETUID = 0o4000

/** An exit code that neither Node nor a program that cannot start gives. */
const REFUSED = 77
/** Without `unshare` nothing is known, and Electron is left to try. */
const NAMESPACE_PROBE = `
  const { status } = require('child_process').spawnSync('unshare', ['--map-root-user', 'true'])
  process.exit(status === 1 ? ${REFUSED} : 0)`

const EXPLANATION =
  "This system restricts user namespaces, so Electron's sandbox needs its helper to be setuid root."

/** AppArmor grants namespaces program by program, so Electron itself asks, running as Node. */
function areNamespacesRefused(executable: string): boolean {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  return spawnSync(executable, ['-e', NAMESPACE_PROBE], { env }).status === REFUSED
}

function isSetuidRoot(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false })
  return stats?.uid === 0 && (stats.mode & SETUID) !== 0
}

/** A word as it is typed into a POSIX shell. */
function quote(word: string): string {
  return /^[\w.:/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

async function askAtTerminal(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false
  const { createInterface } = await import('node:readline/promises')
  const terminal = createInterface({ input: process.stdin, output: process.stderr })
  // Ctrl+C and Ctrl+D reject the question, and mean no.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '')
  terminal.close()
  return /^y(es)?$/i.test(answer.trim())
}

/**
 * Sees to it that Chromium's sandbox can start, which on Ubuntu 24.04 takes two commands as root.
 * They are run if the user agrees, and otherwise named. The sandbox is never turned off instead.
 */
export async function prepareSandbox(executable: string, ask = askAtTerminal): Promise<void> {
  if (process.platform !== 'linux' || process.getuid?.() === 0) return
  const helper = join(dirname(executable), 'chrome-sandbox')
  if (isSetuidRoot(helper) || !areNamespacesRefused(executable)) return

  const steps = [
    ['chown', 'root:root', helper],
    ['chmod', '4755', helper]
  ]
  const commands = steps.map((step) => `  sudo ${step.map(quote).join(' ')}`).join('\n')
  const isDone =
    (await ask(`${EXPLANATION}\nThat is done once, with:\n\n${commands}\n\nRun these now?`)) &&
    steps.every((step) => spawnSync('sudo', step, { stdio: 'inherit' }).status === 0)
  if (!isDone) throw new InputError(`${EXPLANATION}\nRun these, and start again:\n\n${commands}\n`)
}
