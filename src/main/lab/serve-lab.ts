import { basename, extname } from 'node:path'
import { MAX_SCORED_BYTES } from '@shared/lab/limits'
import { labFileOperations, toolOperations } from '@shared/lab/operations'
import type { TypistProfile } from '@shared/lab/typists/profiles'
import { askingForEncodings, readTextAsking } from '../files/ask-encoding'
import { chooseDestination, chooseFiles, grantedPath } from '../files/dialogs'
import { writeFile } from '../files/write-file'
import { send, serve } from '../ipc'
import type { KeptJson } from '../kept-json'
import { ModelLibrary } from '../models/library'
import { MODEL_EXTENSION } from '../models/model-files'
import { LabProcess } from './lab-process'
import type { Tools } from './tools'
import { TrainingSession } from './training-session'

/** Answers the lab's pages. Main only shows dialogs and passes the work to other processes. */
export function serveLab(
  libraryFolder: string,
  kept: KeptJson<{ typists: readonly TypistProfile[] }>
): void {
  const library = new ModelLibrary(libraryFolder)
  const lab = new LabProcess('Uncipher lab', libraryFolder)
  const training = new TrainingSession(library, (share) => send('labProgress', share))

  const names = Object.keys(toolOperations) as (keyof Tools)[]
  const tools = names.map((name) => [
    name,
    (input: Parameters<Tools[typeof name]>[0]) => lab.run(name, input)
  ])
  serve(toolOperations, Object.fromEntries(tools) as Tools)

  serve(labFileOperations, {
    labChooseFiles: chooseFiles,
    async labReadTexts(paths) {
      const texts = []
      // In turn, since any of them may need a question.
      for (const path of paths.map(grantedPath)) {
        texts.push({ name: basename(path), text: await readTextAsking(path, MAX_SCORED_BYTES) })
      }
      return texts
    },
    labSaveText: ({ fileName, text }) => saveAs(fileName, (path) => writeFile(path, text)),
    labTypists: async () => (await kept.read()).typists,
    labKeepTypists: (typists) => kept.keep({ typists }),
    labLibrary: () => library.list(),
    labTrain: (job) =>
      askingForEncodings((encodings) =>
        announce(training.train({ ...job, files: job.files.map(grantedPath), encodings }))
      ),
    labCancelTraining: () => training.cancel(),
    labImport: ({ path, alphabet }) =>
      askingForEncodings(({ [path]: encoding }) =>
        announce(lab.run('importFile', { path: grantedPath(path), alphabet, encoding }))
      ),
    labExportModel(model) {
      const name = library.list().find(({ id }) => id === model)?.name ?? model
      return saveAs(`${name}.${MODEL_EXTENSION}`, (path) => lab.run('exportModel', { model, path }))
    },
    labRename: (input) => announce(lab.run('rename', input)),
    labDelete: (model) => announce(lab.run('delete', model))
  })
}

/** Tells the window once a change to the library is made. */
function announce<Result>(change: Promise<Result>): Promise<Result> {
  return change.finally(() => send('labLibraryChanged', undefined))
}

/** Asks where to save, and gives false if the user cancels. */
async function saveAs(fileName: string, write: (path: string) => Promise<void>): Promise<boolean> {
  const extension = extname(fileName).slice(1)
  const path = await chooseDestination({
    title: 'Export',
    defaultPath: fileName.replace(/[\\/:*?"<>|]/g, '-'),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }]
  })
  if (path === undefined) return false
  await write(path)
  return true
}
