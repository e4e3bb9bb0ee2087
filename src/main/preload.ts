import { contextBridge, ipcRenderer, type IpcRendererEvent, webUtils } from 'electron'
import { CHANNELS, OPERATIONS_FLAG } from '@shared/bridge'

const flag = process.argv.find((argument) => argument.startsWith(OPERATIONS_FLAG))
const operationNames = flag?.slice(OPERATIONS_FLAG.length).split(',') ?? []

contextBridge.exposeInMainWorld('uncipher', {
  operations: Object.fromEntries(
    operationNames.map((name) => [
      name,
      (input: unknown) => ipcRenderer.invoke(`${CHANNELS.operation}:${name}`, input)
    ])
  ),

  on(name: string, listener: (payload: unknown) => void): () => void {
    const channel = `${CHANNELS.event}:${name}`
    const forward = (_event: IpcRendererEvent, payload: unknown): void => listener(payload)
    ipcRenderer.on(channel, forward)
    return () => ipcRenderer.off(channel, forward)
  },

  // A page cannot forge a File that has a path, so main may trust the paths sent from here.
  async pathOf(file: File): Promise<string> {
    const path = webUtils.getPathForFile(file)
    if (path) await ipcRenderer.invoke(CHANNELS.drop, path)
    return path
  }
})
