import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The nearest folder that holds a package.json: the checkout, the npm package or the archive. */
function packageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder
  if (dirname(folder) === folder) throw new Error('Uncipher is not completely installed.')
  return packageRoot(dirname(folder))
}

/** Where package.json is. In an installed app, that is the archive app.asar. */
export const APP_ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)))

// An installed app keeps its resources beside the archive, so that models are read as plain files.
const RESOURCES = APP_ROOT.endsWith('.asar') ? dirname(APP_ROOT) : join(APP_ROOT, 'resources')

/** The path of a bundled file, in any process or thread. */
export function resourcePath(...parts: string[]): string {
  return join(RESOURCES, ...parts)
}
