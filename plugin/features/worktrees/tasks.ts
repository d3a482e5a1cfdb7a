// Readies a worktree before a task is handed over, and commits the task's work.

import { messageOf } from '../../../lib/contract/errors.ts'
import { fail, isOpen, isOpenRequest, isStorageFault } from '../../core/public.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { Context } from './context.ts'
import { applyChange } from './git/change.ts'
import { commitWork } from './git/commit.ts'
import { changedFiles, sizeOfFiles } from './git/diff.ts'
import { listIgnored } from './git/ignored.ts'
import { isPresent, openCheckout } from './git/repository.ts'
import { type Git, gitIn } from './git/run.ts'
import { openWorktree, recordedRefOf } from './git/worktree.ts'
import { earlierTries, parentsOf, prepare } from './prepare.ts'
import { renormalize } from './renormalize.ts'
import { addCommit, closeReview, tellOfUnreviewed, updateCommit } from './rows.ts'
import { commitMessageOf, stepOf, stepsUnder } from './stack.ts'
import { type CommitRow, commitsOf, type WorktreeRow, worktreesOf } from './tables.ts'

const LISTED_FILES = 100

/** Any mail needs the folder to be there. A request also gets the work that it builds on. */
export async function beforeMail(context: Context, worktree: WorktreeRow, mail: MailRow): Promise<void> {
  const { ledger, engine, mutex, absences } = context
  const commits = commitsOf(ledger)
  const relay = mail.kind === 'relay' ? ledger.relays.get(mail.id) : undefined
  await commitDue(context, worktree)
  const earlier = relay ? [...parentsOf(ledger, relay.id), ...earlierTries(ledger, relay)] : []
  for (const { due, folder, relayId } of earlier)
    if (due) await commitTask(context, worktreesOf(ledger).need(folder), relayId)
  try {
    await mutex.run(worktree.folder, async () => {
      const opened = await openWorktree(worktree)
      if (worktree.state !== 'live') worktreesOf(ledger).update(worktree, { state: 'live' })
      if (!isOpenRequest(relay) || commits.get(relay.id)?.start) return
      await renormalize(context, [...commits.of(worktree.sessionId), ...earlier])
      const { reworked, ...fields } = await prepare(context, worktree, opened, relay)
      engine.run(tx => {
        const row = commits.get(relay.id) ?? addCommit(tx, relay, worktree)
        updateCommit(context, tx, row, { ...fields, ...(reworked && { revises: reworked.relayId }) })
        // It was cancelled meanwhile, and the folder may hold the work that it was to go on with.
        if (!isOpen(ledger.relays.need(relay.id))) updateCommit(context, tx, row, { state: 'unchanged', due: true })
        const replaced = reworked && commits.need(reworked.relayId)
        if (replaced?.state !== 'open') return
        closeReview(tx, replaced, 'superseded')
        updateCommit(context, tx, replaced, { state: 'sent-back' })
      })
    })
  } catch (fault) {
    if (!isPresent(worktree.checkout)) return absences.note(worktree.checkout, mail.sessionId)
    if (mail.kind !== 'relay' || isStorageFault(fault)) throw fault
    engine.run(tx => {
      const relay = ledger.relays.need(mail.id)
      if (isOpen(relay)) fail(tx, relay, 'TARGET_UNAVAILABLE', `Its worktree cannot be used: ${messageOf(fault)}`)
    })
  }
}

async function summaryOf(git: Git, base: string, head: string): Promise<CommitRow['summary']> {
  const files = base === head ? [] : await changedFiles(git, base, head)
  if (files.length === 0) return null
  const listed = files.slice(0, LISTED_FILES).map(({ path, additions, deletions }) => ({ path, additions, deletions }))
  return { files: listed, ...sizeOfFiles(files) }
}

type Updates = Map<string, Partial<CommitRow>>

/** Gives the new fields of the task's row, and of any other that is under way in the same folder. */
async function commitRow(context: Context, worktree: WorktreeRow, row: CommitRow): Promise<Updates> {
  const commits = commitsOf(context.ledger)
  const { relayId } = row
  if (!row.start || !row.base) {
    // It never began, so what it was to rework stands as it was.
    const { start = null, base = null, head = null, summary = null } = commits.get(row.revises ?? '') ?? {}
    return new Map([[relayId, { start, base, head, summary }]])
  }
  const opened = await openWorktree(worktree)
  const request = {
    start: row.base,
    message: commitMessageOf(context, row),
    builtOn: stepsUnder(context, row.start.builtOn),
  }
  const { start: base, end: head, untaken } = await commitWork(opened, relayId, request)
  const [summary, ignored] = await Promise.all([
    summaryOf(gitIn(worktree.checkout.folder), base, head),
    listIgnored(opened, untaken, row.start.at),
  ])
  const updates: Updates = new Map([[relayId, { base, head, summary, ignored }]])
  // A task that waits in this folder will find this change there, which is not its own.
  for (const other of summary ? commits.of(row.sessionId) : []) {
    if (other.relayId === relayId || other.state !== 'working' || !other.start || !other.base) continue
    const moved = await applyChange(
      await openCheckout(worktree.checkout),
      { branch: worktree.branch, commit: other.base },
      stepOf(context, { ...row, base, head }),
      'skip',
    )
    updates.set(other.relayId, {
      base: moved.commit,
      start: { ...other.start, builtOn: [...other.start.builtOn, { relayId }] },
    })
  }
  return updates
}

const isUndecided = ({ state }: CommitRow): boolean => ['working', 'unchanged', 'open'].includes(state)

/**
 * Stores a task's change. It may be called again while the task is open, and each commit replaces the last.
 * On a full disk it throws, to be run again. Another failure is told to a person, and leaves the work in the folder.
 */
export function commitTask(context: Context, worktree: WorktreeRow, relayId: string): Promise<void> {
  const { ledger, engine, mutex, absences } = context
  const commits = commitsOf(ledger)
  return mutex.run(worktree.folder, async () => {
    const row = commits.get(relayId)
    if (!row || (row.state !== 'working' && !row.due)) return
    const { due: wasDue, head: earlierHead } = row
    let updates: Updates = new Map()
    let hasFailed = false
    try {
      if (isUndecided(row)) updates = await commitRow(context, worktree, row)
    } catch (fault) {
      if (!isPresent(worktree.checkout)) {
        absences.note(worktree.checkout, row.sessionId)
        return engine.run(() => commits.update(commits.need(relayId), { due: true }))
      }
      if (isStorageFault(fault)) throw fault
      hasFailed = true
      const cause = `Its changes could not be committed, and are still in ${worktree.folder}. ${messageOf(fault)}`
      engine.run(tx => tellOfUnreviewed(tx, worktree, cause))
    }
    // A person has decided on the earlier commit meanwhile. What came after it goes with the next task.
    if (updates.size > 0 && earlierHead && !isUndecided(commits.need(relayId))) {
      await (await openCheckout(worktree.checkout))(['update-ref', recordedRefOf(worktree), earlierHead])
      updates.clear()
    }
    engine.run(tx => {
      const current = commits.need(relayId)
      // No verifier may take the commit of an earlier attempt for this one's.
      const isOutdated =
        hasFailed && ledger.verifications.get(relayId) !== undefined && isOpen(ledger.relays.need(relayId))
      updates.set(relayId, { ...updates.get(relayId), due: isOutdated || (current.due && !wasDue) })
      for (const [id, fields] of updates) updateCommit(context, tx, commits.need(id), fields)
    })
  })
}

/** Commits for tasks that ended in mid-turn, as by a cancel, once that turn is over. */
export async function commitDue(context: Context, worktree: WorktreeRow): Promise<void> {
  const { ledger } = context
  for (const { relayId, sessionId } of commitsOf(ledger).dueOf(worktree.sessionId)) {
    if (ledger.turns.get(sessionId)?.relayId !== relayId) await commitTask(context, worktree, relayId)
  }
}
