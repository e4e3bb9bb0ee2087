import { availableParallelism } from 'node:os'
import { app, clipboard, nativeTheme } from 'electron'
import { appOperations } from '@shared/protocol'
import { currentWindow } from './current-window'
import { readText } from './files/read-text'
import { resourcePath } from './files/resources'
import { send, serve } from './ipc'
import type { PreferenceStore } from './preference-store'

const MAX_CREDITS_BYTES = 1_000_000

/** Answers what belongs to neither workspace, and puts the preferences into effect. */
export function serveApp(preferences: PreferenceStore): void {
  const applyTheme = (): void => {
    nativeTheme.themeSource = preferences.current.theme
  }
  applyTheme()
  preferences.watch(['theme'], applyTheme)
  preferences.watch(['zoom'], () =>
    currentWindow()?.webContents.setZoomFactor(preferences.current.zoom)
  )
  preferences.watch(['theme', 'zoom', 'processes', 'recentFiles'], () =>
    send('preferences', preferences.current)
  )

  serve(appOperations, {
    copyText: (text) => clipboard.writeText(text),
    getPreferences: () => ({ preferences: preferences.current, cores: availableParallelism() }),
    setPreferences: (change) => preferences.update(change),
    about: async () => ({
      version: app.getVersion(),
      electron: process.versions.electron,
      credits: await readText(resourcePath('CREDITS.md'), MAX_CREDITS_BYTES)
    })
  })
}
