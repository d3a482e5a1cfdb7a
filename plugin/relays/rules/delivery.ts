// Which mail a session gets next, and what becomes of mail that cannot reach it.

import { HiveError } from '../../../lib/contract/errors.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import { type RelayMode, USER } from '../../../lib/contract/vocabulary.ts'
import type { HostMessage } from '../../host/host.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { Cause } from '../types.ts'
import { relaySummary, relayText, roleNote, voidNote } from '../wording.ts'
import { relayOf, worksForRequest } from './causes.ts'
import { markOutcomesRead, outcomesIn, wordDigest } from './digests.ts'
import { cancel, fail } from './ending.ts'
import { isPaused, isVoid, post, requeue } from './mailbox.ts'
import { isOpen } from './states.ts'
import type { Step } from './step.ts'

export type HandOver = { message: HostMessage; mode: RelayMode; since: number }

export const handedTo = (ledger: Ledger, sessionId: string): MailRow[] =>
  ledger.mail.inState(sessionId, 'handed').filter(mail => mail.callId === null)

const mustNotRun = (ledger: Ledger, { kind, chainId, causeId }: MailRow): boolean =>
  isVoid(ledger, causeId) || (kind === 'resume' && chainId !== null && ledger.chains.need(chainId).stopped)

/** Mail that the host was given and that must not run. */
export const recalledFrom = (ledger: Ledger, sessionId: string): MailRow[] =>
  handedTo(ledger, sessionId).filter(mail => mustNotRun(ledger, mail))

/** The last turn that was cut continues first: a model that read anything else would repeat the calls that it cut. */
function nextForIdle(ledger: Ledger, sessionId: string): MailRow | undefined {
  // What is handed and unread in an idle session was stranded or dropped by the host.
  const stranded = handedTo(ledger, sessionId).filter(mail => !mustNotRun(ledger, mail))
  const pending = ledger.mail.nextPending(sessionId)
  const resumes = stranded.filter(mail => mail.kind === 'resume')
  if (pending?.kind === 'resume') resumes.push(ledger.mail.latestPendingResume(sessionId) ?? pending)
  return resumes.toSorted((a, b) => b.seq - a.seq)[0] ?? stranded[0] ?? pending
}

/** For an idle session, one message. For a running one, the steers that may join its turn. */
export function mailDueTo(ledger: Ledger, sessionId: string, running: boolean): MailRow[] {
  if (isPaused(ledger, sessionId)) return []
  if (!running) {
    const mail = nextForIdle(ledger, sessionId)
    return mail ? [mail] : []
  }
  const turn = ledger.turns.get(sessionId)
  if (turn?.aborted) return []
  const steers = ledger.mail.pendingSteers(sessionId)
  // A request that took over the turn of a digest or a page's answer could end it before that was dealt with.
  const ownsTurn = (mail: MailRow | undefined): boolean =>
    mail !== undefined && (mail.kind !== 'relay' || worksForRequest(ledger, mail))
  const wokenBy = turn?.mailId ? ledger.mail.get(turn.mailId) : undefined
  const taken = worksForRequest(ledger, turn) || [wokenBy, ...handedTo(ledger, sessionId)].some(ownsTurn)
  const request = taken ? undefined : steers.find(mail => worksForRequest(ledger, mail))
  return steers.filter(mail => mail === request || !worksForRequest(ledger, mail))
}

/** Records what is due as handed over. The caller gives it to the host after the commit. */
export function handOver(step: Step, sessionId: string, running: boolean, logPosition: number): HandOver[] {
  return mailDueTo(step.ledger, sessionId, running).map(mail => {
    if (mail.kind === 'resume') clearWayFor(step, mail)
    const first = mail.logPosition === null ? { body: wordMail(step, mail) } : {}
    // A crash can lose the end of a log, and so leave an earlier position past it.
    const since = Math.min(mail.logPosition ?? logPosition, logPosition)
    step.ledger.mail.update(mail, { state: 'handed', logPosition: since, ...first })
    return { message: messageOf(step, mail), mode: running ? 'steer' : 'followup', since }
  })
}

/** The host's queue may have outlasted the crash. What is taken out stays `handed`, and so is given again later. */
function clearWayFor(step: Step, { id, sessionId }: MailRow): void {
  for (const other of handedTo(step.ledger, sessionId)) {
    if (other.id !== id) step.emit({ type: 'withdraw', sessionId, messageId: other.id })
  }
}

function wordMail(step: Step, mail: MailRow): string {
  const { relays } = step.ledger
  const relay = mail.kind === 'relay' ? relays.need(mail.id) : undefined
  const text = relay ? relayText(relay, relays.texts(relay).text, step.titleOf) : (mail.body ?? wordDigest(step, mail))
  const voided = relays.voidUntoldTo(mail.sessionId)
  for (const each of voided) relays.update(each, { voidUntold: false })
  const role = relay?.expectReply ? step.roleOf(mail.sessionId) : null
  return [text, role && roleNote(role), voided.length > 0 && voidNote(voided, mail.id)].filter(Boolean).join('\n\n')
}

function messageOf(step: Step, mail: MailRow): HostMessage {
  const { id, kind } = mail
  const text = mail.body as string
  if (kind === 'relay') {
    const relay = step.ledger.relays.need(id)
    return { id, text, summary: relaySummary(relay, step.titleOf), card: { kind, from: relay.sender, relayIds: [id] } }
  }
  const outcomes = outcomesIn(step, mail)
  const summary = {
    digest: `Outcomes from ${clip(oneLine(outcomes.map(relay => step.titleOf(relay.target)).join(', ')), 80)}`,
    answer: 'The answer to a page',
    resume: 'Continue the task',
  }[kind]
  const relayIds = kind === 'digest' ? outcomes.map(relay => relay.id) : mail.causeId ? [mail.causeId] : []
  return { id, text, summary, card: { kind, from: null, relayIds } }
}

/** Relays to a session that is gone or cannot wake fail. Its other mail is kept for a person's Retry. */
export function giveUpOn(step: Step, sessionId: string, cause: string): void {
  const { ledger } = step
  const running = ledger.turns.get(sessionId)?.causeId
  for (const relay of ledger.relays.openTo(sessionId)) {
    if (isOpen(relay) && relay.id !== running) fail(step, relay, 'TARGET_UNAVAILABLE', cause)
  }
  for (const mail of [...handedTo(ledger, sessionId), ...ledger.mail.inState(sessionId, 'pending')]) {
    if (mustNotRun(ledger, mail)) {
      ledger.mail.remove(mail)
    } else if (mail.causeId !== running || running === null) {
      ledger.mail.update(mail, { state: 'kept' })
      step.emit({ type: 'unreachable', sessionId, cause, keptMailId: mail.id })
    }
  }
}

/** Delivers all that was kept for the session of this mail: one inbox item stands for it all. */
export function redeliver(step: Step, mailId: string): void {
  const { mail } = step.ledger
  const kept = mail.get(mailId)
  if (kept?.state !== 'kept')
    throw new HiveError('NOT_FOUND', 'That message was delivered or cancelled meanwhile. Dismiss the item.')
  for (const each of mail.inState(kept.sessionId, 'kept')) {
    // A digest without words holds no outcomes yet, and its batch posts a new one.
    if (each.kind === 'digest' && each.body === null) {
      mail.remove(each)
      step.stale.batches.add(each.batchId as string)
    } else requeue(step, each)
  }
}

/** For a person who wants no Retry. The outcomes in a digest stay in the history. */
export function dropKept(step: Step, sessionId: string): void {
  for (const mail of step.ledger.mail.inState(sessionId, 'kept')) {
    if (mail.kind === 'digest' && mail.body === null) wordDigest(step, mail)
    markOutcomesRead(step, mail)
    step.ledger.mail.remove(mail)
  }
}

export function removedByPerson(step: Step, mailId: string): void {
  const relay = step.ledger.relays.get(mailId)
  if (relay?.state === 'queued') cancel(step, relay, USER, "A person removed it from the session's queue in DSH.")
}

export function postAnswer(step: Step, answer: Cause & { sessionId: string; text: string; callId?: string }): void {
  const { sessionId, text, callId } = answer
  const { ledger } = step
  if (relayOf(ledger, answer)?.voided) return
  const asToolResult = callId && ledger.turns.get(sessionId) ? ({ state: 'handed', callId } as const) : {}
  post(step, {
    sessionId,
    kind: 'answer',
    chainId: answer.chainId,
    causeId: answer.causeId,
    body: text,
    ...asToolResult,
  })
}
