import { Command } from 'commander'
import {
  bernoulliExperiment,
  DEFAULT_BERNOULLI,
  KRAFT_LENGTH,
  type BernoulliOptions
} from '@shared/lab/coding/bernoulli'
import { MAX_BERNOULLI_DRAWS, MAX_BERNOULLI_LENGTH } from '@shared/lab/limits'
import { bestGridTable, kraftTable } from '@shared/lab/tables'
import { integer, jsonOption, printJson, seedOption } from '../options'
import { decimal, formatTable, printLines } from './common'

const { theta, maxLength, draws, seed } = DEFAULT_BERNOULLI

export const bernoulliCommand = new Command('bernoulli')
  .description('find the best grid for the two-part and mixture codes of random bits')
  .option('--theta <probability>', 'of a one', decimal(0, 1), theta)
  .option(
    '--max-length <bits>',
    'the longest sequence',
    integer(1, MAX_BERNOULLI_LENGTH),
    maxLength
  )
  .option('--draws <count>', 'sequences at each length', integer(1, MAX_BERNOULLI_DRAWS), draws)
  .addOption(seedOption().default(seed))
  .addOption(jsonOption())
  .action((options: BernoulliOptions & { json?: boolean }) => {
    const experiment = bernoulliExperiment(options)
    if (options.json) {
      printJson(experiment)
      return
    }
    printLines(formatTable(bestGridTable(experiment)), '')
    printLines(`Kraft sums over all sequences of ${KRAFT_LENGTH} bits`)
    printLines(formatTable(kraftTable(experiment)))
  })
