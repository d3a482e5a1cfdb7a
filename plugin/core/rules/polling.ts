// For a kind of agent whose participants ask for their mail, cannot be interrupted, and may owe several replies at once.

import { type MailRow, RANK } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { isOpen } from '../states.ts'
import type { Transaction } from '../transaction.ts'
import { voidNote } from '../wording.ts'
import { cancelOwn } from './control.ts'
import { dropKept } from './deliver.ts'
import { fail } from './outcome.ts'

/** Queues a reminder among the digests and answers, which it would otherwise go before. */
export function deferReminder({ ledger }: Transaction, reminder: MailRow): void {
  ledger.mail.update(reminder, { rank: RANK.awaited })
}

export function dropReminders({ ledger }: Transaction, relayId: string): void {
  for (const mail of ledger.mail.workingFor(relayId)) if (mail.kind === 'resume') ledger.mail.revoke(mail)
}

/** Puts mail that was offered and not taken back in the queue. The caller then revokes the letter. */
export function requeueMail({ ledger }: Transaction, mail: MailRow): void {
  ledger.mail.requeue(mail)
}

/** The void requests that a participant took and has not heard of, with the words for it. They now count as told. */
export function takeVoidNotice(
  { ledger }: Transaction,
  sessionId: string,
): { requests: RelayRow[]; text: string } | undefined {
  const requests = ledger.relays.voidAndUnnotified(sessionId)
  for (const relay of requests) ledger.relays.update(relay, { validity: 'void' })
  return requests.length > 0 ? { requests, text: voidNote(requests, '') } : undefined
}

/** Posts that notice, if there is one, ahead of all other mail. */
export function mailVoidNotice(tx: Transaction, sessionId: string): void {
  const body = takeVoidNotice(tx, sessionId)?.text
  if (body) tx.ledger.mail.post({ sessionId, kind: 'answer', chainId: null, relayId: null, body, rank: RANK.resume })
}

/** For a participant that leaves for good: fails what it owes, cancels what it asked for, and drops its pages and mail. */
export function removeParticipant(tx: Transaction, id: string, cause: string): void {
  const { ledger, now } = tx
  for (const relay of ledger.relays.openTo(id)) if (isOpen(relay)) fail(tx, relay, 'TARGET_UNAVAILABLE', cause)
  for (const relay of ledger.relays.openFrom(id)) if (isOpen(relay) && relay.kind !== 'notice') cancelOwn(tx, relay)
  for (const ask of ledger.inbox.asksWith('sessionId', id)) {
    if (ask.kind === 'page') ledger.inbox.close(ledger.inbox.need(ask.id), 'withdrawn', now)
  }
  for (const mail of [...ledger.mail.inState(id, 'pending'), ...ledger.mail.underWay(id)]) {
    ledger.mail.update(mail, { state: 'kept' })
  }
  dropKept(tx, id)
}
