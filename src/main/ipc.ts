import { ipcMain } from 'electron'
import { z } from 'zod'
import { CHANNELS, type Reply } from '@shared/bridge'
import type { Operations, OutputOf } from '@shared/operation'
import type { Events } from '@shared/protocol'
import { currentWindow } from './current-window'
import { describeFailure } from './describe-failure'
import { grantPath } from './files/dialogs'
import { isTrustedSender } from './security'

/** An operation that gives nothing may be handled by any function that returns nothing. */
type Handler<Input, Output> = [Output] extends [undefined]
  ? (input: Input) => void | Promise<void>
  : (input: Input) => Output | Promise<Output>

export type Handlers<Ops extends Operations> = {
  [Name in keyof Ops]: Handler<z.output<Ops[Name]['input']>, OutputOf<Ops[Name]>>
}

function answer(channel: string, schema: z.ZodType, handler: (input: never) => unknown): void {
  ipcMain.handle(channel, async (event, input: unknown): Promise<Reply> => {
    if (!isTrustedSender(event))
      return { ok: false, message: 'Only the app’s own page may ask that.' }
    const parsed = schema.safeParse(input)
    if (!parsed.success) return { ok: false, message: parsed.error.issues[0].message }
    try {
      return { ok: true, value: await handler(parsed.data as never) }
    } catch (error) {
      return { ok: false, message: describeFailure(error) }
    }
  })
}

/** Answers each of the operations, once its sender and its input have been checked. */
export function serve<Ops extends Operations>(operations: Ops, handlers: Handlers<Ops>): void {
  for (const [name, { input }] of Object.entries(operations)) {
    answer(`${CHANNELS.operation}:${name}`, input, handlers[name])
  }
}

export function acceptDroppedFiles(): void {
  answer(CHANNELS.drop, z.string(), grantPath)
}

/** Tells the window, if there is one. A new window asks for whatever it missed. */
export function send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
  currentWindow()?.webContents.send(`${CHANNELS.event}:${name}`, payload)
}
