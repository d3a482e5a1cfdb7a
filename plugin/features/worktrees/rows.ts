// The rules over this feature's rows: when a task's change becomes a review, and how both are shown.

import type { Changes, ReviewAnswer, ReviewDetail } from '../../../lib/contract/changes.ts'
import { clip } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { announceTask, isOpen, resultKeyOf, type Snapshot, type Transaction } from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { filesOf } from '../files/queries.ts'
import type { Context } from './context.ts'
import { type CommitRow, commitsOf, landsOnBranch, type MergeRecord, type WorktreeRow, worktreesOf } from './tables.ts'

const EXCERPT_CHARS = 4000
const LISTED_IGNORED = 100
const NO_FILES = { files: [], fileCount: 0, additions: 0, deletions: 0 }
const DECIDED = { merge: 'merged', 'send-back': 'sent-back', discard: 'discarded' } as const

export function addCommit(
  { ledger }: Transaction,
  relay: RelayRow,
  { folder }: WorktreeRow,
  revises?: string,
): CommitRow {
  return commitsOf(ledger).add({
    relayId: relay.id,
    chainId: relay.chainId,
    sessionId: relay.target,
    folder,
    state: 'working',
    due: false,
    revises: revises ?? null,
    start: null,
    ignored: null,
    merged: null,
    head: null,
    base: null,
    summary: null,
    conflicts: false,
    reviewId: null,
  })
}

export function changesOf({ ledger }: Pick<Snapshot, 'ledger'>, row: CommitRow | undefined): Changes | undefined {
  if (!row?.head || row.state === 'working' || !(row.summary || row.ignored?.length)) return undefined
  const { branch, target } = worktreesOf(ledger).need(row.folder)
  const { head, state, reviewId, merged, summary } = row
  const ignored = row.ignored?.slice(0, LISTED_IGNORED) ?? []
  return { branch, head, into: merged?.into ?? target, state, reviewId, ignored, ...(summary ?? NO_FILES) }
}

/** Every change to a row goes through this, which keeps its state, its review and its worktree in step. */
export function updateCommit(context: Context, tx: Transaction, row: CommitRow, fields: Partial<CommitRow>): void {
  const next = { ...row, ...fields }
  const state = next.state === 'open' || next.state === 'unchanged' ? (next.summary ? 'open' : 'unchanged') : next.state
  const isNews = state !== row.state || next.head !== row.head
  const mayFreeWorktree = state !== 'working' && (state !== row.state || next.due !== row.due)
  commitsOf(tx.ledger).update(row, { ...fields, state })
  showReview(tx, row)
  if (mayFreeWorktree) context.settle(worktreesOf(tx.ledger).need(row.folder))
  if (isNews && state === 'open') context.recheck(row.relayId)
}

/** A reply waits for its commit. Any other ending can come in mid-turn, and calls for one more. */
export function endTask(context: Context, tx: Transaction, relay: RelayRow): void {
  const row = commitsOf(tx.ledger).get(relay.id)
  if (row?.state !== 'working') return
  updateCommit(context, tx, row, { state: 'open', due: row.due || relay.status.state !== 'replied' })
}

export function closeReview(
  { ledger, now }: Transaction,
  { reviewId }: CommitRow,
  how: 'answered' | 'withdrawn' | 'superseded',
  answer?: ReviewAnswer,
): void {
  const item = reviewId ? ledger.inbox.get(reviewId) : undefined
  if (item?.closedAt === null) ledger.inbox.close(item, how, now, answer)
}

/** Raises, updates or withdraws a change's inbox item. */
export function showReview(tx: Transaction, row: CommitRow): void {
  const { ledger, now } = tx
  const relay = ledger.relays.need(row.relayId)
  if (isOpen(relay)) return
  announceTask(tx, relay.id)
  if (row.state !== 'open') closeReview(tx, row, 'withdrawn')
  const changes = row.summary && changesOf(tx, row)
  if (!changes || landsOnBranch(ledger, row.relayId)) return
  const { files: _files, ignored: _ignored, reviewId, ...figures } = changes
  const detail: ReviewDetail = { ...figures, failed: relay.status.state !== 'replied', conflicts: row.conflicts }
  const item = reviewId ? ledger.inbox.get(reviewId) : undefined
  if (item) {
    if (JSON.stringify(item.detail) !== JSON.stringify(detail)) ledger.inbox.update(item, { detail } as typeof item)
  } else if (row.state === 'open' && (relay.sender === USER || ledger.chains.need(row.chainId).endedAt !== null)) {
    const { id: relayId, target: sessionId, chainId, label: title } = relay
    const excerpt = clip(ledger.relays.texts(relay).reply ?? '', EXCERPT_CHARS)
    const review = { kind: 'review' as const, sessionId, relayId, chainId, title, excerpt, detail, createdAt: now }
    commitsOf(ledger).update(row, { reviewId: ledger.inbox.raise(review).id })
  }
}

/** The task, and those that were sent back or retried to become it. */
export function withRevised(tx: Pick<Snapshot, 'ledger'>, row: CommitRow): CommitRow[] {
  const earlier = commitsOf(tx.ledger).get(row.revises ?? '')
  return earlier?.state === 'sent-back' ? [row, ...withRevised(tx, earlier)] : [row]
}

/** Records a decision, which also holds for what the task reworked. */
export function decide(
  context: Context,
  tx: Transaction,
  relayId: string,
  answer: ReviewAnswer,
  merged?: Omit<MergeRecord, 'at'>,
): void {
  const { ledger, now } = tx
  for (const row of withRevised(tx, commitsOf(ledger).need(relayId))) {
    closeReview(tx, row, 'answered', answer)
    const record = merged && row.relayId === relayId ? { ...merged, at: now } : null
    updateCommit(context, tx, row, { state: DECIDED[answer.decision], merged: record, conflicts: false })
    // The review showed the reply. Only the result offers a failed task's retry, or a reply's files.
    const relay = ledger.relays.need(row.relayId)
    const isRead = relay.status.state === 'replied' && !filesOf(ledger, relay.id).some(file => file.with === 'reply')
    const result = isRead ? ledger.inbox.openByKey(resultKeyOf(relay)) : undefined
    if (result) ledger.inbox.close(result, 'dismissed', now)
  }
}

export function tellOfUnreviewed(
  { ledger, now }: Transaction,
  { sessionId, folder }: WorktreeRow,
  cause: string,
): void {
  const key = `unreviewed:${folder}`
  if (!sessionId || ledger.inbox.openByKey(key)) return
  const title = 'Its worktree holds work that no review shows'
  ledger.inbox.raise({
    kind: 'attention',
    key,
    sessionId,
    title,
    detail: { reason: 'unreviewed', cause },
    createdAt: now,
  })
}
