// A landing runs only its own batch's task checks, so a later task can break an earlier one's. Once no task is open,
// those checks run again on the tip. The result moves nothing: it is for the person who decides on the merge.

import { isShutdown, isStorageFault } from '../../core/public.ts'
import { runsOf } from '../verify/tables.ts'
import { isPresent } from '../worktrees/git/repository.ts'
import { failingOwnChecks } from './checks.ts'
import type { Context } from './context.ts'
import { showActivity, showReview } from './rows.ts'
import { type BranchRow, type LandingRow, landingsOf } from './tables.ts'

export function dueForRecheck({ ledger }: Context, { plan, head, state, move }: BranchRow): LandingRow[] {
  const landings = landingsOf(ledger)
  return state !== 'open' || move || landings.anyOpen(plan) ? [] : landings.checkedBefore(plan, head)
}

/** Hold `checking` for it. A merge, a drop or a new run stops it, and it begins again if it is still due then. */
export async function recheckTip(context: Context, branch: BranchRow): Promise<void> {
  const { engine, ledger, jobs, activityOf } = context
  const { plan, head, checkout } = branch
  const relayIds = dueForRecheck(context, branch).map(({ relayId }) => relayId)
  if (relayIds.length === 0 || activityOf(plan).decisions > 0 || !isPresent(checkout)) return

  const stop = new AbortController()
  const signal = AbortSignal.any([stop.signal, jobs.closing])
  showActivity(context, plan, { busy: 'recheck', checkId: null, stopRecheck: stop })
  try {
    const failing = await failingOwnChecks(context, { branch, relayIds: [], signal }, relayIds).catch(fault => {
      if (signal.aborted || isShutdown(fault) || isStorageFault(fault) || !isPresent(checkout)) throw fault
      engine.fault(fault)
    })
    await jobs.store(tx => {
      const landings = landingsOf(ledger)
      for (const relayId of relayIds) {
        const failedCheckId = failing?.get(relayId) ?? null
        // After an internal error nothing is known, and another try would meet the same one.
        landings.update(landings.need(relayId), failing ? { checkedAt: head, failedCheckId } : { checkedAt: null })
        if (failedCheckId) runsOf(ledger).link(failedCheckId, relayId, null)
      }
      showReview(tx, plan)
    })
  } catch (fault) {
    if (!stop.signal.aborted && isPresent(checkout)) throw fault
  } finally {
    showActivity(context, plan, { busy: null, stopRecheck: null })
  }
}
