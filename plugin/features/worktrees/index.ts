// Worktrees: a folder and a branch for each worker, whose changes wait as diffs until a person merges them.

import { HiveError } from '../../../lib/contract/errors.ts'
import { KeyedMutex } from '../../core/mutex.ts'
import { isOpen, isShutdown, isStorageFault } from '../../core/public.ts'
import type { Absences } from '../absences/index.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { Temporary } from '../pools/temporary.ts'
import { cleanUp } from './clean-up.ts'
import type { Context } from './context.ts'
import { checkOrigin, claimedOrigin, createInWorktree, noteOrigin } from './create.ts'
import { createFolders, type Folders } from './folders.ts'
import { repairCheckout } from './git/advance.ts'
import { expireIgnored } from './git/ignored.ts'
import { isPresent } from './git/repository.ts'
import { unlockWorktree } from './git/worktree.ts'
import { renormalize } from './renormalize.ts'
import { reviewKind } from './review-kind.ts'
import { createReviews, type Reviews } from './reviews.ts'
import { changesOf, endTask, showReview } from './rows.ts'
import { commitsOf, originsOf, type WorktreeRow, worktreesOf } from './tables.ts'
import { createTaskChanges, type TaskChanges } from './task-changes.ts'
import { beforeMail, commitDue, commitTask } from './tasks.ts'
import { recheck, watchTargets } from './watch.ts'
import { changesNote, ignoredNote, worktreeNote } from './wording.ts'

export type Worktrees = Reviews & {
  folders: Folders
  changes: TaskChanges
  /** The top folder of the checkout that a worktree for this folder would come from. Null where none can be made. */
  checkoutOf(cwd: string): Promise<string | null>
  /** Catches up with what was done to the repositories by hand. It runs by itself every two seconds. */
  look(): Promise<void>
  /** Lets a merge or a commit that is under way finish. */
  dispose(): Promise<void>
}

const LOOK_MS = 2000
const EXPIRY_MS = 3_600_000

/** Finishes or undoes what a kill cut short. Later work on the same repository or worktree waits for it. */
function recover(context: Context, worktrees: WorktreeRow[]): void {
  const { ledger, mutex, report } = context
  for (const checkout of new Map(worktrees.map(({ checkout }) => [checkout.gitDir, checkout])).values()) {
    mutex.run(checkout.commonDir, () => repairCheckout(checkout)).catch(report)
  }
  for (const worktree of worktrees) mutex.run(worktree.folder, () => unlockWorktree(worktree)).catch(report)
  for (const row of commitsOf(ledger).open()) {
    const { checkout } = worktreesOf(ledger).need(row.folder)
    if (row.start?.at === 0) mutex.run(checkout.commonDir, () => renormalize(context, [row])).catch(report)
  }
}

export function createWorktrees(needs: FeatureNeeds & { temporary: Temporary; absences: Absences }): Worktrees {
  const { ledger, engine, sessions, absences, report } = needs
  const mutex = new KeyedMutex()
  const recheckSoon = (relayId: string): void =>
    ledger.afterCommit(() => void mutex.run('looking', () => recheck(context, relayId)).catch(report))
  const context: Context = { ...needs, mutex, settle, recheck: recheckSoon }
  const reviews = createReviews(context)
  const existing = worktreesOf(ledger).existing()
  /** A kill came before their session was stored with them. DSH may have kept that session or not. */
  const unowned = existing.filter(({ sessionId }) => sessionId === null)

  /** Without its worktree, a session's work would never be committed. */
  function claim(sessionId: string): WorktreeRow | undefined {
    const folder = unowned.find(({ cwd }) => cwd === sessions.cwdOf(sessionId))?.folder
    const worktree = folder === undefined ? undefined : worktreesOf(ledger).need(folder)
    if (worktree?.sessionId === null) worktreesOf(ledger).update(worktree, { sessionId })
    return worktree?.sessionId === sessionId ? worktree : undefined
  }

  async function discardUnwanted({ sessionId, checkout }: WorktreeRow): Promise<void> {
    for (const { relayId, state, due } of commitsOf(ledger).of(sessionId)) {
      if (state === 'open' && !due && originsOf(ledger).get(relayId)?.unwanted && isPresent(checkout))
        await reviews.discard(relayId)
    }
  }

  /** In the session's lane, so that it comes after what the session did, and before its next mail. */
  function settle(worktree: WorktreeRow | undefined): void {
    if (!worktree) return
    const job = async (): Promise<void> => {
      await commitDue(context, worktree)
      await discardUnwanted(worktree)
      await cleanUp(context, worktree.folder)
    }
    ledger.afterCommit(() => engine.lanes.add(worktree.sessionId ?? worktree.folder, job))
  }

  function settleAll(worktrees: WorktreeRow[]): void {
    for (const { folder } of worktrees) settle(worktreesOf(ledger).need(folder))
  }

  async function catchUp(folder: string): Promise<void> {
    const worktrees = worktreesOf(ledger)
      .existing()
      .filter(({ checkout }) => checkout.folder === folder)
    for (const worktree of worktrees) await commitDue(context, worktree)
    settleAll(worktrees)
  }

  const lookAtTargets = watchTargets(context)
  let expiredAt = Number.NEGATIVE_INFINITY
  const look = (): Promise<void> =>
    mutex.run('looking', async () => {
      if (engine.signal.aborted) return
      await absences.look()
      await lookAtTargets()
      const now = engine.clock.now()
      if (now - expiredAt < EXPIRY_MS) return
      expiredAt = now
      for (const folder of worktreesOf(ledger).parentFolders()) await expireIgnored(folder, now)
    })
  let timer: NodeJS.Timeout | undefined
  function lookIn(ms: number): void {
    const again = (): unknown => timer && lookIn(LOOK_MS)
    // What a full disk keeps from being recorded is found again by the next look.
    const failed = (fault: unknown): unknown => isStorageFault(fault) || isShutdown(fault) || report(fault)
    timer = setTimeout(() => look().catch(failed).then(again), ms).unref()
  }
  function stopLooking(): void {
    clearTimeout(timer)
    timer = undefined
  }

  needs.temporary.keepWhile(sessionId => commitsOf(ledger).anyUndecided(sessionId))
  absences.guard(
    (sessionId, relayId) =>
      (worktreesOf(ledger).of(sessionId) ?? originsOf(ledger).get(relayId)?.origin)?.checkout.folder,
  )
  absences.onReturn(catchUp)
  engine.use({
    on: {
      'task.created': noteOrigin,
      'task.ended': (tx, relay) => endTask(context, tx, relay),
      'chain.ended'(tx, chain) {
        for (const row of commitsOf(ledger).withoutReview(chain.id)) showReview(tx, row)
      },
      'turn.ended': (_tx, { sessionId }) => settle(worktreesOf(ledger).of(sessionId)),
    },
    async beforeMail(mail) {
      const worktree = worktreesOf(ledger).of(mail.sessionId) ?? claim(mail.sessionId)
      // A review changes nothing, and may come while a check has the reviewer's own folder.
      if (ledger.relays.get(mail.relayId ?? '')?.via === 'review') return
      if (worktree && sessions.get(mail.sessionId)?.archived === false) await beforeMail(context, worktree, mail)
    },
    async beforeOutcome(request) {
      const worktree = worktreesOf(ledger).of(request.target)
      if (worktree && request.via !== 'review') await commitTask(context, worktree, request.id)
    },
    mailNote(_snapshot, relay) {
      const row = commitsOf(ledger).get(relay.id)
      return row && worktreeNote(worktreesOf(ledger).need(row.folder), row)
    },
    outcomeNote(_snapshot, relay) {
      const row = commitsOf(ledger).get(relay.id)
      const committed = row?.summary && changesNote(worktreesOf(ledger).need(row.folder), row.summary)
      return [committed, row?.ignored?.length && ignoredNote(row.ignored)].filter(Boolean).join(' ') || undefined
    },
    showWork(snapshot, row, relay) {
      const changes = isOpen(row) ? undefined : changesOf(snapshot, commitsOf(ledger).get(row.id))
      if (changes) relay.changes = changes
      if (!isOpen(row) && commitsOf(ledger).get(row.id)?.state === 'unchanged') relay.unchanged = true
    },
  })

  sessions.use({
    check: async ({ worktree, cwd }) => void (worktree && (await checkOrigin(context, cwd))),
    create: (spec, create) =>
      spec.worktree || claimedOrigin(context, spec) ? createInWorktree(context, spec, create) : create(spec),
  })
  const stopWatching = engine.agents.on(fact => {
    if (fact.type !== 'session-deleted' && !(fact.type === 'session-changed' && fact.facts.archived)) return
    const cwd = sessions.get(fact.sessionId)?.cwd
    settle(worktreesOf(ledger).of(fact.sessionId) ?? (cwd ? worktreesOf(ledger).around(cwd) : undefined))
    if (fact.type === 'session-deleted') settleAll(unowned)
  })
  engine.signal.addEventListener('abort', stopLooking)
  recover(context, existing)
  lookIn(0)
  settleAll(existing)
  // A session that DSH has lost holds its worktree until the list shows that it is gone.
  sessions
    .upToDate()
    .then(() => engine.signal.aborted || settleAll(existing))
    .catch(report)

  needs.itemKinds.register('review', reviewKind(ledger, reviews))

  return {
    ...reviews,
    folders: createFolders(context),
    changes: createTaskChanges(context),
    look,
    checkoutOf: cwd =>
      checkOrigin(context, cwd).then(
        origin => origin.checkout.folder,
        fault => (fault instanceof HiveError ? null : Promise.reject(fault)),
      ),
    async dispose() {
      stopWatching()
      stopLooking()
      await mutex.idle()
    },
  }
}
