// Mail waits here, in the ledger, until its session can take it.

import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { Step } from './step.ts'

/** Work that is under way goes before new work. */
export const RANK = { resume: 0, awaited: 1, new: 2 } as const

export const QUOTA_HOLD = 'quota'
export const stoppedHoldOf = (sessionId: string): string => `stopped:${sessionId}`

type NewMail = Pick<MailRow, 'sessionId' | 'kind' | 'chainId' | 'causeId'> & Partial<Omit<MailRow, 'seq'>>

export function post(step: Step, fields: NewMail): MailRow {
  const mail = step.ledger.mail.add({
    id: newId('m'),
    state: 'pending',
    mode: 'followup',
    batchId: null,
    body: null,
    callId: null,
    logPosition: null,
    refusals: 0,
    rank: fields.kind === 'resume' ? RANK.resume : RANK.awaited,
    ...fields,
  })
  announce(step, mail)
  return mail
}

export function requeue(step: Step, mail: MailRow): void {
  step.ledger.mail.update(mail, { state: 'pending', callId: null })
  announce(step, mail)
}

function announce(step: Step, mail: MailRow): void {
  if (mail.causeId) step.stale.requests.add(mail.causeId)
  if (mail.chainId) step.stale.chains.add(mail.chainId)
  if (mail.state === 'pending') step.emit({ type: 'dispatch', sessionId: mail.sessionId })
}

/** Takes back mail that must not run. What the host has been given keeps its row until the host has given it up. */
export function recall(step: Step, mail: MailRow): void {
  if (mail.state === 'read') return
  if (mail.state !== 'handed' || mail.callId) {
    step.ledger.mail.remove(mail)
    return
  }
  step.emit({ type: 'withdraw', sessionId: mail.sessionId, messageId: mail.id })
  step.emit({ type: 'dispatch', sessionId: mail.sessionId })
}

export const isVoid = (ledger: Ledger, causeId: string | null): boolean =>
  causeId !== null && ledger.relays.need(causeId).voided

export const isUnread = (mail: MailRow): boolean => mail.state === 'pending' || mail.state === 'handed'

export const isPaused = (ledger: Ledger, sessionId: string): boolean =>
  ledger.inbox.openByKey(QUOTA_HOLD) !== undefined || ledger.inbox.openByKey(stoppedHoldOf(sessionId)) !== undefined

/** Whether DSH holds the session's turn for an approval or a question. */
export const isPrompting = (ledger: Ledger, sessionId: string): boolean =>
  ledger.inbox.openOf(sessionId).some(item => item.kind === 'approval' || item.kind === 'question')
