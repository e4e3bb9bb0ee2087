import { join } from 'node:path'
import { app, clipboard } from 'electron'
import { appOperations } from '@shared/protocol'
import { acceptDroppedFiles, serve } from './ipc'
import { serveLab } from './lab/serve-lab'
import { secureApp } from './security'
import { openWindow } from './window'

secureApp()

void app.whenReady().then(() => {
  acceptDroppedFiles()
  serve(appOperations, { copyText: (text) => clipboard.writeText(text) })
  serveLab(join(app.getPath('userData'), 'models'))
  openWindow()
})
