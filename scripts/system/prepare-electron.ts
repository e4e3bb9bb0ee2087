import { spawnSync } from 'node:child_process'
import { findElectron } from '../../src/main/cli/electron/find-electron'
import { ELECTRON_LIBRARIES, installPackages } from './debian'

/** The exit code of a program whose shared libraries are missing. */
const CANNOT_LOAD = 127

/** The path of an Electron that can start here, with whatever it lacked installed. */
export function prepareElectron(): string {
  const executable = findElectron()
  const trial = spawnSync(executable, ['--version'], { env: { ELECTRON_RUN_AS_NODE: '1' } })
  if (process.platform === 'linux' && trial.status === CANNOT_LOAD) {
    installPackages([...ELECTRON_LIBRARIES, 'fonts-dejavu-core'])
  }
  return executable
}
