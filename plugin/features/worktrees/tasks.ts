// Readies a worktree before a task is handed over, and commits the task's work.

import { messageOf } from '../../../lib/contract/errors.ts'
import { isStorageFault } from '../../core/public.ts'
import { fail } from '../../core/rules/outcome.ts'
import { isOpen, isOpenRequest } from '../../core/states.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { DependencyTable } from '../dependencies/queries.ts'
import type { Context } from './context.ts'
import { combineAll, type Side } from './git/combine.ts'
import { commitWorktree } from './git/commit.ts'
import { changedFiles, mergeBase } from './git/diff.ts'
import { tipOf } from './git/merge.ts'
import type { Git } from './git/run.ts'
import { moveWorktree, openCheckout, openWorktree } from './git/worktree.ts'
import { addCommit, tellOfUnreviewed } from './rows.ts'
import type { CommitRow, Outset, WorktreeRow } from './tables.ts'
import { commitsOf, worktreesOf } from './tables.ts'

const LISTED_FILES = 100

export const OUTSIDE_A_TASK = 'Work done outside a task'

/** Goes back from `tip` past the tasks at the end of a branch whose rows match. */
export function stepBack(rows: CommitRow[], tip: string, matches: (row: CommitRow) => boolean): string {
  return rows.reduceRight((at, row) => (row.head === at && row.outset && matches(row) ? row.outset.before : at), tip)
}

/** The commits that a task should find in its worktree: its target branch if it was sent back, or else its parents'. */
async function sidesFor({ ledger }: Context, git: Git, worktree: WorktreeRow, relay: RelayRow): Promise<Side[]> {
  const { checkout, target } = worktree
  if (commitsOf(ledger).get(relay.id)?.revises) return [{ branch: target, commit: await tipOf(git, target) }]
  return parentsOf(ledger, relay.id).flatMap(parent => {
    const { branch, checkout: theirs } = worktreesOf(ledger).need(parent.folder)
    const usable = parent.state !== 'discarded' && theirs.commonDir === checkout.commonDir
    return usable && parent.head ? [{ branch, commit: parent.head }] : []
  })
}

/** A task that ran in no worktree, such as a review, passes on the work that it came after. */
function parentsOf(ledger: Ledger, relayId: string): CommitRow[] {
  const ids = new Set(ledger.table(DependencyTable).earlierIds(relayId))
  const parents: CommitRow[] = []
  for (const id of ids) {
    const row = commitsOf(ledger).get(id)
    if (row) parents.push(commitsOf(ledger).latestRevisionOf(row))
    else for (const earlier of ledger.table(DependencyTable).earlierIds(id)) ids.add(earlier)
  }
  return parents
}

async function prepare(context: Context, worktree: WorktreeRow, git: Git, relay: RelayRow): Promise<Outset> {
  const { ledger, engine } = context
  const checkoutGit = await openCheckout(worktree.checkout)
  const rows = commitsOf(ledger).of(worktree.sessionId)
  const withoutDiscarded = (tip: string): string => stepBack(rows, tip, row => row.state === 'discarded')
  const tip = await tipOf(git, worktree.branch)
  const sides = await sidesFor(context, checkoutGit, worktree, relay)
  // Files are never changed under a running turn.
  if (engine.transport.status(relay.target) === 'running' || (sides.length === 0 && withoutDiscarded(tip) === tip)) {
    return { before: tip, start: tip, brought: [], conflicts: [] }
  }
  const before = withoutDiscarded(await commitWorktree(worktree, git, OUTSIDE_A_TASK))
  const { commit, conflicts } = await combineAll(checkoutGit, { branch: worktree.branch, commit: before }, sides)
  await moveWorktree(worktree, git, commit)
  return { before, start: commit, brought: sides.map(side => side.branch), conflicts }
}

/** Any mail needs the folder to be there. A request also gets the work that it builds on. */
export async function beforeMail(context: Context, worktree: WorktreeRow, mail: MailRow): Promise<void> {
  const { ledger, engine, mutex } = context
  await commitDue(context, worktree)
  try {
    await mutex.run(worktree.folder, async () => {
      if (worktree.state !== 'live') worktreesOf(ledger).update(worktree, { state: 'live' })
      const git = await openWorktree(worktree)
      const relay = mail.kind === 'relay' ? ledger.relays.get(mail.id) : undefined
      if (!isOpenRequest(relay)) return
      // It is prepared anew only if other work has come between.
      const prepared = commitsOf(ledger).get(relay.id)?.outset
      if (prepared && (mail.cursor !== null || prepared.start === (await tipOf(git, worktree.branch)))) return
      const outset = await prepare(context, worktree, git, relay)
      engine.run(tx =>
        commitsOf(ledger).update(commitsOf(ledger).get(relay.id) ?? addCommit(tx, relay, worktree), { outset }),
      )
    })
  } catch (fault) {
    if (mail.kind !== 'relay' || isStorageFault(fault)) throw fault
    engine.run(tx => {
      const relay = ledger.relays.need(mail.id)
      if (isOpen(relay)) fail(tx, relay, 'TARGET_UNAVAILABLE', `Its worktree cannot be used: ${messageOf(fault)}`)
    })
  }
}

async function commitOf(context: Context, worktree: WorktreeRow, row: CommitRow): Promise<Partial<CommitRow>> {
  const { label, id, target } = context.ledger.relays.need(row.relayId)
  const [git, checkoutGit] = await Promise.all([openWorktree(worktree), openCheckout(worktree.checkout)])
  const title = context.sessions.titleOf(target)
  const head = await commitWorktree(worktree, git, `${label}\n\nSession: ${title}\nRelay: ${id}`)
  const outset = row.outset ?? { before: head, start: head, brought: [], conflicts: [] }
  // A task that was sent back stands for all the work that is still to be merged.
  const base = (row.revises && (await mergeBase(git, await tipOf(git, worktree.target), head))) || outset.start
  const files = base === head ? [] : await changedFiles(checkoutGit, base, head)
  const sum = (key: 'additions' | 'deletions'): number => files.reduce((total, file) => total + file[key], 0)
  const summary = {
    files: files.slice(0, LISTED_FILES).map(({ path, additions, deletions }) => ({ path, additions, deletions })),
    fileCount: files.length,
    additions: sum('additions'),
    deletions: sum('deletions'),
  }
  return { outset, head, base, summary: files.length > 0 ? summary : null }
}

/** On a full disk it throws, to be run again. Another failure is told to a person, and leaves the work in the folder for the next commit. */
export function commitTask(context: Context, worktree: WorktreeRow, relayId: string): Promise<void> {
  const { ledger, engine, mutex } = context
  return mutex.run(worktree.folder, async () => {
    const row = commitsOf(ledger).get(relayId)
    if (!row || (row.state !== 'working' && !row.due)) return
    const fields = await commitOf(context, worktree, row).catch(fault => {
      if (isStorageFault(fault)) throw fault
      const cause = `Its changes could not be committed, and are still in ${worktree.folder}. ${messageOf(fault)}`
      engine.run(tx => tellOfUnreviewed(tx, worktree, cause))
      return {}
    })
    engine.run(() => {
      const current = commitsOf(ledger).need(relayId)
      // A person may have decided on the earlier commit meanwhile. What came after it goes with the next task.
      const undecided = ['working', 'unchanged', 'open'].includes(current.state)
      commitsOf(ledger).update(current, { ...(undecided && fields), due: current.due && !row.due })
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
