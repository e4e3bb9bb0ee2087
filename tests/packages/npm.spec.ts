import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import manifest from '../../package.json' with { type: 'json' }
import { test } from '../e2e/support/fixtures'
import { Customer } from './customer'

/** An install from git fetches the build tools, and builds. */
const INSTALL_TIMEOUT = 900_000

function npm(...args: string[]) {
  execFileSync('npm', [...args, '--no-audit', '--prefer-offline'], { stdio: 'pipe' })
}

async function installAndSolve(source: string, folder: string) {
  test.setTimeout(INSTALL_TIMEOUT)
  npm('install', '--prefix', folder, source)
  // Borrowing the checkout's Electron saves a download, but only this user may be able to read it.
  const { PATH, ELECTRON_OVERRIDE_DIST_PATH } = process.env
  const variables = { PATH, ELECTRON_OVERRIDE_DIST_PATH }
  const customer = new Customer(folder, { keepUser: true, variables })
  const command = join(folder, 'node_modules/.bin/uncipher')
  customer.solvesOnCommandLine(command)
  await customer.solvesInWindow(command)
}

test('the npm package solves outside the checkout', async ({ folder }) => {
  npm('pack', '--pack-destination', folder)
  await installAndSolve(join(folder, `${manifest.name}-${manifest.version}.tgz`), folder)
})

test('an install from git solves outside the checkout', async ({ folder }) => {
  await installAndSolve(`git+${pathToFileURL('.').href}`, folder)
})
