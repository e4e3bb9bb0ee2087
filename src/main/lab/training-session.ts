import { InputError } from '@shared/input-error'
import type { TrainingReport } from '@shared/lab/training'
import type { ModelLibrary } from '../models/library'
import { LabProcess } from './lab-process'
import type { TrainingJob } from './train'

/** Trains one model at a time, in a process of its own, so that cancelling is instant and frees all. */
export class TrainingSession {
  private readonly process: LabProcess
  private state: 'idle' | 'running' | 'cancelled' = 'idle'

  constructor(
    private readonly library: ModelLibrary,
    private readonly onProgress: (share: number | undefined) => void
  ) {
    this.process = new LabProcess('Uncipher training', library.folder, onProgress)
  }

  /** Adds the model to the library. Gives nothing if it is cancelled. */
  async train(
    job: Omit<TrainingJob, 'out'>
  ): Promise<{ id: string; report: TrainingReport } | undefined> {
    if (this.state !== 'idle') throw new InputError('Another model is still being trained.')
    const { id, path } = this.library.reserve()
    const settings = { ...job.settings, name: this.library.freeName(job.settings.name) }
    this.state = 'running'
    this.onProgress(0)
    try {
      return { id, report: await this.process.run('train', { ...job, settings, out: path }) }
    } catch (error) {
      if (this.state === 'running') throw error
      this.library.delete(id)
      return undefined
    } finally {
      this.process.stop()
      this.state = 'idle'
      this.onProgress(undefined)
    }
  }

  cancel(): void {
    if (this.state !== 'running') return
    this.state = 'cancelled'
    this.process.stop()
  }
}
