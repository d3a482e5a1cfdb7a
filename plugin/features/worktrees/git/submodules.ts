// Fills a worktree's submodules from those of the checkout, as plain files and with no network.

import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { isStorageFault } from '../../../core/public.ts'
import { entryAt, makeRealFolder } from './files.ts'
import { withCheckoutFilters } from './filters.ts'
import { commitOf } from './repository.ts'
import { fields, type Git, gitIn, openGit, type RunOptions } from './run.ts'

type Folders = {
  /** Has the submodules' repositories. */
  source: string
  folder: string
  /** Takes an index for each submodule, by which its files are brought up to date. */
  indexes: string
}

/** The entries of a tree that stand for another repository's commit, whether or not `.gitmodules` names them. */
export async function gitlinksIn(
  git: Git,
  tree: string,
  encoding?: RunOptions['encoding'],
): Promise<{ id: string; path: string }[]> {
  return fields(await git(['ls-tree', '-r', '-d', '-z', tree], { encoding })).flatMap(entry => {
    const [, id, path] = /^160000 commit (\w+)\t(.+)$/s.exec(entry) ?? []
    return id && path ? [{ id, path }] : []
  })
}

/** Gives the paths of the submodules in `commit`. One that the checkout lacks stays empty, as it is there. */
export async function fillSubmodules(
  git: Git,
  commit: string,
  { source, folder, indexes }: Folders,
): Promise<string[]> {
  if (!(await entryAt(join(folder, '.gitmodules')))) return []
  const links = await gitlinksIn(git, commit)
  for (const { id, path } of links) {
    const inner = { source: join(source, path), folder: join(folder, path), indexes }
    await makeRealFolder(folder, path)
    if (!(await entryAt(join(inner.source, '.git')))) continue
    const gitDir = (await gitIn(inner.source)(['rev-parse', '--absolute-git-dir'])).trim()
    const plain = await openGit({ gitDir, folder: inner.folder })
    if (!(await commitOf(plain, id))) continue
    const filtered = await withCheckoutFilters(plain, { folder: inner.source, gitDir, commonDir: gitDir }, id)
    const index = join(indexes, `session-hive-module-${createHash('sha1').update(inner.folder).digest('hex')}`)
    // Git refuses to write over a file that the worker has changed, and the submodule then stays as it is.
    await filtered(['read-tree', '-m', '-u', id], { index }).catch(fault => {
      if (isStorageFault(fault) || !/would be overwritten|not uptodate/.test(String(fault))) throw fault
    })
    await filtered(['checkout-index', '--all', '--quiet', '--index'], { index, mayExitWith1: true })
    await fillSubmodules(plain, id, inner)
  }
  return links.map(({ path }) => path)
}
