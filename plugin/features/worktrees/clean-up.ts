// Removes a worktree once nobody needs it, and never one with work that is neither merged nor discarded.

import { sep } from 'node:path'
import { messageOf } from '../../../lib/contract/errors.ts'
import { isStorageFault } from '../../core/public.ts'
import type { Context } from './context.ts'
import { commitWorktree } from './git/commit.ts'
import { entryAt } from './git/files.ts'
import { commitOf, contains, refOf } from './git/repository.ts'
import { openCheckout, openWorktree, removeWorktree } from './git/worktree.ts'
import { tellOfUnreviewed } from './rows.ts'
import type { WorktreeRow } from './tables.ts'
import { commitsOf, worktreesOf } from './tables.ts'
import { OUTSIDE_A_TASK, stepBack } from './tasks.ts'

/** Removes it whatever it holds. The mark keeps a half-removed folder from passing for a worker's deletions. */
export function forceRemove({ ledger, mutex }: Context, worktree: WorktreeRow): Promise<void> {
  return mutex.run(worktree.checkout.commonDir, async () => {
    worktreesOf(ledger).update(worktree, { state: 'removing' })
    await removeWorktree(worktree)
    worktreesOf(ledger).update(worktree, { state: 'removed' })
  })
}

/** Another session may have been started in the same folder. */
function isNeeded({ ledger, sessions }: Context, { folder, sessionId }: WorktreeRow): boolean {
  if (sessionId && (sessions.get(sessionId)?.archived === false || commitsOf(ledger).anyUndecided(sessionId)))
    return true
  const { items } = sessions.list({ q: folder, includeCold: true, limit: 100 })
  return items.some(({ cwd }) => (cwd + sep).startsWith(folder + sep))
}

async function holdsUnmergedWork({ ledger }: Context, worktree: WorktreeRow): Promise<boolean> {
  const git = await openCheckout(worktree.checkout)
  if (await entryAt(worktree.folder)) await commitWorktree(worktree, await openWorktree(worktree), OUTSIDE_A_TASK)
  const [tip, target] = await Promise.all([worktree.branch, worktree.target].map(name => commitOf(git, refOf(name))))
  if (!tip) return false
  const rows = commitsOf(ledger).of(worktree.sessionId)
  const last = stepBack(rows, tip, ({ state }) => state === 'discarded' || state === 'unchanged')
  return last !== worktree.start && !(target && (await contains(git, target, last)))
}

export function cleanUp(context: Context, folder: string): Promise<void> {
  const { ledger, engine, mutex } = context
  return mutex.run(folder, async () => {
    const worktree = worktreesOf(ledger).need(folder)
    const { state, branch, checkout, sessionId } = worktree
    if (state === 'removed' || isNeeded(context, worktree)) return
    const keep = (cause: string): void =>
      engine.run(tx => {
        if (state !== 'live') return
        tellOfUnreviewed(tx, worktree, cause)
        if (worktree.state === 'live') worktreesOf(ledger).update(worktree, { state: 'kept' })
      })
    try {
      if (state === 'removing' || !sessionId || !(await holdsUnmergedWork(context, worktree))) {
        return await forceRemove(context, worktree)
      }
      keep(
        `The branch ${branch} is kept, as it has work that was not merged. To merge it, run in ${checkout.folder}: git merge ${branch}`,
      )
    } catch (fault) {
      if (isStorageFault(fault)) throw fault
      keep(`The worktree in ${folder} could not be removed. ${messageOf(fault)}`)
    }
  })
}
