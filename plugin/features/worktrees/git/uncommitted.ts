// Finds the uncommitted work in a checkout that a merge would write over.

import { lstat } from 'node:fs/promises'
import { join } from 'node:path'
import { stepsOf } from './files.ts'
import { fields, type Git, readable } from './run.ts'
import { STATUS } from './snapshot.ts'

/** The paths that differ between two commits or trees, read as `latin1`. */
export async function touchedPaths(git: Git, from: string, to: string): Promise<string[]> {
  return fields(
    await git(['diff-tree', '-r', '-z', '--name-only', '--ignore-submodules=none', from, to], { encoding: 'latin1' }),
  )
}

/** True too where a file stands in the place of one of its folders. */
const isTaken = (path: string): Promise<boolean> =>
  lstat(path).then(
    () => true,
    (fault: NodeJS.ErrnoException) => fault.code !== 'ENOENT',
  )

/** Ignored files count, though git itself would overwrite them. Letter case does not, as on macOS and Windows. */
export async function uncommittedAmong(git: Git, folder: string, touchedBytes: string[]): Promise<string[]> {
  const touched = touchedBytes.map(readable)
  const files = new Set(touched.map(path => path.toLowerCase()))
  const filesAndFolders = new Set([...files].flatMap(stepsOf))
  const found: string[] = []
  for (const entry of fields(await git(['--no-optional-locks', ...STATUS]))) {
    const path = entry.slice(3)
    const key = path.toLowerCase().replace(/\/$/, '')
    if (stepsOf(key).some(step => files.has(step))) found.push(path)
    else if (!filesAndFolders.has(key)) continue
    else if (!path.endsWith('/')) found.push(path)
    else {
      // Git does not list what is in an ignored folder.
      for (const inside of touched.filter(each => each.toLowerCase().startsWith(`${key}/`))) {
        if (await isTaken(join(folder, inside))) found.push(inside)
      }
    }
  }
  return [...new Set(found)]
}
