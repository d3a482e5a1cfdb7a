// Worktrees: a folder and a branch for each worker, whose changes wait as diffs until a person merges them.

import { HiveError } from '../../../lib/contract/errors.ts'
import { touches } from '../../core/follow-up.ts'
import { KeyedMutex } from '../../core/mutex.ts'
import { isOpen } from '../../core/states.ts'
import type { Transaction } from '../../core/transaction.ts'
import type { Write } from '../../ledger/connection.ts'
import type { FeatureNeeds } from '../needs.ts'
import { cleanUp } from './clean-up.ts'
import type { Context } from './context.ts'
import { createInWorktree, originOf } from './create.ts'
import { repairCheckout } from './git/advance.ts'
import { unlockWorktree } from './git/worktree.ts'
import { reviewKind } from './review-kind.ts'
import { createReviews, lookAgain, type Reviews } from './reviews.ts'
import { addCommit, changesOf, endTask, reviewCommit } from './rows.ts'
import type { WorktreeRow } from './tables.ts'
import { commitsOf, worktreesOf } from './tables.ts'
import { beforeMail, commitDue, commitTask } from './tasks.ts'
import { changesNote, worktreeNote } from './wording.ts'

export type Worktrees = Reviews & {
  /** The top folder of the checkout that a worktree for this folder would come from. Null where none can be made. */
  checkoutOf(cwd: string): Promise<string | null>
  /** Lets a merge or a commit that is under way finish. */
  dispose(): Promise<void>
}

/** Finishes or undoes what a kill cut short. Later work on the same repository or worktree waits for it. */
function recover(context: Context, worktrees: WorktreeRow[]): void {
  const { ledger, mutex, report } = context
  for (const checkout of new Map(worktrees.map(({ checkout }) => [checkout.gitDir, checkout])).values()) {
    mutex.run(checkout.commonDir, () => repairCheckout(checkout)).catch(report)
  }
  for (const worktree of worktrees) mutex.run(worktree.folder, () => unlockWorktree(worktree)).catch(report)
  lookAgain(
    context,
    worktrees.flatMap(({ sessionId }) => commitsOf(ledger).of(sessionId)),
  ).catch(report)
}

export function createWorktrees(needs: FeatureNeeds): Worktrees {
  const { ledger, engine, sessions, report } = needs
  const context: Context = { ...needs, mutex: new KeyedMutex() }
  const existing = worktreesOf(ledger).existing()
  /** A kill came before their session was stored with them. DSH may have kept that session or not. */
  const unowned = existing.filter(({ sessionId }) => sessionId === null)

  /** Without its worktree, a session's work would never be committed. */
  function claim(sessionId: string): WorktreeRow | undefined {
    const folder = unowned.find(({ cwd }) => cwd === sessions.get(sessionId)?.cwd)?.folder
    const worktree = folder === undefined ? undefined : worktreesOf(ledger).need(folder)
    if (worktree?.sessionId === null) worktreesOf(ledger).update(worktree, { sessionId })
    return worktree?.sessionId === sessionId ? worktree : undefined
  }

  /** In the session's lane, so that it comes after what the session did, and before its next mail. */
  function settle(worktree: WorktreeRow | undefined): void {
    if (!worktree) return
    const job = (): Promise<void> => commitDue(context, worktree).then(() => cleanUp(context, worktree.folder))
    ledger.afterCommit(() => engine.lanes.add(worktree.sessionId ?? worktree.folder, job))
  }

  function settleAll(worktrees: WorktreeRow[]): void {
    for (const { folder } of worktrees) settle(worktreesOf(ledger).need(folder))
  }

  function onWrite(tx: Transaction, write: Write): void {
    const { relays, chains, turns } = ledger
    const [commits, worktrees] = [commitsOf(ledger), worktreesOf(ledger)]
    if (relays.owns(write) && write.how === 'updated' && touches(write, 'endedAt') && !isOpen(write.row)) {
      const row = commits.get(write.row.id)
      if (row) endTask(tx, write.row, row)
    }
    if (chains.owns(write) && write.how === 'updated' && touches(write, 'endedAt') && write.row.endedAt !== null) {
      for (const row of commits.withoutReview(write.row.id)) reviewCommit(tx, row)
    }
    if (turns.owns(write) && write.how === 'removed') settle(worktrees.of(write.row.sessionId))
    if (commits.owns(write) && write.how === 'updated') {
      const { row } = write
      reviewCommit(tx, row)
      if (touches(write, 'state', 'due') && row.state !== 'working') settle(worktrees.need(row.folder))
      if (touches(write, 'state', 'head') && row.state === 'open')
        ledger.afterCommit(() => lookAgain(context, [row]).catch(report))
    }
  }

  engine.use({
    onWrite,
    keeps: (_snapshot, sessionId) => commitsOf(ledger).anyUndecided(sessionId),
    onRelay(tx, relay) {
      const earlier = relay.retryOf ? commitsOf(ledger).get(relay.retryOf) : undefined
      const worktree = earlier?.revises && worktreesOf(ledger).of(relay.target)
      if (worktree && worktree.folder === earlier.folder) addCommit(tx, relay, worktree, earlier.revises ?? undefined)
    },
    async beforeMail(mail) {
      const worktree = worktreesOf(ledger).of(mail.sessionId) ?? claim(mail.sessionId)
      if (worktree && sessions.get(mail.sessionId)?.archived === false) await beforeMail(context, worktree, mail)
    },
    async beforeOutcome(request) {
      const worktree = worktreesOf(ledger).of(request.target)
      if (worktree) await commitTask(context, worktree, request.id)
    },
    mailNote(_snapshot, relay) {
      const row = commitsOf(ledger).get(relay.id)
      return row && worktreeNote(worktreesOf(ledger).need(row.folder), row)
    },
    outcomeNote(_snapshot, relay) {
      const row = commitsOf(ledger).get(relay.id)
      return row?.summary ? changesNote(worktreesOf(ledger).need(row.folder), row.summary) : undefined
    },
    showRelay(snapshot, row, relay) {
      const changes = isOpen(row) ? undefined : changesOf(snapshot, commitsOf(ledger).get(row.id))
      if (changes) relay.changes = changes
    },
  })

  sessions.use({
    check: async ({ worktree, cwd }) => void (worktree && (await originOf(context, cwd))),
    create: (spec, create) => (spec.worktree ? createInWorktree(context, spec, create) : create(spec)),
  })
  const stopWatching = engine.transport.on(fact => {
    if (fact.type !== 'session-deleted' && !(fact.type === 'session-changed' && fact.facts.archived)) return
    const cwd = sessions.get(fact.sessionId)?.cwd
    settle(worktreesOf(ledger).of(fact.sessionId) ?? (cwd ? worktreesOf(ledger).around(cwd) : undefined))
    if (fact.type === 'session-deleted') settleAll(unowned)
  })
  recover(context, existing)
  settleAll(existing)
  // A session that DSH has lost holds its worktree until the list shows that it is gone.
  sessions
    .upToDate()
    .then(() => engine.signal.aborted || settleAll(existing))
    .catch(report)

  const reviews = createReviews(context)
  needs.itemKinds.register('review', reviewKind(reviews))

  return {
    ...reviews,
    checkoutOf: cwd =>
      originOf(context, cwd).then(
        origin => origin.checkout.folder,
        fault => (fault instanceof HiveError ? null : Promise.reject(fault)),
      ),
    async dispose() {
      stopWatching()
      await context.mutex.idle()
    },
  }
}
