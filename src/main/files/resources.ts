import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The folder above `out/main` or `src/main`. In an installed app, that is the archive app.asar. */
export const APP_ROOT = fileURLToPath(import.meta.url).replace(
  /^(.*)[\\/]\w+[\\/]main[\\/].*/s,
  '$1'
)

// An installed app keeps its resources beside the archive, so that models are read as plain files.
const RESOURCES = APP_ROOT.endsWith('.asar') ? dirname(APP_ROOT) : join(APP_ROOT, 'resources')

/** The path of a bundled file, in any process or thread. */
export function resourcePath(...parts: string[]): string {
  return join(RESOURCES, ...parts)
}
