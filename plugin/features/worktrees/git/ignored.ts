// The files that a worker made and git does not take: finds them, keeps them when the worktree goes, and reads them.

import { constants, type Stats } from 'node:fs'
import { type FileHandle, mkdir, open, readdir, realpath, rename, rm, utimes } from 'node:fs/promises'
import { basename, dirname, join, posix } from 'node:path'
import { type TreeEntry, treeChanges } from './diff.ts'
import { entryAt, fileAt, linkTest, stepsOf } from './files.ts'
import { isWork } from './notes.ts'
import { asBytes, fields, readable } from './run.ts'
import type { OpenWorktree, Worktree } from './worktree.ts'

export const KEPT_DAYS = 7

/** A folder with more files is listed as one entry, which ends with a slash. */
const MAX_LISTED_IN_FOLDER = 50

/** A worktree's name has no dot, so this is none's. */
export const keptFolderOf = ({ folder }: Pick<Worktree, 'folder'>): string =>
  join(dirname(folder), '.ignored', basename(folder))

/** The regular files at or below a `latin1` path. It follows no link. */
async function filesAt(top: string, path: string): Promise<{ path: string; entry: Stats }[]> {
  const entry = await entryAt(fileAt(top, path))
  if (!entry?.isDirectory()) return entry?.isFile() ? [{ path, entry }] : []
  const names = await readdir(fileAt(top, path), 'latin1').catch(() => [])
  return (await Promise.all(names.sort().map(name => filesAt(top, `${path}/${name}`)))).flat()
}

/** What the worker has written in `untaken` since a time. Those from the smallest folders come first. */
export async function listIgnored(
  { folder, notes }: OpenWorktree,
  untaken: string[],
  since: number,
): Promise<string[]> {
  const groups: string[][] = []
  for (const top of untaken) {
    const files = (await filesAt(folder, top)).filter(({ entry }) => entry.ctimeMs >= since && isWork(notes, entry))
    // A repository's history is one entry too.
    const paths = new Set(files.map(({ path }) => path.replace(/(?<=\/\.git\/).*/s, '')))
    groups.push(paths.size > MAX_LISTED_IN_FOLDER ? [`${top}/`] : [...paths])
  }
  return groups.sort((one, other) => one.length - other.length).flatMap(paths => paths.map(readable))
}

/** Moves the worker's files among `untaken` out of the worktree, to where they are kept. */
export async function keepIgnored(worktree: OpenWorktree, untaken: string[]): Promise<void> {
  const { folder, notes } = worktree
  const kept = keptFolderOf(worktree)
  for (const top of untaken) {
    const files = await filesAt(folder, top)
    const work = files.filter(({ entry }) => isWork(notes, entry)).map(({ path }) => path)
    const movesWhole = work.length > 0 && work.length === files.length && !(await entryAt(fileAt(kept, top)))
    for (const path of movesWhole ? [top] : work) {
      await mkdir(fileAt(kept, posix.dirname(path)), { recursive: true })
      await rename(fileAt(folder, path), fileAt(kept, path))
    }
  }
  if (await entryAt(kept)) await utimes(kept, new Date(), new Date())
}

/** Whether an entry decides which other files git takes. */
const hidesFiles = ({ path, mode }: TreeEntry): boolean =>
  mode === '160000' || ['.gitignore', '.gitattributes'].includes(posix.basename(path))

/**
 * Runs `move`, which sets the folder from the commit `end` to `commit`. It keeps the untaken files that the move would
 * write over, and those that it stops hiding, which the next task would otherwise commit as its own.
 */
export async function sparingIgnored(
  worktree: OpenWorktree,
  { end, untaken }: { end: string; untaken: string[] },
  commit: string,
  move: () => Promise<void>,
): Promise<void> {
  if (untaken.length === 0) return move()
  const { git, notes } = worktree
  const [changes, edited] = await Promise.all([
    treeChanges(git, end, commit),
    git(['diff-files', '--name-only', '-z', '--ignore-submodules'], { encoding: 'latin1' }).then(fields),
  ])
  const tops = new Set(untaken)
  const added = changes.flatMap(({ before }) => (Number(before.mode) === 0 ? before.path : []))
  const isBehindLink = linkTest(worktree.folder)
  for (const path of [...added, ...edited]) {
    const isInTheWay = stepsOf(path).some(step => tops.has(step)) && !(await isBehindLink(path))
    if (isInTheWay) await keepIgnored(worktree, [path])
  }
  await move()
  if (!changes.some(({ before }) => hidesFiles(before))) return
  const unignored = fields(await git(['ls-files', '-z', '--others', '--exclude-standard'], { encoding: 'latin1' }))
  const included = new Set(notes.included.map(asBytes))
  const wasIgnored = (path: string): boolean => stepsOf(path).some(step => tops.has(step) && !included.has(step))
  await keepIgnored(worktree, unignored.map(path => path.replace(/\/$/, '')).filter(wasIgnored))
}

/** Deletes what was kept for longer than `KEPT_DAYS`, of the worktrees that have gone from this folder. */
export async function expireIgnored(parent: string, now: number): Promise<void> {
  const all = dirname(keptFolderOf({ folder: join(parent, 'any') }))
  for (const name of await readdir(all).catch(() => [])) {
    const entry = await entryAt(join(all, name))
    if (entry && now - entry.mtimeMs > KEPT_DAYS * 86_400_000 && !(await entryAt(join(parent, name))))
      await rm(join(all, name), { recursive: true, force: true })
  }
}

/** A file, or the paths of the files in a folder. Null where it is gone, or a link leads to it. `since` is when its task began. */
export async function openIgnored(
  worktree: Worktree,
  path: string,
  since: number,
): Promise<FileHandle | string[] | null> {
  const tops = [keptFolderOf(worktree), worktree.folder]
  // What was kept before the task began is an earlier task's.
  const isEarlier = ((await entryAt(join(keptFolderOf(worktree), path)))?.ctimeMs ?? 0) < since
  for (const top of isEarlier ? tops.reverse() : tops) {
    const file = join(top, path)
    if ((await realpath(file).catch(() => null)) !== file) continue
    const entry = await entryAt(file)
    if (entry?.isDirectory()) return (await filesAt(top, asBytes(path))).map(found => readable(found.path))
    if (entry?.isFile()) return open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  }
  return null
}
