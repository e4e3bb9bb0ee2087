import { BrowserWindow, nativeTheme, screen } from 'electron'
import { OPERATIONS_FLAG } from '@shared/bridge'
import { operations } from '@shared/protocol'
import { resourcePath } from './files/resources'
import { showContextMenu } from './menu'
import { holdNotices } from './notices'
import type { PreferenceStore } from './preference-store'
import { APP_URL, WEB_PREFERENCES } from './security'

const MIN_SIZE = { width: 900, height: 600 }

/** The renderer's canvas colours, so that the window does not flash before its first paint. */
const BACKGROUNDS = { light: '#f5f4f0', dark: '#141519' }

/** A renderer that dies again within this time is left alone for as long, so a crash cannot spin. */
const REVIVAL_MILLISECONDS = 2000
let lastRevival = -Infinity

/** The document is in main, so a new window carries on where the dead one stopped. */
function revive(dead: BrowserWindow, preferences: PreferenceStore): void {
  holdNotices()
  const wait = Math.max(0, lastRevival + REVIVAL_MILLISECONDS - performance.now())
  setTimeout(() => {
    if (dead.isDestroyed()) return
    lastRevival = performance.now()
    const [x, y] = dead.getPosition()
    openWindow(preferences).setPosition(x, y)
    dead.destroy()
  }, wait)
}

function rememberSize(window: BrowserWindow, preferences: PreferenceStore): void {
  if (window.isFullScreen() || window.isMinimized()) return
  const maximized = window.isMaximized()
  const [width, height] = window.getContentSize()
  const size = maximized ? preferences.current.window : { width, height }
  preferences.update({ window: { ...size, maximized } })
}

export function openWindow(preferences: PreferenceStore): BrowserWindow {
  const { window: remembered, zoom } = preferences.current
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    width: Math.max(MIN_SIZE.width, Math.min(remembered.width, room.width)),
    height: Math.max(MIN_SIZE.height, Math.min(remembered.height, room.height)),
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
    useContentSize: true,
    icon: resourcePath('icon.png'),
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      ...WEB_PREFERENCES,
      zoomFactor: zoom,
      additionalArguments: [OPERATIONS_FLAG + Object.keys(operations).join()]
    }
  })
  if (remembered.maximized) window.maximize()
  window.on('resize', () => rememberSize(window, preferences))
  window.webContents.on('context-menu', (_event, target) => showContextMenu(window, target))
  window.webContents.on('render-process-gone', () => revive(window, preferences))
  void window.loadURL(APP_URL)
  return window
}
