import { existsSync } from 'node:fs'
import { basename, dirname, extname, join, parse } from 'node:path'
import { InputError } from '@shared/input-error'
import { type ExampleId, EXAMPLES } from '@shared/puzzle/examples'
import {
  AUTOSAVE_FORMAT,
  MAX_PUZZLE_BYTES,
  PUZZLE_EXTENSION,
  PUZZLE_FORMAT,
  type PuzzleFile
} from '@shared/puzzle/puzzle-file'
import { MAX_TEXT_LENGTH } from '@shared/text/read'
import { decodeJson, encodeJson } from '@shared/versioned-json'
import { chooseDestination, chooseFiles } from '../files/dialogs'
import { KeptFile } from '../files/kept-file'
import { readText } from '../files/read-text'
import { writeFile } from '../files/write-file'
import { notify, notifyProblem } from '../notices'
import type { PreferenceStore } from '../preference-store'
import { isEdited } from './draft'
import { exampleText } from './examples'
import type { Session } from './session'

const PUZZLE_FILTER = { name: 'Uncipher puzzles', extensions: [PUZZLE_EXTENSION] }
const OPEN_FILTERS = [
  { name: 'Ciphertexts and puzzles', extensions: ['txt', PUZZLE_EXTENSION] },
  { name: 'All files', extensions: ['*'] }
]
const EXPORTS = {
  plaintext: { title: 'Export Plaintext', filter: { name: 'Text', extensions: ['txt'] } },
  key: { title: 'Export Key', filter: { name: 'CSV', extensions: ['csv'] } }
}

function isPuzzlePath(path: string): boolean {
  return extname(path).toLowerCase() === `.${PUZZLE_EXTENSION}`
}

async function readPuzzle(path: string): Promise<PuzzleFile> {
  return decodeJson(PUZZLE_FORMAT, await readText(path, MAX_PUZZLE_BYTES), basename(path))
}

/** Moves the session's document to and from the disk. */
export class Documents {
  readonly autosave: KeptFile

  constructor(
    private readonly session: Session,
    private readonly preferences: PreferenceStore,
    userData: string
  ) {
    this.autosave = new KeptFile(join(userData, `autosave.${PUZZLE_EXTENSION}`), notifyProblem)
  }

  /** Brings back what was on the board when the app last ran. */
  resume(): Promise<void> {
    return this.autosave.read(MAX_PUZZLE_BYTES, (text, fileName) => {
      const { puzzle, view, result, source } = decodeJson(AUTOSAVE_FORMAT, text, fileName)
      const { name, path, edited } = source
      const saved = edited ? undefined : puzzle
      this.session.resume({ puzzle, result, source: { name, path, saved } }, view)
    })
  }

  scheduleAutosave(): void {
    this.autosave.schedule(() => {
      const { draft, view } = this.session
      const { puzzle, result, source } = draft
      const origin = { name: source.name, path: source.path, edited: isEdited(draft) }
      return encodeJson(AUTOSAVE_FORMAT, { puzzle, view, result, source: origin })
    })
  }

  async chooseAndOpen(): Promise<void> {
    const [path] = await chooseFiles({ title: 'Open', filters: OPEN_FILTERS })
    if (path) await this.open(path)
  }

  /** Opens a puzzle, or any other file as a ciphertext. */
  async open(path: string): Promise<void> {
    const name = basename(path)
    if (isPuzzlePath(path)) {
      const { puzzle, view, result } = await readPuzzle(path)
      // Whoever is solving by hand does not want the next puzzle given away.
      const playing = view.playing || this.session.view.playing
      this.session.open(
        { puzzle, result, source: { name, path, saved: puzzle } },
        { ...view, playing }
      )
    } else {
      const text = await readText(path, MAX_TEXT_LENGTH)
      if (text === '') throw new InputError(`${name} is empty.`)
      this.session.load(text, name)
    }
    this.preferences.addRecentFile(path)
  }

  async openExample(id: ExampleId): Promise<void> {
    this.session.load(await exampleText(id), EXAMPLES[id].title)
  }

  async save({ choosePath }: { choosePath: boolean }): Promise<void> {
    const { source } = this.session.draft
    const known = choosePath ? undefined : source.path
    if (known) await this.refuseUnreadable(known)
    const path = known ?? (await this.choosePuzzlePath())
    if (!path) return
    const { draft, view } = this.session
    const { puzzle, result } = draft
    await writeFile(path, encodeJson(PUZZLE_FORMAT, { puzzle, view, result }))
    Object.assign(draft.source, { name: basename(path), path, saved: puzzle })
    this.preferences.addRecentFile(path)
    this.session.refresh()
    notify({ tone: 'info', text: `Saved ${basename(path)}` })
  }

  async export(what: keyof typeof EXPORTS, contents: string): Promise<void> {
    const { title, filter } = EXPORTS[what]
    const defaultPath = this.suggestPath(` ${what}.${filter.extensions[0]}`)
    const path = await chooseDestination({ title, defaultPath, filters: [filter] })
    if (!path) return
    await writeFile(path, contents)
    notify({ tone: 'info', text: `Exported ${basename(path)}` })
  }

  private async choosePuzzlePath(): Promise<string | undefined> {
    const defaultPath = this.suggestPath(`.${PUZZLE_EXTENSION}`)
    const chosen = await chooseDestination({ title: 'Save', defaultPath, filters: [PUZZLE_FILTER] })
    if (!chosen || isPuzzlePath(chosen)) return chosen
    // Some dialogs do not add the extension, and so have not asked about replacing this file.
    const path = `${chosen}.${PUZZLE_EXTENSION}`
    if (!existsSync(path)) return path
    throw new InputError(
      `${basename(path)} already exists. To replace it, choose it by its full name.`
    )
  }

  /** The file may have been damaged, or saved by a newer version, since it was opened. */
  private async refuseUnreadable(path: string): Promise<void> {
    try {
      if (existsSync(path)) await readPuzzle(path)
    } catch (error) {
      if (error instanceof InputError) error.message += ' It was left as it is. Use Save As.'
      throw error
    }
  }

  private suggestPath(suffix: string): string {
    const { name, path } = this.session.draft.source
    return join(path ? dirname(path) : '', `${parse(name).name || 'Puzzle'}${suffix}`)
  }
}
