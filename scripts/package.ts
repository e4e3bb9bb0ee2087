// Builds this system's installers into dist/. With --quick, it trades their size for time.
import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'electron-builder'
import { buildLinuxPackages } from './packaging/linux'
import { prepareElectron } from './system/prepare-electron'
import { runScript } from './system/run-script'

const { quick } = parseArgs({ options: { quick: { type: 'boolean', default: false } } }).values

await runScript(async () => {
  rmSync('dist', { recursive: true, force: true })
  const electron = prepareElectron()
  // An installed command cannot write its code cache, so a first run makes it now.
  execFileSync(electron, ['out/main/cli.js', '--version'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  })
  if (process.platform !== 'linux') {
    await build({ publish: 'never', config: { compression: quick ? 'store' : 'normal' } })
    return
  }
  // The runtime in use may be conda-forge's, so the package is labelled from the runtime itself.
  const electronDist = dirname(electron)
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim()
  await build({ publish: 'never', config: { electronDist, electronVersion } })
  buildLinuxPackages({ electronVersion, quick })
})
