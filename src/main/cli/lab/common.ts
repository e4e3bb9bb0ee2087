import { InvalidArgumentError, Option } from 'commander'
import type { Encoding } from '@shared/encodings'
import { formatCell, type Table } from '@shared/lab/tables'
import type { Model } from '@shared/model/model'
import { isMatrixPath, readMatrixModel } from '../../models/model-files'
import { ModelStore } from '../../models/model-store'
import { print } from '../output'

export const MODEL_HELP = 'a language’s code, classic, dracula, a model file or a matrix as CSV'

export function openModel(id: string, encoding?: Encoding): Promise<Model> {
  return isMatrixPath(id)
    ? readMatrixModel(id, { encoding })
    : Promise.resolve(new ModelStore().load(id))
}

export function openModels(ids: readonly string[], encoding?: Encoding): Promise<Model[]> {
  return Promise.all(ids.map((id) => openModel(id, encoding)))
}

/** What `bits` and `identify` take. */
export interface ScoringOptions {
  model?: string[]
  encoding?: Encoding
  json?: boolean
}

/** `--model`, which may be given many times. */
export function modelsOption(byDefault: string): Option {
  return new Option(
    '--model <model>',
    `${MODEL_HELP}; repeat it for more (default: ${byDefault})`
  ).argParser((id, earlier: string[] | undefined) => [...(earlier ?? []), id])
}

/** A parser for an argument that is text, which shells pass on in whatever form it was typed. */
export const composed = (value: string): string => value.normalize('NFC')

/** A parser for an option that takes a number from `min` to `max`. */
export function decimal(min: number, max: number): (value: string) => number {
  return (value) => {
    const parsed = value.trim() === '' ? NaN : Number(value)
    if (parsed >= min && parsed <= max) return parsed
    throw new InvalidArgumentError(`Give a number from ${min} to ${max}.`)
  }
}

export function printLines(...lines: string[]): void {
  print(`${lines.join('\n')}\n`)
}

/** For one item of a list. The others are still answered, and then the command fails. */
export function reportRefusal(message: string): void {
  print(`error: ${message}\n`, process.stderr)
  process.exitCode = 1
}

/** In columns, with figures set to the right. */
export function formatTable({ columns, rows }: Table): string {
  const lines = [
    columns.map(({ title }) => title),
    ...rows.map((row) => row.map((cell, index) => formatCell(cell, columns[index])))
  ]
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => line[index].length)))
  const pad = (cell: string, index: number): string =>
    columns[index].format ? cell.padStart(widths[index]) : cell.padEnd(widths[index])
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n')
}
