import type { z } from 'zod'
import { decodeJson, encodeJson, type JsonFormat } from '@shared/versioned-json'
import { KeptFile } from './files/kept-file'
import { notifyProblem } from './notices'

const MAX_BYTES = 100_000_000

/** A value that the app keeps in a file of its own, which is read when it is first wanted. */
export class KeptJson<Value extends object> {
  readonly file: KeptFile
  private loading?: Promise<void>

  constructor(
    path: string,
    private readonly format: JsonFormat<z.ZodType<Value>>,
    private value: Value
  ) {
    this.file = new KeptFile(path, notifyProblem)
  }

  async read(): Promise<Value> {
    await (this.loading ??= this.file.read(MAX_BYTES, (text, name) => {
      this.value = decodeJson(this.format, text, name)
    }))
    return this.value
  }

  keep(value: Value): void {
    this.value = value
    this.file.schedule(() => encodeJson(this.format, value))
  }
}
