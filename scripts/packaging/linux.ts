// electron-builder's own deb and tar.gz targets download their tools, so the system's are used.
import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import { dirname, join } from 'node:path'
import { description, name, version } from '../../package.json'
import { ELECTRON_LIBRARIES } from '../system/debian'

interface Options {
  readonly electronVersion: string
  readonly quick: boolean
}

const IS_ARM = process.arch === 'arm64'
const UNPACKED = IS_ARM ? 'dist/linux-arm64-unpacked' : 'dist/linux-unpacked'
const DEBIAN_ARCHITECTURE = IS_ARM ? 'arm64' : 'amd64'
const STAGE = 'dist/stage'
const APP = join(STAGE, 'opt', name)

/** What the desktop needs, by its place under /usr/share. */
const SHARED_FILES = {
  'applications/uncipher.desktop': 'packaging/linux/uncipher.desktop',
  'mime/packages/uncipher.xml': 'packaging/linux/uncipher.xml',
  'icons/hicolor/512x512/apps/uncipher.png': 'resources/icon.png',
  'icons/hicolor/scalable/apps/uncipher.svg': 'resources/icon.svg',
  'doc/uncipher/copyright': 'LICENSE',
  'doc/uncipher/CREDITS.md': 'resources/CREDITS.md',
  'doc/uncipher/SCOWL-NOTICE.txt': 'resources/SCOWL-NOTICE.txt'
}

function run(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8' })
}

function staged(path: string): string {
  mkdirSync(dirname(join(STAGE, path)), { recursive: true })
  return join(STAGE, path)
}

function control({ electronVersion }: Options): string {
  const fields = {
    Package: name,
    Version: version,
    Architecture: DEBIAN_ARCHITECTURE,
    Maintainer: 'The Uncipher contributors',
    'Installed-Size': parseInt(run('du', '-sk', STAGE)),
    Depends: ELECTRON_LIBRARIES.join(', '),
    Section: 'utils',
    Priority: 'optional',
    Description: `${description}\n A desktop app and a command line, on Electron ${electronVersion}.`
  }
  return Object.entries(fields)
    .map(([field, value]) => `${field}: ${value}\n`)
    .join('')
}

function buildTarball({ quick }: Options): string {
  const path = `dist/${name}-${version}-linux-${process.arch}.tar.gz`
  const gzip = `--use-compress-program=gzip -${quick ? 1 : 9}`
  run('tar', '-cf', path, gzip, '--owner=0', '--group=0', '-C', dirname(APP), name)
  return path
}

// There are no maintainer scripts: dpkg's triggers refresh the icon, file type and desktop caches.
function buildDeb(options: Options): string {
  // Chromium's sandbox falls back on this helper where user namespaces are restricted.
  chmodSync(join(APP, 'chrome-sandbox'), 0o4755)
  symlinkSync(`/opt/${name}/bin/${name}`, staged(`usr/bin/${name}`))
  writeFileSync(staged('DEBIAN/control'), control(options))
  const path = `dist/${name}_${version}_${DEBIAN_ARCHITECTURE}.deb`
  const compression = options.quick ? ['-Zgzip', '-z1'] : ['-Zxz', '-z6']
  run('dpkg-deb', '--root-owner-group', ...compression, '--build', STAGE, path)
  return path
}

/** Turns electron-builder's unpacked app into a .tar.gz and a .deb. */
export function buildLinuxPackages(options: Options): void {
  // Every user must be able to read the app, whatever the umask of whoever builds it.
  process.umask(0o022)
  renameSync(UNPACKED, staged(`opt/${name}`))
  for (const [to, from] of Object.entries(SHARED_FILES)) cpSync(from, staged(`usr/share/${to}`))
  run('chmod', '-R', 'u=rwX,go=rX', STAGE)
  console.log(`Built ${buildTarball(options)}`)
  console.log(`Built ${buildDeb(options)}`)
  rmSync(STAGE, { recursive: true })
}
