import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { InputError } from '@shared/input-error'
import { type ExampleId, EXAMPLES } from '@shared/puzzle/examples'
import { DEFAULT_VIEW, type Puzzle } from '@shared/puzzle/puzzle'
import { MAX_PUZZLE_BYTES, PUZZLE_EXTENSION } from '@shared/puzzle/puzzle-file'
import { MAX_TEXT_LENGTH } from '@shared/text/read'
import { readTextAsking } from '../files/ask-encoding'
import { chooseDestination, chooseFiles } from '../files/dialogs'
import { readText } from '../files/read-text'
import { writeFile } from '../files/write-file'
import { notify } from '../notices'
import type { PreferenceStore } from '../preference-store'
import { renderPdf } from '../printing'
import { decodePuzzle, encodePuzzle } from '../shelf/puzzle-io'
import { newSource } from './draft'
import { exampleText } from './examples'
import { checkBeforeSaving, hashOfFile } from './overwrite-guard'
import type { Session } from './session'

const PUZZLE_FILTER = { name: 'Uncipher puzzles', extensions: [PUZZLE_EXTENSION] }
const PDF_FILTER = { name: 'PDF', extensions: ['pdf'] }
const OPEN_FILTERS = [
  { name: 'Ciphertexts and puzzles', extensions: ['txt', PUZZLE_EXTENSION] },
  { name: 'All files', extensions: ['*'] }
]
const EXPORTS = {
  plaintext: { title: 'Export Plaintext', filter: { name: 'Text', extensions: ['txt'] } },
  key: { title: 'Export Key', filter: { name: 'CSV', extensions: ['csv'] } }
}

/** A puzzle's name may be a file's, or anything that was typed on the shelf. */
const EXTENSION = /\.[a-z]+$/i
const NOT_IN_FILE_NAMES = /[\\/:*?"<>|]+/g

function fileStem(name: string): string {
  return name.replace(EXTENSION, '').replace(NOT_IN_FILE_NAMES, ' ').trim()
}

function isPuzzlePath(path: string): boolean {
  return extname(path).toLowerCase() === `.${PUZZLE_EXTENSION}`
}

function announce(deed: 'Saved' | 'Exported', path: string): void {
  notify({ tone: 'info', text: `${deed} ${basename(path)}` })
}

/** Moves the session's document to and from the user's own files. */
export class Documents {
  private saving = Promise.resolve()

  constructor(
    private readonly session: Session,
    private readonly preferences: PreferenceStore
  ) {}

  async chooseAndOpen(): Promise<void> {
    const [path] = await chooseFiles({ title: 'Open', filters: OPEN_FILTERS })
    if (path) await this.open(path)
  }

  /** Opens a puzzle, or any other file as a ciphertext. */
  async open(path: string): Promise<void> {
    const name = basename(path)
    if (isPuzzlePath(path)) {
      const text = await readText(path, MAX_PUZZLE_BYTES)
      const { puzzle, view, result } = decodePuzzle(text, name)
      // Whoever is solving by hand does not want the next puzzle given away.
      const playing = view.playing || this.session.view.playing
      this.session.open(
        {
          puzzle,
          result,
          source: { ...newSource(name), path, saved: puzzle, fileHash: hashOfFile(text) }
        },
        { ...view, playing }
      )
    } else {
      const text = await readTextAsking(path, MAX_TEXT_LENGTH)
      if (text === '') throw new InputError(`${name} is empty.`)
      this.session.load(text, name)
    }
    this.preferences.addRecentFile(path)
  }

  async openExample(id: ExampleId): Promise<void> {
    this.session.load(await exampleText(id), EXAMPLES[id].title)
  }

  /** One at a time, or a second would take the first one's file for someone else's change. */
  save({ choosePath }: { choosePath: boolean }): Promise<void> {
    const save = (): Promise<void> => this.saveNow(choosePath)
    return (this.saving = this.saving.then(save, save))
  }

  private async saveNow(choosePath: boolean): Promise<void> {
    const { draft, view } = this.session
    const { puzzle, result, source } = draft
    const action =
      source.path && !choosePath ? await checkBeforeSaving(source.path, source.fileHash) : 'saveAs'
    if (action === 'cancel') return
    const known = action === 'replace' ? source.path : undefined
    const path = known ?? (await this.choosePuzzlePath())
    if (!path) return
    const text = encodePuzzle({ puzzle, view, result })
    await writeFile(path, text)
    // A name that was given on the shelf outlasts a plain Save.
    if (!known) source.name = basename(path)
    Object.assign(source, { path, saved: puzzle, fileHash: hashOfFile(text) })
    this.preferences.addRecentFile(path)
    this.session.refresh()
    announce('Saved', path)
  }

  async export(what: keyof typeof EXPORTS, contents: string): Promise<void> {
    const { title, filter } = EXPORTS[what]
    const defaultPath = this.suggestPath(` ${what}.${filter.extensions[0]}`)
    const path = await chooseDestination({ title, defaultPath, filters: [filter] })
    if (!path) return
    await writeFile(path, contents)
    announce('Exported', path)
  }

  /** Writes a puzzle that can only be solved by hand. The board is left as it is. */
  async saveForPupils(puzzle: Puzzle): Promise<void> {
    const path = await this.choosePuzzlePath(`Puzzle.${PUZZLE_EXTENSION}`)
    if (!path) return
    await writeFile(path, encodePuzzle({ puzzle, view: { ...DEFAULT_VIEW, playing: true } }))
    announce('Saved', path)
  }

  async savePdf(name: string): Promise<void> {
    const defaultPath = `${fileStem(name) || 'Worksheet'}.pdf`
    const path = await chooseDestination({ title: 'Save', defaultPath, filters: [PDF_FILTER] })
    if (!path) return
    await writeFile(path, await renderPdf())
    announce('Saved', path)
  }

  private async choosePuzzlePath(
    defaultPath = this.suggestPath(`.${PUZZLE_EXTENSION}`)
  ): Promise<string | undefined> {
    const chosen = await chooseDestination({ title: 'Save', defaultPath, filters: [PUZZLE_FILTER] })
    if (!chosen || isPuzzlePath(chosen)) return chosen
    // Some dialogs do not add the extension, and so have not asked about replacing this file.
    const path = `${chosen}.${PUZZLE_EXTENSION}`
    if (!existsSync(path)) return path
    throw new InputError(
      `${basename(path)} already exists. To replace it, choose it by its full name.`
    )
  }

  private suggestPath(suffix: string): string {
    const { name, path } = this.session.draft.source
    const stem = fileStem(name)
    return join(path ? dirname(path) : '', `${stem || 'Puzzle'}${suffix}`)
  }
}
