// The libraries for this (write-file-atomic, atomically) call write() once and ignore its count,
// so a nearly full disk makes them replace a good file with part of a new one.
import type { Stats } from 'node:fs'
import * as fs from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError } from '@shared/input-error'
import { throwFileError } from './file-error'

type Contents = string | Uint8Array

const WRITE_PERMISSIONS = 0o222
/** How Windows refuses a rename while a virus scanner or an indexer holds either file. */
const HELD_CODES = ['EPERM', 'EACCES', 'EBUSY']
const RETRY_MILLISECONDS = [10, 30, 100, 300, 600, 1000, 2000]

/** The latest write to each path, for as long as it is under way. */
const lastWrites = new Map<string, Promise<void>>()

/**
 * Replaces a file whole or not at all. Writes to one path land in the order of their calls. A link
 * is followed, and a pipe or a device is written into.
 */
export async function writeFile(path: string, contents: Contents): Promise<void> {
  const key = resolve(path)
  const write = (): Promise<void> => writeNow(path, contents)
  const writing = lastWrites.get(key)?.then(write, write) ?? write()
  lastWrites.set(key, writing)
  try {
    await writing
  } catch (error) {
    throwFileError(error, 'write', path)
  } finally {
    if (lastWrites.get(key) === writing) lastWrites.delete(key)
  }
}

/** Throws an InputError if `writeFile` would refuse the path. Gives what is there now, if anything. */
export async function checkWritable(path: string): Promise<Stats | undefined> {
  try {
    const existing = await statIfPresent(path)
    // A rename would replace even a protected file, and the superuser may write to any.
    if (existing && !(existing.mode & WRITE_PERMISSIONS)) {
      throw new InputError(`Cannot write ${path}: it is read-only.`)
    }
    if (existing?.isDirectory()) throw new InputError(`Cannot write ${path}: it is a folder.`)
    await fs.access(existing ? path : dirname(path), fs.constants.W_OK)
    return existing
  } catch (error) {
    return throwFileError(error, 'write', path)
  }
}

async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await fs.stat(path)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}

async function writeNow(path: string, contents: Contents): Promise<void> {
  const existing = await checkWritable(path)
  if (existing && !existing.isFile()) return fs.writeFile(path, contents)

  const target = await targetOf(path)
  const temporary = join(dirname(target), `.uncipher-${crypto.randomUUID()}.tmp`)
  try {
    await writeNew(temporary, contents, existing)
    await renameWhenFree(temporary, target)
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(ignore)
    throw error
  }
}

/** Where a path's links end, even if nothing is there yet. */
async function targetOf(path: string): Promise<string> {
  const link = await fs.readlink(path).catch(ignore)
  return link === undefined ? path : targetOf(resolve(await fs.realpath(dirname(path)), link))
}

async function writeNew(path: string, contents: Contents, replaced?: Stats): Promise<void> {
  const file = await fs.open(path, 'wx', replaced?.mode)
  try {
    await file.writeFile(contents)
    if (replaced) {
      // Not every user may give a file away, and not every disk has permissions.
      await file.chown(replaced.uid, replaced.gid).catch(ignore)
      await file.chmod(replaced.mode).catch(ignore)
    }
    await file.sync()
  } finally {
    await file.close()
  }
}

async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const delay of RETRY_MILLISECONDS) {
    try {
      await fs.rename(from, to)
      return
    } catch (error) {
      if (!HELD_CODES.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      await sleep(delay)
    }
  }
  await fs.rename(from, to)
}

const ignore = (): undefined => undefined
