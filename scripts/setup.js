// Installs the dependencies unless they are as the lockfile says. Plain JavaScript: tsx may be missing.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))
const { packages } = readJson('package-lock.json')
const { dependencies, devDependencies } = packages['']

const isInstalled = (name) => {
  const folder = `node_modules/${name}`
  const manifest = `${folder}/package.json`
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // No dependency needs its install script, and our own `prepare` would come back here.
  // During a global install from git, npm passes its --global on to us.
  const install = 'npm ci --include=dev --ignore-scripts --no-global --no-audit --loglevel=error'
  process.exitCode = spawnSync(install, { shell: true, stdio: 'inherit' }).status ?? 1
}
