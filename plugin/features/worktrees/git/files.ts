// The little that is done to files without git.

import type { Stats } from 'node:fs'
import { cp, lstat, mkdir, rename, rm, unlink } from 'node:fs/promises'
import { join, sep } from 'node:path'

/** What is at a path, without following a link there. Null where nothing is. */
export const entryAt = (path: string | Buffer): Promise<Stats | null> => lstat(path).catch(() => null)

/** The file for a path that git gave as `latin1`, whatever bytes its name has. */
export const fileAt = (folder: string, path: string): Buffer =>
  Buffer.concat([Buffer.from(folder + sep), Buffer.from(path, 'latin1')])

/** `a/b/c` gives `a`, `a/b` and `a/b/c`. */
export const stepsOf = (path: string): string[] =>
  path.split('/').map((_, at, steps) => steps.slice(0, at + 1).join('/'))

/** Gives a test of whether a `latin1` path leads through a link. Git for Windows takes a junction for a folder. */
export function linkTest(folder: string): (path: string) => Promise<boolean> {
  const known = new Map<string, Promise<Stats | null>>()
  return async path => {
    for (const step of stepsOf(path).slice(0, -1)) {
      if (!known.has(step)) known.set(step, entryAt(fileAt(folder, step)))
      if ((await known.get(step))?.isSymbolicLink()) return true
    }
    return false
  }
}

/** Makes each step of a path below `top` a real folder, so that no link can lead a write elsewhere. */
export async function makeRealFolder(top: string, below: string): Promise<void> {
  let path = top
  for (const step of below.split('/').filter(Boolean)) {
    path = join(path, step)
    const entry = await entryAt(path)
    if (entry?.isDirectory()) continue
    if (entry) await unlink(path)
    await mkdir(path)
  }
}

const indexCopyOf = (gitDir: string): string => join(gitDir, 'session-hive-index')

export async function removeIndexCopy(gitDir: string): Promise<void> {
  await Promise.all(['', '.lock'].map(ending => rm(indexCopyOf(gitDir) + ending, { force: true })))
}

/** Lets `work` change a copy of the index, which replaces the real one only if all goes well. */
export async function withIndexCopy<Result>(gitDir: string, work: (index: string) => Promise<Result>): Promise<Result> {
  const [real, copy] = [join(gitDir, 'index'), indexCopyOf(gitDir)]
  await removeIndexCopy(gitDir)
  try {
    // Git compares the index's own time with those of the files, to know which it must read again.
    if (await entryAt(real)) await cp(real, copy, { preserveTimestamps: true })
    const result = await work(copy)
    await rename(copy, real)
    return result
  } catch (fault) {
    await removeIndexCopy(gitDir)
    throw fault
  }
}
