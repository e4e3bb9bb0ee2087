#!/usr/bin/env node
import { Command } from 'commander'
import { InputError } from '@shared/input-error'
import { description, version } from '../../../package.json'
import { appCommand } from './app'
import { encipherCommand } from './encipher'
import { labCommands } from './lab'
import { solveCommand } from './solve'

const COMMANDS: Command[] = [
  // One line for each command, in the order of the help.
  solveCommand,
  encipherCommand,
  appCommand,
  ...labCommands
]

const program = new Command('uncipher').description(description).version(version)
for (const command of COMMANDS) program.addCommand(command)

// A reader that has seen enough, as `head` has, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

// The installed command runs on Electron as Node, where commander would misjudge the arguments.
program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error
  program.error(`error: ${error.message}`)
})
