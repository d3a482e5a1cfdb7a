// A spent quota fails every turn alike, so a run of such failures pauses dispatch before the queues are burnt.

import { USER } from '../../../lib/contract/vocabulary.ts'
import type { QuotaFailureRow } from '../../ledger/guards.ts'
import { newId } from '../../ledger/ids.ts'
import { cancel } from './ending.ts'
import { holdFor } from './holds.ts'
import { isWanted, retry } from './launching.ts'
import { QUOTA_HOLD, requeue } from './mailbox.ts'
import { isOpen } from './states.ts'
import type { Step } from './step.ts'

const FAILURES_IN_A_ROW = 3

export function noteQuotaFailure(
  step: Step,
  sessionId: string,
  cause: string,
  lost: Omit<QuotaFailureRow, 'id'>,
): void {
  const { quotaFailures } = step.ledger
  quotaFailures.add({ id: newId('f'), ...lost })
  if (quotaFailures.all().length < FAILURES_IN_A_ROW) return
  const hold = holdFor(step, QUOTA_HOLD, { sessionId, excerpt: cause, detail: { reason: 'quota', cause } })
  step.ledger.inbox.announce(hold)
}

function takeFailures({ ledger }: Step): QuotaFailureRow[] {
  const failures = ledger.quotaFailures.all()
  for (const failure of failures) ledger.quotaFailures.remove(failure)
  return failures
}

/** A turn got through, so the run is broken. Under a hold the failures stay, for Retry all. */
export function noteModelWorks(step: Step): void {
  if (!step.ledger.inbox.openByKey(QUOTA_HOLD)) takeFailures(step)
}

export function retryAll(step: Step): void {
  const { mail, relays } = step.ledger
  for (const { relayId, mailId } of takeFailures(step)) {
    const relay = relayId ? relays.get(relayId) : undefined
    if (relay && !relay.retriedAs && isWanted(step, relay)) retry(step, relay, {})
    const kept = mailId ? mail.get(mailId) : undefined
    if (kept?.state === 'kept') requeue(step, kept)
  }
}

export function cancelAll(step: Step): void {
  takeFailures(step)
  for (const relay of step.ledger.relays.open()) {
    if (isOpen(relay)) cancel(step, relay, USER, "The model's quota or key failed, and a person stopped all work.")
  }
}
