// These two must run before the rest is loaded.
import './solve/head-start'
import './interpret-schemas'
import { parentPort } from 'node:worker_threads'
import { Command } from 'commander'
import { InputError } from '@shared/input-error'
import { description, version } from '../../../package.json'
import { EncodingError } from '../files/encoding-error'
import { appCommand } from './app'
import { decipherCommand } from './decipher'
import { encipherCommand } from './encipher'
import { labCommands } from './lab'
import { stopOnOutputError } from './output'
import { solveCommand } from './solve'
import { serveAsThread } from './solve/solver-thread'

const COMMANDS = [solveCommand, encipherCommand, decipherCommand, appCommand, ...labCommands]

function runCommand(): void {
  const program = new Command('uncipher').description(description).version(version)
  for (const command of COMMANDS) program.addCommand(command)
  stopOnOutputError()
  // The installed command runs on Electron as Node, where commander would misjudge the arguments.
  program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error
    const advice = error instanceof EncodingError ? ' Name the encoding with --encoding.' : ''
    program.error(`error: ${error.message}${advice}`)
  })
}

if (parentPort) serveAsThread(parentPort)
else runCommand()
