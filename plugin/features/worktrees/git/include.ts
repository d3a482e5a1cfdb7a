// Copies into a worktree the ignored files that the checkout's `.worktreeinclude` lists, such as `.env`.

import { cp } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { entryAt, makeRealFolder } from './files.ts'
import type { Checkout } from './repository.ts'
import { asInput, fields, type Git, openGit } from './run.ts'

export async function copyIncluded(checkout: Checkout, folder: string, worktreeGit: Git): Promise<void> {
  const list = join(checkout.folder, '.worktreeinclude')
  if (!(await entryAt(list))) return
  const git = await openGit(checkout)
  const listed = fields(await git(['ls-files', '-z', '--others', '--ignored', `--exclude-from=${list}`]))
  // The worktree's own rules decide, since a copy that they do not ignore would be committed.
  const input = asInput(listed.map(path => `./${path}`))
  const ignored = fields(await worktreeGit(['check-ignore', '-z', '--stdin'], { input, mayExitWith1: true }))
  for (const path of ignored) {
    await makeRealFolder(folder, posix.dirname(path))
    if (await entryAt(join(folder, path))) continue
    await cp(join(checkout.folder, path), join(folder, path), { recursive: true, verbatimSymlinks: true })
  }
}
