// Removes a worktree once nobody needs it, and never one with work that is neither merged nor discarded.

import { sep } from 'node:path'
import { messageOf } from '../../../lib/contract/errors.ts'
import { isStorageFault } from '../../core/public.ts'
import type { Context } from './context.ts'
import { applyChange } from './git/change.ts'
import { readOutsideWork } from './git/commit.ts'
import { keepIgnored } from './git/ignored.ts'
import { commitOf, contains, findBranch, isPresent, openCheckout, refOf } from './git/repository.ts'
import { openWorktree, recordedRefOf, removeRefs, removeWorktree, setBranch } from './git/worktree.ts'
import { tellOfUnreviewed } from './rows.ts'
import { heldBy, stepsUnder } from './stack.ts'
import { commitsOf, type WorktreeRow, worktreesOf } from './tables.ts'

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

/** Moves out the files that git does not take. False where the folder has work that no task has, which it commits. */
async function vacate(context: Context, row: WorktreeRow): Promise<boolean> {
  const worktree = await openWorktree(row)
  const { git, branch } = worktree
  const work = await readOutsideWork(worktree, stepsUnder(context, heldBy(commitsOf(context.ledger).of(row.sessionId))))
  if (work.start !== work.end) {
    const tip = (await findBranch(git, row.target))?.tip
    const trial = tip && (await applyChange(git, { branch, commit: tip }, { ...work, branch, message: 'Trial' }))
    const isMerged =
      trial && ((trial.commit === tip && trial.conflicts.length === 0) || (await contains(git, tip, work.end)))
    if (!isMerged) return setBranch(worktree, work.end).then(() => false)
  }
  // Somebody committed on the worktree's branch, and then left it.
  const left = work.branch === branch ? null : await commitOf(git, refOf(branch))
  if (left && !(await contains(git, recordedRefOf(row), left)) && !(await contains(git, work.end, left))) return false
  await keepIgnored(worktree, work.untaken)
  return true
}

export async function cleanUp(context: Context, folder: string): Promise<void> {
  const { ledger, engine, mutex, absences } = context
  // A check may have the folder for long, and its session's lane must not wait for that.
  if (isNeeded(context, worktreesOf(ledger).need(folder))) return
  return mutex.run(folder, async () => {
    const worktree = worktreesOf(ledger).need(folder)
    const { state, branch, checkout, sessionId } = worktree
    if (isNeeded(context, worktree)) return
    const keep = (cause: string): void =>
      engine.run(tx => {
        if (state !== 'live') return
        tellOfUnreviewed(tx, worktree, cause)
        if (worktree.state === 'live') worktreesOf(ledger).update(worktree, { state: 'kept' })
      })
    try {
      // A review that was opened again has kept its commit.
      if (state === 'removed') return await removeRefs(worktree, await openCheckout(checkout))
      const holdsNoWork = !sessionId || (worktree.throwAway && commitsOf(ledger).of(sessionId).length === 0)
      if (state === 'removing' || holdsNoWork || (await vacate(context, worktree)))
        return await forceRemove(context, worktree)
      keep(
        `The branch ${branch} is kept, as its last commit has work that no task made. To take it, run in ${checkout.folder}: git cherry-pick ${branch}`,
      )
    } catch (fault) {
      if (!isPresent(checkout)) return absences.note(checkout)
      if (isStorageFault(fault)) throw fault
      keep(`The worktree in ${folder} could not be removed. ${messageOf(fault)}`)
    }
  })
}
