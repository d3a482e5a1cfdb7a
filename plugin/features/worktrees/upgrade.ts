// Format 2 committed a worker's files with no filter. Merged as they are, git-crypt's would be in the history unencrypted.

import type { Context } from './context.ts'
import { editTree, makeCommit } from './git/change.ts'
import { type TreeEntry, treeChanges } from './git/diff.ts'
import { filteredAmong, withCheckoutFilters } from './git/filters.ts'
import { findBranch, openCheckout } from './git/repository.ts'
import { type Git, readable } from './git/run.ts'
import { keepRefOf } from './git/worktree.ts'
import { updateCommit } from './rows.ts'
import { commitMessageOf } from './stack.ts'
import { commitsOf, worktreesOf } from './tables.ts'

/** As `git add --renormalize`: a file that is stored as its filter would store it stays the same. */
async function renormalized(git: Git, entries: TreeEntry[]): Promise<TreeEntry[]> {
  const changed: TreeEntry[] = []
  for (const entry of await filteredAmong(git, entries)) {
    const path = `--path=${readable(entry.path)}`
    const cleaned = async (how: string[]): Promise<string> => {
      const input = await git(['cat-file', ...how, entry.id], { encoding: 'latin1' })
      return (await git(['hash-object', '-w', '--stdin', path], { input, encoding: 'latin1' })).trim()
    }
    // A filter's output for a file that it never stored is only good for this test: git-crypt empties a short one.
    const isFiltered = (await cleaned(['--filters', path]).catch(() => null)) === entry.id
    if (!isFiltered) changed.push({ ...entry, id: await cleaned(['blob']) })
  }
  return changed
}

/** Stores an undecided change of format 2 again, with the person's filters. Such a change has no start time. */
export async function filterOldChange(context: Context, relayId: string): Promise<void> {
  const { ledger, engine } = context
  const row = commitsOf(ledger).need(relayId)
  const { start, base, head } = row
  if (start?.at !== 0 || !base || !head) return
  const worktree = worktreesOf(ledger).need(row.folder)
  const plain = await openCheckout(worktree.checkout)
  const git = await withCheckoutFilters(
    plain,
    worktree.checkout,
    (await findBranch(plain, worktree.target))?.tip ?? base,
  )
  const changes = await treeChanges(git, base, head)
  const before = await renormalized(
    git,
    changes.map(change => change.before),
  )
  const after = await renormalized(
    git,
    changes.map(change => change.after),
  )
  const fields = { base, head, start: { ...start, at: 1 } }
  if (before.length + after.length > 0) {
    if (before.length > 0) fields.base = await makeCommit(git, await editTree(git, base, before), base, 'Apply filters')
    fields.head = await makeCommit(git, await editTree(git, head, after), fields.base, commitMessageOf(context, row))
    await git(['update-ref', keepRefOf(worktree, relayId), fields.head])
  }
  engine.run(tx => updateCommit(context, tx, commitsOf(ledger).need(relayId), fields))
}
