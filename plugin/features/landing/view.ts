// A plan's branch, and where each task is on its way there, as the API shows them.

import type { LandingState, PlanBranch, TaskLanding } from '../../../lib/contract/landing.ts'
import { claimOf, isOpen } from '../../core/public.ts'
import { commitsOf } from '../worktrees/tables.ts'
import type { Context } from './context.ts'
import { branchesOf, type LandingRow, landingsOf, NO_SIZE } from './tables.ts'

export function branchView({ ledger, activityOf }: Context, plan: string): PlanBranch | null {
  const row = branchesOf(ledger).get(plan)
  if (!row) return null
  const { name, head, base, checkout, state, reviewId } = row
  const { busy, checkId, checkedOutAt } = activityOf(plan)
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
  return { state: stateOf(context, row), commit: row.commitId, fileCount, additions, deletions }
}
