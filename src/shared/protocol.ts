import { z } from 'zod'
import { type LabEvents, labOperations } from './lab/operations'
import { type OutputOf, takes } from './operation'

export const appOperations = {
  copyText: takes(z.string()).gives()
}

/** Everything that the window may ask of main. */
export const operations = { ...appOperations, ...labOperations }

export interface Notice {
  readonly tone: 'info' | 'error'
  readonly text: string
}

/** Everything that main tells the window unasked, with each event's payload. */
export interface Events extends LabEvents {
  notice: Notice
}

export type OperationName = keyof typeof operations

export type Api = {
  readonly [Name in OperationName]: (
    input: z.input<(typeof operations)[Name]['input']>
  ) => Promise<OutputOf<(typeof operations)[Name]>>
}
