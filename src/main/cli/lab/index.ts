import type { Command } from 'commander'
import { bernoulliCommand } from './bernoulli'
import { bitsCommand } from './bits'
import { codeCommand } from './code'
import { generateCommand } from './generate'
import { identifyCommand } from './identify'
import { matrixCommand } from './matrix'
import { oddsCommand } from './odds'
import { trainCommand } from './train'
import { typistCommand } from './typist'

/** In the order of the lab's pages. */
export const labCommands: Command[] = [
  trainCommand,
  matrixCommand,
  generateCommand,
  oddsCommand,
  bitsCommand,
  codeCommand,
  bernoulliCommand,
  identifyCommand,
  typistCommand
].map((command) => command.helpGroup('Lab commands:'))
