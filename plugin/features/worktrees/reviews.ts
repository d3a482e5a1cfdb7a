// What a person does with a task's commit: read its diff, merge it, send it back or discard it.

import type {
  Diff,
  Discarded,
  MergeChanges,
  Merged,
  Obstacles,
  ReviewAnswer,
  SendBack,
} from '../../../lib/contract/changes.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Relay } from '../../../lib/contract/relays.ts'
import { discardedRef, restoreCommand } from '../../../lib/contract/restore.ts'
import { clip } from '../../../lib/contract/text.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { resultKeyOf } from '../../core/rules/outcome.ts'
import { launch } from '../../core/rules/send.ts'
import { isOpen } from '../../core/states.ts'
import type { Transaction } from '../../core/transaction.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { filesOf } from '../files/queries.ts'
import type { Context } from './context.ts'
import { changedFiles, patchOf } from './git/diff.ts'
import { type Merge, mergeWork, previewMerge, tryMerge } from './git/merge.ts'
import type { Git } from './git/run.ts'
import { openCheckout } from './git/worktree.ts'
import { addCommit, changesOf } from './rows.ts'
import type { CommitRow, WorktreeRow } from './tables.ts'
import { commitsOf, worktreesOf } from './tables.ts'
import { sendBackText } from './wording.ts'

/** Each takes the id of the relay whose work it is. */
export type Reviews = {
  diff(relayId: string): Promise<Diff>
  /** Merging twice is harmless, as is discarding twice. */
  merge(relayId: string, shown: MergeChanges): Promise<Merged>
  /** Gives the new relay. */
  sendBack(relayId: string, request: SendBack): Promise<Relay>
  discard(relayId: string): Promise<Discarded>
  /** One of those three, as the answer to the inbox item. */
  answer(relayId: string, answer: ReviewAnswer): Promise<unknown>
}

type Found = { row: CommitRow; relay: RelayRow; worktree: WorktreeRow; head: string; merge: Merge }

const NO_OBSTACLES: Obstacles = { conflicts: [], markers: [], uncommitted: [] }
const DECIDED = { merge: 'merged', 'send-back': 'sent-back', discard: 'discarded' } as const

function find({ ledger }: Context, relayId: string): Found {
  const relay = ledger.relays.get(relayId)
  if (!relay) {
    throw new HiveError(
      'NOT_FOUND',
      `There is no relay "${clip(relayId, LIMITS.titleChars)}". List the reviews in the inbox.`,
    )
  }
  const row = commitsOf(ledger).get(relayId)
  const changes = changesOf({ ledger }, row)
  if (!row || !changes) {
    const cause = isOpen(relay) ? 'has not ended yet' : row ? 'changed no file' : 'did not run in a worktree'
    throw new HiveError('NOT_FOUND', `Task ${relayId} ${cause}, so it has no changes to review.`)
  }
  const worktree = worktreesOf(ledger).need(row.folder)
  const { head, branch, into } = changes
  return { row, relay, worktree, head, merge: { checkout: worktree.checkout, into, work: { branch, commit: head } } }
}

function alreadyDecided({ row, head }: Found): HiveError {
  const hints = {
    merged: 'merged.',
    discarded: `discarded. To get it back: ${restoreCommand(head)}`,
    'sent-back': 'sent back. Review the task that it became.',
  }
  return new HiveError('ALREADY_ANSWERED', `This work was already ${hints[row.state as keyof typeof hints]}`)
}

function decide({ ledger, now }: Transaction, relayId: string, answer: ReviewAnswer): void {
  const row = commitsOf(ledger).need(relayId)
  const item = row.reviewId ? ledger.inbox.get(row.reviewId) : undefined
  if (item?.closedAt === null) ledger.inbox.close(item, 'answered', now, answer)
  commitsOf(ledger).update(row, { state: DECIDED[answer.decision] })
  // The review showed the reply. Only the result offers a failed task's retry, or a reply's files.
  const relay = ledger.relays.need(relayId)
  const isRead = relay.status.state === 'replied' && !filesOf(ledger, relayId).some(file => file.with === 'reply')
  const result = isRead ? ledger.inbox.openByKey(resultKeyOf(relay)) : undefined
  if (result) ledger.inbox.close(result, 'dismissed', now)
}

/** Stores what git has said of an open commit. Its base is the commit itself once it is merged, by whatever hand. */
function note({ ledger, engine }: Context, { row, head }: Found, base: string, blocking: string[]): void {
  engine.run(tx => {
    const current = commitsOf(ledger).get(row.relayId)
    if (current?.state !== 'open' || current.head !== head) return
    const conflicts = blocking.length > 0
    if (base === head) decide(tx, row.relayId, { decision: 'merge' })
    else if (base !== current.base || conflicts !== current.conflicts)
      commitsOf(ledger).update(current, { base, conflicts })
  })
}

/** Finds out which of these commits conflict or are merged by now. Where git cannot tell, their diffs say why. */
export function lookAgain(context: Context, rows: CommitRow[]): Promise<void> {
  const { ledger, engine, mutex } = context
  return mutex.run('looking', async () => {
    const gits = new Map<string, Promise<Git>>()
    for (const { relayId } of rows) {
      if (engine.signal.aborted || commitsOf(ledger).get(relayId)?.state !== 'open') continue
      const found = find(context, relayId)
      const { checkout } = found.worktree
      const git = gits.get(checkout.gitDir) ?? openCheckout(checkout)
      gits.set(checkout.gitDir, git)
      const trial = await git.then(opened => tryMerge(opened, found.merge)).catch(() => null)
      if (trial && !engine.signal.aborted) note(context, found, trial.base, [...trial.conflicts, ...trial.markers])
    }
  })
}

export function createReviews(context: Context): Reviews {
  const { ledger, engine, mutex, sessions, history, report } = context

  /** The row is read again once its turn has come. */
  async function inTurn<Result>(relayId: string, work: (found: Found, git: Git) => Promise<Result>): Promise<Result> {
    const { checkout } = find(context, relayId).worktree
    return mutex.run(checkout.commonDir, async () => {
      engine.signal.throwIfAborted()
      const git = await openCheckout(checkout)
      return work(find(context, relayId), git)
    })
  }

  const reviews: Reviews = {
    diff: relayId =>
      inTurn(relayId, async (found, git) => {
        // Where its branch is gone, the diff is still worth reading. A merge then says what is wrong.
        const preview = found.row.state === 'open' ? await previewMerge(git, found.merge).catch(unlessNoBranch) : null
        const obstacles = preview?.obstacles ?? NO_OBSTACLES
        if (preview) note(context, found, preview.base, [...obstacles.conflicts, ...obstacles.markers])
        const { head, worktree } = found
        const row = commitsOf(ledger).need(relayId)
        const base = row.base ?? worktree.start
        const [files, patch] = await Promise.all([changedFiles(git, base, head), patchOf(git, base, head)])
        const { branch, target: into, checkout } = worktree
        const state = row.state as Diff['state']
        return { branch, head, into, state, base, checkout: checkout.folder, ...patch, files, obstacles }
      }),

    merge: (relayId, { head: shown }) =>
      inTurn(relayId, async (found, git) => {
        const { row, relay, head, merge } = found
        if (shown && !head.startsWith(shown)) {
          throw new HiveError('OTHER_COMMIT', `The task's commit is ${head}, not ${shown}. Read its diff again.`)
        }
        if (row.state === 'discarded') throw alreadyDecided(found)
        const { commit, base } = await mergeWork(merge, `Merge ${merge.work.branch}: ${relay.label}`)
        const gained = new Set((await git(['rev-list', head, `^${base}`, '--'])).split('\n')).add(head)
        const unmerged = commitsOf(ledger).unmergedIn(merge.checkout.commonDir, merge.into)
        engine.run(tx => {
          if (base !== head) commitsOf(ledger).update(commitsOf(ledger).need(relayId), { base })
          for (const other of unmerged)
            if (gained.has(other.head ?? '')) decide(tx, other.relayId, { decision: 'merge' })
        })
        lookAgain(context, unmerged).catch(report)
        return { head, into: merge.into, commit }
      }),

    sendBack: (relayId, request) =>
      inTurn(relayId, async found => {
        const { row, relay, worktree } = found
        if (row.state !== 'open') throw alreadyDecided(found)
        await sessions.resolve(relay.target)
        const text = request.text?.trim() || undefined
        const task = { target: relay.target, text: sendBackText(relay.label, text) }
        const sent = engine.run(tx => {
          const [next] = launch(tx, [task], { mode: 'followup', expectReply: true }) as [RelayRow]
          addCommit(tx, next, worktree, relayId)
          decide(tx, relayId, { decision: 'send-back', text })
          return next
        })
        return history.relay(sent.id)
      }),

    discard: relayId =>
      inTurn(relayId, async (found, git) => {
        const { row, head } = found
        if (row.state === 'merged' || row.state === 'sent-back') throw alreadyDecided(found)
        await git(['update-ref', discardedRef(head), head])
        engine.run(tx => {
          // What was sent back to become this work goes with it.
          for (
            let at: CommitRow | undefined = row;
            at && at.state !== 'merged';
            at = commitsOf(ledger).get(at.revises ?? '')
          ) {
            decide(tx, at.relayId, { decision: 'discard' })
          }
        })
        return { head, restore: restoreCommand(head) }
      }),

    answer(relayId, { decision, head, text }) {
      if (decision === 'merge') return reviews.merge(relayId, { head })
      return decision === 'discard' ? reviews.discard(relayId) : reviews.sendBack(relayId, { text })
    },
  }
  return reviews
}

function unlessNoBranch(fault: unknown): null {
  if (fault instanceof HiveError && fault.code === 'MERGE_CONFLICT') return null
  throw fault
}
