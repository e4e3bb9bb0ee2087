import { app } from 'electron'

/** Does without the parts of Electron that take memory and that the app never uses. Call it before `ready`. */
export function trimElectron(): void {
  // GTK only draws the file dialogs, and would load a whole OpenGL driver into main for that.
  if (process.platform === 'linux') process.env.GDK_GL ??= 'disable'

  // No request leaves the app, so there is nothing for a network process to keep apart.
  const { commandLine } = app
  const features = [commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2']
  commandLine.appendSwitch('enable-features', features.filter(Boolean).join())
}
