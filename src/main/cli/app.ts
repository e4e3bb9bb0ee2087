import { resolve } from 'node:path'
import { Command } from 'commander'
import { InputError } from '@shared/input-error'
import { APP_ROOT } from '../files/resources'
import { findElectron } from './electron/find-electron'
import { hasDisplay, launchSwitches, runInForeground } from './electron/launch'
import { prepareSandbox } from './electron/sandbox'

async function openWindow(args: readonly string[]): Promise<void> {
  if (!hasDisplay()) throw new InputError('There is no display. Use a desktop, or xvfb-run.')

  // An installed command already runs on the app's own executable, which needs no folder named.
  const [executable, ...folder] = APP_ROOT.endsWith('.asar')
    ? [process.execPath]
    : [findElectron(), APP_ROOT]
  if (!args.includes('--no-sandbox')) await prepareSandbox(executable)
  // A file may go to an app that is already running, in another folder.
  const passed = args.map((arg) => (arg.startsWith('-') ? arg : resolve(arg)))
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  process.exitCode = await runInForeground(
    executable,
    [...folder, ...launchSwitches(executable), ...passed],
    env
  )
}

export const appCommand = new Command('app')
  .summary('open the window')
  .description('Open the window. Other options go to Electron, written as --name=value.')
  .argument('[file]', 'a ciphertext, or a saved .uncipher puzzle')
  .allowUnknownOption()
  .allowExcessArguments()
  .action((_file, _options, command: Command) => openWindow(command.args))
