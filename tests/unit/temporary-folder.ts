import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** An empty folder that is removed when the running test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'uncipher-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}
