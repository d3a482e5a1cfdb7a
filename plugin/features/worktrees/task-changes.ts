// What a plan's branch needs of worktrees: its tasks' changes, and a turn at their repository.

import type { Transaction } from '../../core/public.ts'
import type { Context } from './context.ts'
import { originOf } from './create.ts'
import { applyChange, type Step } from './git/change.ts'
import { readOutsideWork } from './git/commit.ts'
import { sparingIgnored } from './git/ignored.ts'
import { type Checkout, type Origin, type OriginChoice, openCheckout } from './git/repository.ts'
import type { OpenGit } from './git/run.ts'
import { moveWorktree, openWorktree } from './git/worktree.ts'
import { unencryptedIn } from './renormalize.ts'
import { updateCommit } from './rows.ts'
import { Scratch } from './scratch.ts'
import { stepOf } from './stack.ts'
import { type CommitRow, commitsOf, originsOf, worktreesOf } from './tables.ts'
import { commitTask } from './tasks.ts'

export type TaskChanges = {
  originOf(cwd: string, choice: OriginChoice): Promise<Origin>
  /** A task's change, ready for `applyChange`. Throws where its work could not be committed. */
  stepOf(relayId: string): Promise<Step>
  /** Records what became of a change. Its session and worktree go once nothing of theirs is undecided. */
  update(tx: Transaction, relayId: string, fields: Partial<CommitRow>): void
  /** Discards work that never landed. Its task has ended, but a turn that is still stopping may add to it. */
  giveUp(relayId: string): void
  /** Puts an open task's work onto a newer commit, in its folder, with any conflicts marked. False if it was there. */
  moveOnto(relayId: string, commit: string): Promise<boolean>
  /** The task's files that are stored in plain text, although the attributes of one of `commits` would encrypt them. */
  unencrypted(relayId: string, commits: string[], git: OpenGit): Promise<string[]>
  newScratch(): Scratch
  /** Runs `work` while no other merge runs in that repository. */
  inTurn<Result>(checkout: Checkout, work: () => Promise<Result>): Promise<Result>
  /** Tells a person that this session's work waits for a repository that is gone. */
  noteAbsent(checkout: Checkout, sessionId: string): void
}

export function createTaskChanges(context: Context): TaskChanges {
  const { ledger, engine, mutex, absences } = context
  const commits = commitsOf(ledger)
  const commitNow = (relayId: string): Promise<void> =>
    commitTask(context, worktreesOf(ledger).need(commits.need(relayId).folder), relayId)

  function committed(relayId: string): CommitRow {
    const row = commits.need(relayId)
    if (!row.head || row.due) throw new Error(`The work of task ${relayId} could not be committed`)
    return row
  }

  return {
    originOf: (cwd, choice) => originOf(context, cwd, choice),

    async stepOf(relayId) {
      const { head, due } = commits.need(relayId)
      if (due || !head) await commitNow(relayId)
      return stepOf(context, committed(relayId))
    },

    update(tx, relayId, fields) {
      const row = commits.get(relayId)
      if (row) updateCommit(context, tx, row, fields)
    },

    giveUp(relayId) {
      const [origin, row] = [originsOf(ledger).get(relayId), commits.get(relayId)]
      if (!origin?.lands) return
      originsOf(ledger).update(origin, { unwanted: true })
      if (row) context.settle(worktreesOf(ledger).need(row.folder))
    },

    async moveOnto(relayId, tip) {
      // After a kill that came once the folder had moved, this finds the new start by itself.
      await commitNow(relayId)
      const worktree = worktreesOf(ledger).need(commits.need(relayId).folder)
      return mutex.run(worktree.folder, async () => {
        const row = committed(relayId)
        if (row.base === tip || row.state !== 'working') return false
        const [opened, git] = await Promise.all([openWorktree(worktree), openCheckout(worktree.checkout)])
        const { commit } = await applyChange(git, { branch: worktree.target, commit: tip }, stepOf(context, row))
        const move = { commit, recorded: tip, base: opened.notes.base }
        await sparingIgnored(opened, await readOutsideWork(opened, []), commit, () => moveWorktree(opened, move))
        engine.run(tx => updateCommit(context, tx, commits.need(relayId), { base: tip, head: commit }))
        return true
      })
    },

    async unencrypted(relayId, attributesAt, git) {
      const row = committed(relayId)
      const { checkout, start } = worktreesOf(ledger).need(row.folder)
      const found: string[] = []
      for (const commit of attributesAt)
        found.push(
          ...(await unencryptedIn(git, checkout, [stepOf(context, row)], { storedAt: start, wantedAt: commit })),
        )
      return [...new Set(found)]
    },

    newScratch: () => new Scratch(context),
    inTurn: (checkout, work) => mutex.run(checkout.commonDir, work),
    noteAbsent: (checkout, sessionId) => absences.note(checkout, sessionId),
  }
}
