import { BrowserWindow } from 'electron'
import { OPERATIONS_FLAG } from '@shared/bridge'
import { operations } from '@shared/protocol'
import { APP_URL, WEB_PREFERENCES } from './security'

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    width: 1200,
    height: 780,
    minWidth: 900,
    minHeight: 600,
    useContentSize: true,
    webPreferences: {
      ...WEB_PREFERENCES,
      additionalArguments: [OPERATIONS_FLAG + Object.keys(operations).join()]
    }
  })
  void window.loadURL(APP_URL)
  return window
}
