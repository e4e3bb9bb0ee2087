import { availableParallelism } from 'node:os'
import { solveOperations } from '@shared/protocol'
import { grantedPath } from '../files/dialogs'
import { send, serve } from '../ipc'
import { attempt, notify, releaseNotices } from '../notices'
import { Pool } from '../pool/pool'
import type { PreferenceStore } from '../preference-store'
import { Documents } from './documents'
import { Session } from './session'
import type { Machinery } from './solver'
import { StatePublisher } from './state-publisher'
import { WatchfulModelStore } from './watchful-model-store'
import { warmUp } from './warm-up'

export interface Workbench {
  readonly documents: Documents
  readonly pool: Pool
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
  const session: Session = new Session(machinery, {
    onChange: () => publisher.publish(),
    onEdit: () => documents.scheduleAutosave(),
    onNotice: notify
  })
  const documents: Documents = new Documents(session, preferences, userData)
  const { solver } = session

  preferences.watch(['processes'], () => solver.redistribute())

  const controls = {
    togglePause: () => solver.runner.togglePause(),
    step: () => solver.runner.step(),
    stop: () => solver.runner.stop(),
    watch: () => solver.replay(),
    restart: () => solver.restart()
  }

  serve(solveOperations, {
    connect: () => {
      releaseNotices()
      attempt(() => warmUp(machinery, () => session.draft.puzzle.text === ''))
      return publisher.snapshot()
    },
    loadText: ({ text, name }) => session.load(text, name),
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
      publisher.publish()
    },
    setSpeed: (speed) => {
      solver.runner.setSpeed(speed)
      publisher.publish()
    },
    suggestWords: ({ start, end }) => solver.suggestWords(start, end),
    listUserModels: () => {
      session.refresh()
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
  return { documents, pool }
}
