// Nearly every solve needs the English model, which takes as long to read as the program does to
// load. This module is loaded first, and imports little, so that another core reads it meanwhile.
import { bundledModelPath, readSharedLater } from '../../models/bundled-file'

const [command, ...options] = process.argv.slice(2)
const namesModel = options.some((option) => /^--(language|model|matrix)/.test(option))

export const englishFile =
  command === 'solve' && !namesModel ? readSharedLater(bundledModelPath('en')) : undefined
