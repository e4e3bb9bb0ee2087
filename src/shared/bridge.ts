/** The channels under the operations and events. The preload imports nothing else. */
export const CHANNELS = { operation: 'operation', event: 'event', drop: 'drop' } as const

/** Main names the operations to the preload in an argument that starts with this. */
export const OPERATIONS_FLAG = '--uncipher-operations='

/** An error loses its class between processes, so a failure travels as data. */
export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; message: string }
