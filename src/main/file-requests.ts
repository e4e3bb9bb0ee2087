import { resolve } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'

/** Chromium adds its own flags and, outside an installed app, the first argument is the app's folder. */
function fileInArguments(): string | undefined {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const file = plain.slice(process.defaultApp ? 1 : 0).at(-1)
  return file && resolve(file)
}

const requestSchema = z.object({ path: z.string().optional() })

/** Files that the system asks the app to open: at launch, from a second launch, or from the Finder. */
export class FileRequests {
  private waiting = fileInArguments()
  private handle = (path?: string): void => {
    this.waiting = path ?? this.waiting
  }

  /** Whether this is the only instance. If not, the running one has been handed the file. */
  claimInstance(): boolean {
    app.on('second-instance', (_event, _argv, _folder, request) =>
      this.handle(requestSchema.safeParse(request).data?.path)
    )
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.handle(path)
    })
    return app.requestSingleInstanceLock(this.waiting ? { path: this.waiting } : {})
  }

  /** `handle` gets no path when the app was merely launched again. */
  listen(handle: (path?: string) => void): void {
    this.handle = handle
    if (this.waiting) handle(this.waiting)
  }
}
