import { join } from 'node:path'
import { app } from 'electron'
import { TYPISTS_FORMAT } from '@shared/lab/operations'
import { BUILT_IN_TYPISTS } from '@shared/lab/typists/profiles'
import { serveApp } from './app-operations'
import { currentWindow } from './current-window'
import { FileRequests } from './file-requests'
import { startDialogsBeside } from './files/dialogs'
import { serveEncodingQuestions } from './files/ask-encoding'
import { acceptDroppedFiles, send } from './ipc'
import { KeptJson } from './kept-json'
import { serveLab } from './lab/serve-lab'
import { installMenu } from './menu'
import { attempt } from './notices'
import { PreferenceStore } from './preference-store'
import { saveBeforeQuitting } from './quit'
import { secureApp } from './security'
import { createWorkbench } from './session/workbench'
import { trimElectron } from './trim-electron'
import { openWindow } from './window'

async function start(fileRequests: FileRequests): Promise<void> {
  const userData = app.getPath('userData')
  const preferences = new PreferenceStore(userData)
  await Promise.all([preferences.load(), app.whenReady()])

  const libraryFolder = join(userData, 'models')
  const { documents, shelver, pool, worksheet } = createWorkbench(
    { userData, libraryFolder },
    preferences
  )
  const typists = new KeptJson(join(userData, 'typists.json'), TYPISTS_FORMAT, {
    typists: BUILT_IN_TYPISTS
  })
  serveLab(libraryFolder, typists)
  serveApp(preferences)
  serveEncodingQuestions()
  acceptDroppedFiles()
  const followRecentFile = (): void =>
    preferences.current.recentFiles.slice(0, 1).forEach(startDialogsBeside)
  followRecentFile()
  preferences.watch(['recentFiles'], followRecentFile)
  installMenu(documents, preferences)
  preferences.watch(['recentFiles', 'theme'], () => installMenu(documents, preferences))
  await shelver.resume(join(userData, 'autosave.uncipher'))
  openWindow(preferences)

  const showWindow = (): void => {
    const window = currentWindow() ?? openWindow(preferences)
    if (window.isMinimized()) window.restore()
    window.focus()
  }
  fileRequests.listen((path) => {
    showWindow()
    if (!path) return
    send('command', 'showSolve')
    attempt(() => documents.open(path))
  })
  saveBeforeQuitting({
    flush: async () => {
      const [isKept] = await Promise.all(
        [worksheet, preferences, typists].map(({ file }) => file.flush())
      )
      return (await shelver.close()) && isKept
    },
    onStay: showWindow
  })
  app.on('will-quit', () => pool.close())
}

const fileRequests = new FileRequests()
if (fileRequests.claimInstance()) {
  secureApp()
  trimElectron()
  void start(fileRequests)
} else {
  app.quit()
}
