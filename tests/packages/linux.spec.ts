import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import type { Browser } from '@playwright/test'
import { expect, test } from '../e2e/support/fixtures'
import { Customer } from './customer'

function built(ending: string) {
  const file = readdirSync('dist').find((name) => name.endsWith(ending))
  if (!file) throw new Error(`dist/ has no ${ending}. Run npm run package first.`)
  return resolve('dist', file)
}

function aptGet(...args: string[]) {
  execFileSync('apt-get', ['-qq', '--yes', '--no-install-recommends', ...args], { stdio: 'pipe' })
}

/** A sandboxed renderer has a seccomp filter, and process ids of its own. */
async function expectSandbox(browser: Browser) {
  const session = await browser.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const renderer = processInfo.find(({ type }) => type === 'renderer')
  const status = readFileSync(`/proc/${String(renderer?.id)}/status`, 'utf8')
  expect(status).toMatch(/^Seccomp:\s+2$/m)
  expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m)
}

test('the .deb installs, solves and removes cleanly', async ({ folder }) => {
  test.skip(process.getuid?.() !== 0, 'Installing needs root.')
  const customer = new Customer(folder)
  const desktopFile = '/usr/share/applications/uncipher.desktop'
  const fileTypes = () => readFileSync('/usr/share/mime/globs2', 'utf8')

  aptGet('install', built('.deb'))
  try {
    customer.solvesOnCommandLine('uncipher')
    await customer.solvesInWindow('uncipher', expectSandbox)
    expect(fileTypes()).toContain('application/x-uncipher:*.uncipher')
    const [, program = ''] = /^Exec=(\S+)/m.exec(readFileSync(desktopFile, 'utf8')) ?? []
    expect(existsSync(program)).toBe(true)
  } finally {
    aptGet('remove', 'uncipher')
  }
  expect(readdirSync('/usr/bin')).not.toContain('uncipher')
  expect(['/opt/uncipher', desktopFile].filter(existsSync)).toEqual([])
  expect(fileTypes()).not.toContain('uncipher')
})

test('the .tar.gz solves wherever it is unpacked, with its fuses set', async ({ folder }) => {
  const customer = new Customer(folder)
  execFileSync('tar', ['-xf', built('.tar.gz'), '-C', folder])
  const command = join(folder, 'uncipher/bin/uncipher')
  customer.solvesOnCommandLine(command)
  await customer.solvesInWindow(command, expectSandbox)

  // Each fuse is the character 0 or 1.
  const [off, on] = Buffer.from('01')
  expect(await getCurrentFuseWire(join(folder, 'uncipher/uncipher-app'))).toMatchObject({
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on
  })
})
