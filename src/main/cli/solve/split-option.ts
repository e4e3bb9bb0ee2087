import { InvalidArgumentError, Option } from 'commander'
import { splitSchema, type Split } from '@shared/text/split'

const UNITS: readonly string[] = splitSchema.shape.unit.options
const SPACES: readonly string[] = splitSchema.shape.spaces.options
const FORM = `a unit (${UNITS.join(', ')}), then optionally a width, the spaces (${SPACES.join(', ')}) and match-case`

function parseSplit(value: string): Split {
  const [unit, ...rest] = value.split(',').map((part) => part.trim())
  const width = rest.find((part) => /^\d+$/.test(part))
  const spaces = rest.find((part) => SPACES.includes(part))
  const matchCase = rest.includes('match-case')
  const { data } = splitSchema.safeParse({
    unit,
    width: width && Number(width),
    spaces: spaces ?? 'words',
    matchCase
  })
  if (data && rest.length === [width, spaces, matchCase].filter(Boolean).length) return data
  throw new InvalidArgumentError(`Give ${FORM}, with commas between.`)
}

export function splitOption(): Option {
  return new Option('--split <how>', 'what a symbol is, as in digits,2,ignored').argParser(
    parseSplit
  )
}
