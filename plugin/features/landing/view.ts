// A plan's branch, and where each task is on its way there, as the API shows them.

import type { LandingState, PlanBranch, TaskLanding } from '../../../lib/contract/landing.ts'
import { claimOf, isOpen } from '../../core/public.ts'
import { commitsOf } from '../worktrees/tables.ts'
import type { Context } from './context.ts'
import { dueForRecheck } from './recheck.ts'
import { branchesOf, failedCheckOn, type LandingRow, landingsOf, NO_SIZE } from './tables.ts'

export function branchView(context: Context, plan: string): PlanBranch | null {
  const { ledger } = context
  const row = branchesOf(ledger).get(plan)
  if (!row) return null
  const { name, head, base, checkout, state, reviewId } = row
  const { checkId, checkedOutAt } = context.activityOf(plan)
  const busy = context.activityOf(plan).busy ?? (dueForRecheck(context, row).length > 0 ? 'recheck' : null)
  const isWithdrawn = state === 'open' && ledger.inbox.get(reviewId ?? '')?.closedAt !== null
  const review = { state, reviewId: isWithdrawn ? null : reviewId }
  return { name, head, base, checkout: checkout.folder, ...review, checkedOutAt, busy, checkId }
}

function stateOf({ ledger, activityOf }: Context, { relayId, plan, state }: LandingRow): LandingState {
  if (state === 'replacing') return 'landed'
  if (state === 'replaced') return 'dropped'
  if (state !== 'pending') return state
  if (!isOpen(ledger.relays.need(relayId))) return 'failed'
  if (claimOf(ledger, relayId)?.verifier !== 'landing') return 'pending'
  return activityOf(plan).batch?.relayIds.includes(relayId) ? 'checking' : 'queued'
}

export function landingView(context: Context, relayId: string): TaskLanding | undefined {
  const row = landingsOf(context.ledger).get(relayId)
  if (!row || (row.subfolder === null && row.state !== 'dropped')) return undefined
  const { fileCount, additions, deletions } = commitsOf(context.ledger).get(relayId)?.summary ?? NO_SIZE
  const failedCheckId = row.state === 'landed' && failedCheckOn(branchesOf(context.ledger).get(row.plan)?.head, row)
  const broken = failedCheckId ? { failedCheckId } : {}
  return { state: stateOf(context, row), commit: row.commitId, fileCount, additions, deletions, ...broken }
}
