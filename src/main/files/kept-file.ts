import { existsSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { basename, format, parse } from 'node:path'
import { describeFailure } from '../describe-failure'
import { readText } from './read-text'
import { writeFile } from './write-file'

/** Long enough to gather a burst of keystrokes, and too short to lose a thought. */
const WRITE_DELAY_MILLISECONDS = 100
const RETRY_MILLISECONDS = 2000

/** A file that the app keeps up to date by itself. One that it cannot read, it never overwrites. */
export class KeptFile {
  private encode?: () => string
  private timer?: NodeJS.Timeout
  private writing = Promise.resolve(true)
  private isBlocked = false
  private lastProblem?: string

  constructor(
    private readonly path: string,
    private readonly onProblem: (message: string) => void
  ) {}

  /** Hands the file's text to `use`, if there is a file. If that throws, the file is set aside. */
  async read(maxBytes: number, use: (text: string, name: string) => void): Promise<void> {
    if (!existsSync(this.path)) return
    try {
      use(await readText(this.path, maxBytes), basename(this.path))
    } catch (error) {
      this.onProblem(`${describeFailure(error)} ${await this.setAside()}`)
    }
  }

  /** Writes soon. `encode` is called then, so a burst of changes costs one write. */
  schedule(encode: () => string): void {
    this.encode = encode
    this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MILLISECONDS)
  }

  /** Writes what is waiting, and says whether the disk is now up to date. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer)
    this.timer = undefined
    return (this.writing = this.writing.then(() => this.write()))
  }

  private async write(): Promise<boolean> {
    const { encode } = this
    if (!encode) return true
    if (this.isBlocked) return false
    this.encode = undefined
    try {
      await writeFile(this.path, encode())
      this.lastProblem = undefined
      return true
    } catch (error) {
      this.encode ??= encode
      this.timer ??= setTimeout(() => void this.flush(), RETRY_MILLISECONDS)
      const problem = describeFailure(error)
      if (problem !== this.lastProblem) this.onProblem(`${problem} Uncipher will keep trying.`)
      this.lastProblem = problem
      return false
    }
  }

  private async setAside(): Promise<string> {
    const { dir, name, ext } = parse(this.path)
    const aside = format({ dir, name: `${name}-unreadable-${Date.now()}`, ext })
    try {
      await rename(this.path, aside)
      return `It has been kept as ${aside}.`
    } catch {
      this.isBlocked = true
      return 'It has been left as it is, so changes to it will not be saved.'
    }
  }
}
