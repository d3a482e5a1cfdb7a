// The rules over this feature's rows: what a move, a merge or a drop means for each task, and the branch's one review.

import type { ReviewAnswer, ReviewDetail } from '../../../lib/contract/changes.ts'
import { clip } from '../../../lib/contract/text.ts'
import { HIVE, USER } from '../../../lib/contract/vocabulary.ts'
import { acceptClaim, cancel, isOpen, type Transaction } from '../../core/public.ts'
import { PlanTable, PlanTaskTable } from '../plans/tables.ts'
import { criteriaOf } from '../verify/tables.ts'
import { commitsOf } from '../worktrees/tables.ts'
import type { Activity, Context } from './context.ts'
import { type BranchRow, branchesOf, failedCheckOn, landingsOf, type Move, NO_SIZE, type Placed } from './tables.ts'
import { reviewExcerpt } from './wording.ts'

const EXCERPT_CHARS = 4000

/** The scheduler's key for tasks that wait until the commits that they replace are off the branch. */
export const replacingKey = (plan: string): string => `replacing:${plan}`

function announcePlan({ ledger }: Transaction, plan: string): void {
  const row = ledger.table(PlanTable).get(plan)
  if (row) ledger.table(PlanTable).announce(row)
}

export function showActivity({ engine, activityOf }: Context, plan: string, change: Partial<Activity>): void {
  const activity = activityOf(plan)
  if (Object.entries(change).every(([key, value]) => activity[key as keyof Activity] === value)) return
  Object.assign(activity, change)
  if (!engine.signal.aborted) engine.run(tx => announcePlan(tx, plan))
}

export function closeReview({ ledger, now }: Transaction, plan: string, answer?: ReviewAnswer): void {
  const item = ledger.inbox.get(branchesOf(ledger).need(plan).reviewId ?? '')
  if (item?.closedAt === null) ledger.inbox.close(item, answer ? 'answered' : 'withdrawn', now, answer)
}

/** Raises, updates or withdraws the branch's inbox item. It is open while the branch is, and no task of its plan is. */
export function showReview(tx: Transaction, key: string): void {
  const { ledger, now } = tx
  const [branch, plan, landings] = [branchesOf(ledger).get(key), ledger.table(PlanTable).get(key), landingsOf(ledger)]
  announcePlan(tx, key)
  if (!branch || !plan) return
  if (landings.anyOpen(key)) {
    closeReview(tx, key)
    return
  }
  const earlier = ledger.inbox.get(branch.reviewId ?? '')
  const item = earlier?.kind === 'review' ? earlier : undefined
  const { name, base, head, state, size, conflicts, checkout, lastMerge } = branch
  if (state !== 'open') {
    if (item) ledger.inbox.update(item, { detail: { ...item.detail, state, into: lastMerge?.into ?? base } })
    return
  }
  const tasks = ledger.table(PlanTaskTable).shown(key)
  const failed = tasks.filter(task => task.state !== 'replied' && landings.get(task.relayId)?.state !== 'dropped')
  const landed = landings.onBranch(key)
  const counts = { name: plan.name, landed: landed.length, failed: failed.length }
  const figures = { ...size, conflicts, checkout: checkout.folder, failed: false, plan: counts }
  const detail: ReviewDetail = { branch: name, head, into: base, state, ...figures }
  const outdated = landed.filter(row => !tasks.some(task => task.relayId === row.relayId)).map(row => row.task)
  const broken = landed.filter(row => failedCheckOn(head, row)).map(row => row.task)
  const named = { failed: failed.map(task => task.id), broken, outdated }
  const excerpt = clip(reviewExcerpt(landed.length, named), EXCERPT_CHARS)
  if (item?.closedAt === null) ledger.inbox.update(item, { detail, excerpt })
  else {
    const about = { sessionId: HIVE, chainId: plan.chainId, title: plan.name, excerpt }
    const { id: reviewId } = ledger.inbox.raise({ kind: 'review', ...about, detail, createdAt: now })
    branchesOf(ledger).update(branch, { reviewId })
  }
}

export function updateBranch(tx: Transaction, plan: string, fields: Partial<BranchRow>): void {
  branchesOf(tx.ledger).update(branchesOf(tx.ledger).need(plan), fields)
  showReview(tx, plan)
}

/** From here on, a task's diff is its commit on the branch. */
function recordPlace(context: Context, tx: Transaction, into: string, { relayId, parent, commit }: Placed): void {
  const landings = landingsOf(tx.ledger)
  const row = landings.need(relayId)
  if (commit === parent) {
    landings.update(row, { state: 'unchanged', commitId: null })
    const change = { base: commit, head: commit, summary: null, merged: null }
    context.worktrees.changes.update(tx, relayId, { ...change, state: 'unchanged' })
    return
  }
  landings.update(row, { state: row.state === 'replacing' ? row.state : 'landed', commitId: commit })
  const change = { base: parent, head: commit, merged: { into, commit, at: 0 } }
  context.worktrees.changes.update(tx, relayId, { ...change, state: 'landed' })
}

export function recordRemoval(context: Context, tx: Transaction, removal: NonNullable<Move['removed']>[number]): void {
  const { ledger } = tx
  const { relayId, ...fields } = removal
  const relay = ledger.relays.get(relayId)
  if (!relay) return
  landingsOf(ledger).update(landingsOf(ledger).need(relayId), { ...fields, commitId: null })
  if (isOpen(relay)) cancel(tx, relay, USER, 'A person dropped it, or a task before it, from its plan.')
  if (commitsOf(ledger).get(relayId)?.state === 'landed')
    context.worktrees.changes.update(tx, relayId, { state: 'discarded', merged: null })
  else context.worktrees.changes.giveUp(relayId)
}

export function recordMove(context: Context, tx: Transaction, plan: string, move: Move): void {
  const { to, fields, placed = [], claims = [], removed = [] } = move
  const { name } = branchesOf(tx.ledger).need(plan)
  for (const place of placed) recordPlace(context, tx, name, place)
  for (const claim of claims) {
    const landings = landingsOf(tx.ledger)
    if (criteriaOf(tx.ledger).get(claim.relayId)?.own.check)
      landings.update(landings.need(claim.relayId), { checkedAt: to })
    acceptClaim(tx, claim)
  }
  for (const removal of removed) recordRemoval(context, tx, removal)
  if (fields.state === 'discarded') {
    for (const { relayId } of landingsOf(tx.ledger).inState(plan, 'pending')) context.worktrees.changes.giveUp(relayId)
    closeReview(tx, plan, { decision: 'discard' })
  }
  const row = branchesOf(tx.ledger).need(plan)
  branchesOf(tx.ledger).update(row, { ...fields, head: to, passed: to, conflicts: false, move: null })
  // A branch that is made for a run has no tasks yet, and nothing to review.
  if (fields.state !== 'open') showReview(tx, plan)
  tx.emit({ type: 'wake', key: replacingKey(plan) })
}

/** Gives the tasks that it merged. While some of the plan's are open, the branch goes on for them. */
export function recordMerge(context: Context, tx: Transaction, plan: string, into: string, commit: string): string[] {
  const landings = landingsOf(tx.ledger)
  const { start, head } = branchesOf(tx.ledger).need(plan)
  const rows = landings.onBranch(plan)
  for (const row of rows) {
    landings.update(row, { state: 'merged' })
    context.worktrees.changes.update(tx, row.relayId, { state: 'merged', merged: { into, commit, at: 0 } })
  }
  closeReview(tx, plan, { decision: 'merge' })
  const state = landings.anyOpen(plan) ? 'open' : 'merged'
  updateBranch(tx, plan, { state, start: head, size: NO_SIZE, conflicts: false, lastMerge: { into, commit, start } })
  tx.emit({ type: 'wake', key: replacingKey(plan) })
  return rows.map(row => row.relayId)
}
