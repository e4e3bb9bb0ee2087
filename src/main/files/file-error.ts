import { getSystemErrorMap } from 'node:util'
import { InputError } from '@shared/input-error'

/** Plainer words than the system's, for the faults that people meet most. */
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only'
}

/** Throws a system's error as an InputError that names the file and the cause, and any other as it is. */
export function throwFileError(error: unknown, action: string, path: string): never {
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException
  const cause = CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1]
  if (cause === undefined) throw error
  throw new InputError(`Cannot ${action} ${path}: ${cause}.`, { cause: error })
}
