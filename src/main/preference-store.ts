import { join } from 'node:path'
import {
  DEFAULT_PREFERENCES,
  MAX_RECENT_FILES,
  type Preferences,
  PREFERENCES_FORMAT
} from '@shared/preferences'
import { decodeJson, encodeJson } from '@shared/versioned-json'
import { KeptFile } from './files/kept-file'
import { notifyProblem } from './notices'

const MAX_SETTINGS_BYTES = 1_000_000

/** The app's settings, kept in settings.json. */
export class PreferenceStore {
  current = DEFAULT_PREFERENCES
  readonly file: KeptFile
  private readonly watchers: { field: keyof Preferences; react: () => void }[] = []

  constructor(folder: string) {
    this.file = new KeptFile(join(folder, 'settings.json'), notifyProblem)
  }

  load(): Promise<void> {
    return this.file.read(MAX_SETTINGS_BYTES, (text, name) => {
      this.current = decodeJson(PREFERENCES_FORMAT, text, name)
    })
  }

  update(change: Partial<Preferences>): void {
    const last = this.current
    this.current = { ...last, ...change }
    this.file.schedule(() => encodeJson(PREFERENCES_FORMAT, this.current))
    for (const { field, react } of this.watchers) if (last[field] !== this.current[field]) react()
  }

  watch(fields: (keyof Preferences)[], react: () => void): void {
    this.watchers.push(...fields.map((field) => ({ field, react })))
  }

  addRecentFile(path: string): void {
    const others = this.current.recentFiles.filter((other) => other !== path)
    this.update({ recentFiles: [path, ...others].slice(0, MAX_RECENT_FILES) })
  }
}
