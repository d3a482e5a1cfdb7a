// The outcomes of one turn's requests reach their sender together.

import type { BatchRow, MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { digestText } from '../wording.ts'
import { post } from './mailbox.ts'
import type { Step } from './step.ts'

const FAILURE_WINDOW_MS = 10_000

function dueTimeOf({ ledger, now }: Step, batch: BatchRow): number | null {
  const { stillOut, oldestUnreadAt, oldestFailureAt } = ledger.relays.digestState(batch.id)
  if (oldestUnreadAt === null) return null
  if (!stillOut || batch.gather === 'each') return now
  if (batch.gather === 'all') return null
  return Math.min(oldestUnreadAt + batch.windowMs, (oldestFailureAt ?? Number.POSITIVE_INFINITY) + FAILURE_WINDOW_MS)
}

/** Keeps a digest in the mailbox exactly while one is due. A further send or a retry can make it not due again. */
export function reviewBatch(step: Step, batchId: string): void {
  const { ledger, now } = step
  const batch = ledger.batches.need(batchId)
  const dueTime = dueTimeOf(step, batch)
  const isDue = dueTime !== null && dueTime <= now
  const digest = ledger.mail.unwordedDigest(batch)
  if (isDue && !digest) {
    post(step, { sessionId: batch.reader, kind: 'digest', chainId: batch.chainId, causeId: batch.causeId, batchId })
  } else if (!isDue && digest) {
    ledger.mail.remove(digest)
    step.stale.chains.add(batch.chainId)
    if (batch.causeId) step.stale.requests.add(batch.causeId)
  }
  const dueAt = isDue ? null : dueTime
  if (dueAt === batch.dueAt) return
  ledger.batches.update(batch, { dueAt })
  if (dueAt !== null) step.emit({ type: 'tick-at', at: dueAt })
}

/** Words a digest as it is handed over, so that it holds all that has ended by then. */
export function wordDigest({ ledger, titleOf }: Step, mail: MailRow): string {
  const batch = ledger.batches.need(mail.batchId as string)
  const stillOut = ledger.relays.inDigest(batch.id, 'awaited')
  const outcomes = ledger.relays.inDigest(batch.id, 'unread').map(relay => {
    ledger.relays.update(relay, { outcome: 'mailed', outcomeMailId: mail.id })
    return { relay, reply: ledger.relays.texts(relay).reply }
  })
  if (stillOut.length > 0 && batch.gather === 'auto') ledger.batches.update(batch, { windowMs: batch.windowMs * 2 })
  return digestText(outcomes, stillOut, titleOf)
}

export const outcomesIn = ({ ledger }: Step, mail: MailRow): RelayRow[] =>
  mail.kind === 'digest' && mail.batchId
    ? ledger.relays.inDigest(mail.batchId, 'mailed').filter(relay => relay.outcomeMailId === mail.id)
    : []

export function markOutcomesRead(step: Step, mail: MailRow): void {
  for (const relay of outcomesIn(step, mail)) step.ledger.relays.update(relay, { outcome: null, outcomeMailId: null })
}

/** For a digest that will never be read: its outcomes go in the next one. */
export function returnOutcomes(step: Step, mail: MailRow): void {
  for (const relay of outcomesIn(step, mail)) {
    step.ledger.relays.update(relay, { outcome: 'unread', outcomeMailId: null })
    step.stale.batches.add(relay.batchId)
  }
  step.ledger.mail.remove(mail)
}
