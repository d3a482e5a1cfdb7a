// The rules over this feature's rows: when a task's commit becomes a review, and how both are shown.

import type { Changes, ReviewDetail } from '../../../lib/contract/changes.ts'
import { clip } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { announceTask } from '../../core/public.ts'
import { isOpen } from '../../core/states.ts'
import type { Snapshot, Transaction } from '../../core/transaction.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { CommitRow, WorktreeRow } from './tables.ts'
import { commitsOf, worktreesOf } from './tables.ts'

const EXCERPT_CHARS = 4000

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
    outset: null,
    head: null,
    base: null,
    summary: null,
    conflicts: false,
    reviewId: null,
  })
}

export function changesOf({ ledger }: Pick<Snapshot, 'ledger'>, row: CommitRow | undefined): Changes | undefined {
  if (!row?.summary || !row.head || row.state === 'working' || row.state === 'unchanged') return undefined
  const { branch, target } = worktreesOf(ledger).need(row.folder)
  return { branch, head: row.head, into: target, state: row.state, reviewId: row.reviewId, ...row.summary }
}

/** A reply waits for its commit. Any other ending can come in mid-turn, and calls for one more. */
export function endTask({ ledger }: Transaction, relay: RelayRow, row: CommitRow): void {
  if (row.state !== 'working') return
  commitsOf(ledger).update(row, { state: row.summary ? 'open' : 'unchanged', due: relay.status.state !== 'replied' })
}

/** Keeps a commit's state and its inbox item in step with its row. */
export function reviewCommit(tx: Transaction, row: CommitRow): void {
  const { ledger, now } = tx
  if (row.state === (row.summary ? 'unchanged' : 'open')) {
    commitsOf(ledger).update(row, { state: row.summary ? 'open' : 'unchanged' })
    return
  }
  const relay = ledger.relays.need(row.relayId)
  if (isOpen(relay)) return
  announceTask(tx, relay.id)
  const changes = changesOf(tx, row)
  const item = row.reviewId ? ledger.inbox.get(row.reviewId) : undefined
  if (item?.closedAt === null && row.state !== 'open') ledger.inbox.close(item, 'withdrawn', now)
  if (!changes) return
  const { files: _files, reviewId: _reviewId, ...figures } = changes
  const detail: ReviewDetail = { ...figures, failed: relay.status.state !== 'replied', conflicts: row.conflicts }
  if (item) {
    if (JSON.stringify(item.detail) !== JSON.stringify(detail)) ledger.inbox.update(item, { detail } as typeof item)
  } else if (row.state === 'open' && (relay.sender === USER || ledger.chains.need(row.chainId).endedAt !== null)) {
    const { id: relayId, target: sessionId, chainId, label: title } = relay
    const excerpt = clip(ledger.relays.texts(relay).reply ?? '', EXCERPT_CHARS)
    const review = { kind: 'review' as const, sessionId, relayId, chainId, title, excerpt, detail, createdAt: now }
    commitsOf(ledger).update(row, { reviewId: ledger.inbox.raise(review).id })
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
