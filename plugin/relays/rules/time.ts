// What happens because time passes: partial digests, deadlines, and jobs that never end.

import type { Ledger } from '../../ledger/ledger.ts'
import { stopWaitingFor } from './background.ts'
import { fail } from './ending.ts'
import { isOpen } from './states.ts'
import type { Step } from './step.ts'

export function tick(step: Step): void {
  const { ledger, config, now } = step
  for (const relay of ledger.relays.expired(now)) {
    if (!isOpen(relay)) continue
    fail(step, relay, 'EXPIRED', `It had no outcome within ${config.relayDeadlineMs} ms (relayDeadlineMs).`)
  }
  for (const work of ledger.work.stalled(now)) stopWaitingFor(step, work)
  for (const batch of ledger.batches.due(now)) step.stale.batches.add(batch.id)
}

/** Infinity where nothing is due. */
export const nextTick = ({ relays, work, batches }: Ledger): number =>
  Math.min(...[relays.nextDeadline(), work.nextStall(), batches.nextDue()].filter(at => at !== undefined))
