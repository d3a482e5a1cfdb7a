// What the hive knows of a worktree's folder. It lies in the worktree's git directory, which no worker can write.

import type { Stats } from 'node:fs'
import { readFile, rename, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

export type Notes = {
  /** The commit whose attributes choose the filters. */
  base: string
  filters: string[]
  submodules: string[]
  /** The `.git` of each repository that the worker made in its folder. */
  nested?: string[]
  /** What `.worktreeinclude` brought. It is never committed, whatever becomes of it. */
  included: string[]
  /** Times at which something other than the worker wrote in the folder. The last has no end while it goes on. */
  notWork: [from: number, to: number | null][]
}

const fileOf = (gitDir: string): string => join(gitDir, 'session-hive.json')

export const readNotes = (gitDir: string): Promise<Notes | null> =>
  readFile(fileOf(gitDir), 'utf8').then(JSON.parse, fault => (fault.code === 'ENOENT' ? null : Promise.reject(fault)))

export async function writeNotes(gitDir: string, notes: Notes): Promise<void> {
  await writeFile(`${fileOf(gitDir)}.new`, JSON.stringify(notes))
  await rename(`${fileOf(gitDir)}.new`, fileOf(gitDir))
}

/** A time after that of every file written so far, and before that of any written later. A file system's clock is coarse. */
export async function fileClock(gitDir: string): Promise<number> {
  const file = join(gitDir, 'session-hive-clock')
  const read = (): Promise<number> => writeFile(file, '.').then(async () => (await stat(file)).ctimeMs)
  const before = await read()
  for (;;) {
    const after = await read()
    if (after !== before) return (before + after) / 2
  }
}

/** Goes by the time of a file's last change, which no program can set. So a file that the worker then edits is work. */
export const isWork = ({ notWork }: Notes, { ctimeMs }: Stats): boolean =>
  !notWork.some(([from, to]) => from <= ctimeMs && ctimeMs <= (to ?? Infinity))
