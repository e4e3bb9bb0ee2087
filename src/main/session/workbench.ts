import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { solveOperations } from '@shared/protocol'
import { makePuzzle } from '@shared/puzzle/made'
import { DEFAULT_VIEW } from '@shared/puzzle/puzzle'
import { EMPTY_WORKSHEET, type Worksheet, WORKSHEET_FORMAT } from '@shared/puzzle/worksheet'
import { shelfOperations } from '@shared/shelf'
import { grantedPath } from '../files/dialogs'
import { send, serve } from '../ipc'
import { KeptJson } from '../kept-json'
import { notify, notifyProblem, releaseNotices } from '../notices'
import { Pool } from '../pool/pool'
import type { PreferenceStore } from '../preference-store'
import { print } from '../printing'
import { Shelf } from '../shelf/shelf'
import { Documents } from './documents'
import { newSource } from './draft'
import { Session } from './session'
import { Shelver } from './shelver'
import type { Machinery } from './solver'
import { StatePublisher } from './state-publisher'
import { WatchfulModelStore } from './watchful-model-store'
import { warmUp } from './warm-up'

export interface Workbench {
  readonly documents: Documents
  readonly shelver: Shelver
  readonly pool: Pool
  readonly worksheet: KeptJson<Worksheet>
}

/** Builds main's side of the Solve workspace, and answers its operations. */
export function createWorkbench(
  { userData, libraryFolder }: { userData: string; libraryFolder: string },
  preferences: PreferenceStore
): Workbench {
  const models = new WatchfulModelStore(libraryFolder)
  const pool = new Pool(libraryFolder)
  const machinery: Machinery = {
    models,
    workersFor: (chains) =>
      pool.take(Math.min(chains, preferences.current.processes ?? availableParallelism()))
  }
  const publisher = new StatePublisher(
    () => session.state,
    (patch) => send('solveState', patch)
  )
  const onChange = (): void => {
    publisher.publish()
    pool.setNeeded(session.solver.runner.mayGoOn)
  }
  const session: Session = new Session(machinery, {
    onChange,
    onEdit: () => shelver.keep(),
    onNotice: notify
  })
  const shelf = new Shelf(join(userData, 'shelf'), {
    onChange: () => send('shelfChanged', undefined),
    onProblem: notifyProblem
  })
  const shelver: Shelver = new Shelver(session, shelf, notifyProblem)
  const documents = new Documents(session, preferences)
  const worksheet = new KeptJson(
    join(userData, 'worksheet.json'),
    WORKSHEET_FORMAT,
    EMPTY_WORKSHEET
  )
  const { solver } = session

  preferences.watch(['processes'], () => {
    solver.redistribute()
    onChange()
  })

  const controls = {
    togglePause: () => solver.runner.togglePause(),
    step: () => solver.runner.step(),
    stop: () => solver.stop(),
    goOn: () => solver.runner.goOn(),
    watch: () => solver.replay(),
    restart: () => solver.restart()
  }

  serve(solveOperations, {
    connect: () => {
      releaseNotices()
      return publisher.snapshot()
    },
    warmUp: () => warmUp(machinery, () => session.draft.puzzle.text === ''),
    loadText: ({ text, name }) => session.load(text, name),
    pastedText: () => session.draft.puzzle.text,
    decipherText: ({ text, recipe, language }) => session.decipher(text, recipe, language),
    openMade: ({ playing, ...made }) =>
      session.open(
        { puzzle: makePuzzle(made), source: newSource('New puzzle') },
        { ...DEFAULT_VIEW, playing }
      ),
    saveForPupils: ({ hints, ...made }) => documents.saveForPupils(makePuzzle(made, { hints })),
    readWorksheet: () => worksheet.read(),
    keepWorksheet: (changed) => worksheet.keep(changed),
    savePdf: (name) => documents.savePdf(name),
    print,
    editText: (text) => session.editText(text),
    openExample: (id) => documents.openExample(id),
    openFile: (path) => (path ? documents.open(grantedPath(path)) : documents.chooseAndOpen()),
    openRecent: (index) => documents.open(preferences.current.recentFiles[index]),
    save: (options) => documents.save(options),
    exportFile: ({ what, contents }) => documents.export(what, contents),
    move: (move) => session.move(move),
    undo: () => session.undo(),
    redo: () => session.redo(),
    setView: (change) => session.setView(change),
    control: (action) => {
      controls[action]()
      onChange()
    },
    setSpeed: (speed) => {
      solver.runner.setSpeed(speed)
      publisher.publish()
    },
    suggestWords: ({ start, end }) => solver.suggestWords(start, end),
    listUserModels: () => {
      if (session.draft.puzzle.text) session.refresh()
      return models.list()
    },
    letterFrequencies: (id) => {
      const { language } = models.load(id)
      return [...(language?.letters ?? '')].map((letter, index) => ({
        letter,
        probability: language?.letterFrequencies[index] ?? 0
      }))
    }
  })
  serve(shelfOperations, {
    searchShelf: ({ query, limit }) => shelf.search(query, limit),
    openShelved: (id) => shelver.open(id),
    renameShelved: ({ id, name }) => shelver.rename(id, name),
    deleteShelved: (id) => shelver.delete(id),
    restoreShelved: (id) => shelf.amend(id, { deleted: false })
  })
  return { documents, shelver, pool, worksheet }
}
