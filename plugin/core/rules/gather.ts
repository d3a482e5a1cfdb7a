// How a sender hears its outcomes: together in a digest, or as the result of a call that blocks.

import type { GatherMode } from '../../../lib/contract/vocabulary.ts'
import type { BatchRow, MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Purpose } from '../../ledger/turns.ts'
import { isOpenRequest } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import type { WaitResult } from '../types.ts'
import { digestText } from '../wording.ts'

const FAILURE_WINDOW_MS = 10_000

/** Makes the batch with this id, unless it exists. */
export function openBatch(
  { ledger, config }: Transaction,
  id: string,
  reader: Purpose & { sessionId: string },
  gather: GatherMode,
): string {
  if (!ledger.batches.get(id)) {
    const purpose = { reader: reader.sessionId, chainId: reader.chainId as string, relayId: reader.relayId }
    ledger.batches.add({ id, ...purpose, gather, windowMs: config.gatherWindowMs, dueAt: null })
  }
  return id
}

function dueTimeOf({ ledger, now }: Snapshot, batch: BatchRow): number | null {
  const { stillOut, oldestUnreadAt, oldestFailureAt } = ledger.relays.digestState(batch.id)
  if (oldestUnreadAt === null) return null
  if (!stillOut || batch.gather === 'each') return now
  if (batch.gather === 'all') return null
  return Math.min(oldestUnreadAt + batch.windowMs, (oldestFailureAt ?? Number.POSITIVE_INFINITY) + FAILURE_WINDOW_MS)
}

/** Keeps a digest in the mail exactly while one is due. A further send or a retry can make it not due again. */
export function reviewBatch(tx: Transaction, batchId: string): void {
  const { ledger, now } = tx
  const batch = ledger.batches.get(batchId)
  if (!batch) return
  const dueTime = dueTimeOf(tx, batch)
  const isDue = dueTime !== null && dueTime <= now
  const digest = ledger.mail.unwordedDigest(batch)
  if (isDue && !digest) {
    ledger.mail.post({
      sessionId: batch.reader,
      kind: 'digest',
      chainId: batch.chainId,
      relayId: batch.relayId,
      batchId,
    })
  } else if (!isDue && digest) ledger.mail.remove(digest)
  const dueAt = isDue ? null : dueTime
  if (dueAt !== batch.dueAt) ledger.batches.update(batch, { dueAt })
}

/** Words a digest as it is offered, so that it holds all that has ended by then. */
export function wordDigest(tx: Transaction, mail: MailRow): string {
  const { ledger, titleOf, features } = tx
  const batch = ledger.batches.need(mail.batchId as string)
  const stillOut = ledger.relays.inDigest(batch.id, 'awaited')
  const outcomes = ledger.relays.inDigest(batch.id, 'unread').map(relay => {
    ledger.relays.update(relay, { delivery: { kind: 'mailed', mailId: mail.id } })
    const notes = features.flatMap(feature => feature.outcomeNote?.(tx, relay) ?? [])
    return { relay, reply: ledger.relays.texts(relay).reply, notes }
  })
  if (stillOut.length > 0 && batch.gather === 'auto') ledger.batches.update(batch, { windowMs: batch.windowMs * 2 })
  return digestText({ outcomes, stillOut, stopped: ledger.chains.need(batch.chainId).stopped }, titleOf)
}

export const outcomesIn = ({ ledger }: Snapshot, mail: MailRow): RelayRow[] =>
  mail.kind === 'digest' && mail.batchId
    ? ledger.relays
        .inDigest(mail.batchId, 'mailed')
        .filter(({ delivery }) => 'mailId' in delivery && delivery.mailId === mail.id)
    : []

export function markHeard({ ledger }: Transaction, relays: RelayRow[]): void {
  for (const relay of relays)
    if (relay.delivery.kind !== 'nothing') ledger.relays.update(relay, { delivery: { kind: 'nothing' } })
}

/** For mail that was to travel as a tool result, which the session never got. Outcomes go in the next digest. */
export function mailInstead(tx: Transaction, mail: MailRow): void {
  const { ledger } = tx
  if (mail.kind !== 'digest') {
    ledger.mail.requeue(mail)
    return
  }
  for (const relay of outcomesIn(tx, mail)) ledger.relays.update(relay, { delivery: { kind: 'unread' } })
  ledger.mail.remove(mail)
}

/** Giving up a blocking wait changes how the outcome arrives, and nothing else. */
export function giveUpWait(tx: Transaction, request: RelayRow, result: Exclude<WaitResult, 'ended'>): void {
  const { id, sender, callId } = request
  tx.ledger.relays.update(request, { delivery: { kind: 'awaited' }, late: result !== 'preempted' })
  tx.emit({ type: 'wait-over', sessionId: sender, callId: callId as string, relayId: id, result })
}

/** The sessions through which `blocked` waits for `blocker`, both included. Null where it does not. */
export function waitPath({ ledger }: Snapshot, blocked: string, blocker: string): string[] | null {
  const seen = new Set<string>()
  const follow = (requests: RelayRow[]): string[] | null => {
    for (const request of requests) {
      if (seen.has(request.id)) continue
      seen.add(request.id)
      if (request.target === blocker) return [blocker]
      const children = ledger.relays.childrenOf(request.id).filter(isOpenRequest)
      const rest = follow([...ledger.relays.waitedOnBy(request.target), ...children])
      if (rest) return [request.target, ...rest]
    }
    return null
  }
  const path = follow(ledger.relays.waitedOnBy(blocked))
  return path && [blocked, ...path]
}
