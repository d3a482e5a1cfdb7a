// Copies into a worktree the ignored files that the checkout's `.worktreeinclude` lists, such as `.env`.

import { cp } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { entryAt, makeRealFolder } from './files.ts'
import type { Checkout } from './repository.ts'
import { asInput, fields, type Git, openGit } from './run.ts'

/** Gives their paths, also of those that were there already. */
export async function copyIncluded(checkout: Checkout, folder: string, worktreeGit: Git): Promise<string[]> {
  const list = join(checkout.folder, '.worktreeinclude')
  if (!(await entryAt(list))) return []
  const git = await openGit(checkout)
  const listed = fields(await git(['ls-files', '-z', '--others', '--ignored', `--exclude-from=${list}`]))
  const input = asInput(listed.map(path => `./${path}`))
  const ignoredThere = fields(await git(['check-ignore', '-z', '--stdin'], { input, mayExitWith1: true }))
  // The checkout may be on another branch, which ignores what this one tracks.
  const tracked = new Set(ignoredThere.length > 0 ? fields(await worktreeGit(['ls-files', '-z'])) : [])
  const ignored = ignoredThere.map(path => path.replace(/^\.\/|\/$/g, '')).filter(path => !tracked.has(path))
  for (const path of ignored) {
    await makeRealFolder(folder, posix.dirname(path))
    if (await entryAt(join(folder, path))) continue
    await cp(join(checkout.folder, path), join(folder, path), { recursive: true, verbatimSymlinks: true })
  }
  return ignored
}
