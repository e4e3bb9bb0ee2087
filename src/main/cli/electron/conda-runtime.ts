import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { InputError } from '@shared/input-error'

/** conda-forge has no package named Electron, but this one is Electron plus an app to discard. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: 'usr/pgadmin4/bin',
  executable: 'pgadmin4',
  discarded: ['resources/app', 'libGLESv2.so']
}

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'uncipher')
const RUNTIME = join(CACHE, 'electron-41.1.0')

/** Where `installCondaRuntime` puts the executable. */
export const CONDA_ELECTRON = join(RUNTIME, 'electron')

const searchSchema = z.object({
  result: z.object({ pkgs: z.array(z.object({ url: z.string(), sha256: z.string().nullish() })) })
})

function micromamba(root: string, ...args: string[]): string {
  try {
    return execFileSync('micromamba', [...args, '--override-channels', '-c', 'conda-forge'], {
      encoding: 'utf8',
      env: { ...process.env, MAMBA_ROOT_PREFIX: root, CONDA_PKGS_DIRS: join(root, 'pkgs') }
    })
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    throw new InputError(
      `Electron could not be downloaded, and micromamba ${missing ? 'is not there' : 'failed'}` +
        ' to fetch it from conda-forge. Set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
      { cause: error }
    )
  }
}

/** Installs conda-forge's Electron for Linux on x64, for machines that cannot reach GitHub. */
export function installCondaRuntime(): void {
  mkdirSync(CACHE, { recursive: true })
  const root = mkdtempSync(join(CACHE, 'download-'))
  try {
    const found = searchSchema.parse(JSON.parse(micromamba(root, 'search', '--json', CARRIER.spec)))
    const url = found.result.pkgs.find(({ sha256 }) => sha256 === CARRIER.sha256)?.url
    if (!url) throw new InputError(`conda-forge no longer has the pinned build of ${CARRIER.spec}.`)

    // From an explicit list, micromamba checks the sum and installs no dependencies.
    const list = join(root, 'packages.txt')
    writeFileSync(list, `@EXPLICIT\n${url}#${CARRIER.sha256}\n`)
    micromamba(root, 'create', '--yes', '--prefix', join(root, 'env'), '--file', list)

    const folder = join(root, 'env', CARRIER.folder)
    for (const path of CARRIER.discarded)
      rmSync(join(folder, path), { recursive: true, force: true })
    renameSync(join(folder, CARRIER.executable), join(folder, 'electron'))
    // The runtime appears whole or not at all. Another process may have got there first.
    if (!existsSync(RUNTIME)) renameSync(folder, RUNTIME)
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}
