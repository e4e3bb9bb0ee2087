import { BrowserWindow } from 'electron'

/** The app's one window, unless it is closed or its renderer has died. */
export function currentWindow(): BrowserWindow | undefined {
  return BrowserWindow.getAllWindows().find(
    ({ webContents }) => !webContents.isDestroyed() && !webContents.isCrashed()
  )
}
