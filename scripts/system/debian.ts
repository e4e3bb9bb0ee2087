import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { InputError } from '@shared/input-error'

/** What Electron links against, less what these bring with them. Newer releases add `t64`. */
export const ELECTRON_LIBRARIES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'libudev1'
]

/** Installs Debian packages where that needs no password, and otherwise says which to install. */
export function installPackages(packages: readonly string[]): void {
  const wanted = packages.join(', ')
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) {
    throw new InputError(`Some system packages are missing. Try: sudo apt-get satisfy '${wanted}'`)
  }
  console.error(`Installing ${wanted}…`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  for (const args of [['update'], ['satisfy', '--no-install-recommends', wanted]]) {
    execFileSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] })
  }
}
