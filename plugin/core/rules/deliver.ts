// Which mail a session gets next, and what becomes of mail that cannot reach it.

import { HiveError } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { RelayMode } from '../../../lib/contract/vocabulary.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Purpose } from '../../ledger/turns.ts'
import type { Letter, TurnEnding } from '../agent-messages.ts'
import { waitsForVerdict } from '../claims.ts'
import { isOpen, isOpenRequest, isRequest, isVoid, relayAt } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import { CAUSE_CHARS, closingOf, relaySummary, relayText, roleNote, summaryOf, voidNote } from '../wording.ts'
import { enforce } from './gate.ts'
import { markHeard, outcomesIn, wordDigest } from './gather.ts'
import { fail } from './outcome.ts'
import { encloseUnreadSteers, steersEnclosedIn, waitsForItsTask } from './steers.ts'
import { worksForRequest } from './work.ts'

export type Offer = { letter: Letter; mode: RelayMode; since: number }

/** `in-goal` is a round of a goal. The next follows with no idle moment, so mail is queued behind this one. */
export type Readiness = 'idle' | 'running' | 'in-goal'

/** Who deals with a turn's end. Where the hive does not, the inbox tells a person. */
export type Verdict = { handled: boolean; keptMailId?: string }

/** How many turns may end without reading offered mail before it fails. One proves nothing: other mail may have begun it. */
const MAX_REFUSALS = 3

/** A session's mail in the order in which it should be read. Later parts are loaded only if the gate stops the first. */
function* inReadingOrder({ ledger }: Transaction, sessionId: string): Generator<MailRow> {
  // What is offered and unread in an idle session was stranded or dropped by its host.
  const stranded = ledger.mail.inState(sessionId, 'offered')
  const next = ledger.mail.nextPending(sessionId)
  const resumes = [...stranded, ...(next?.kind === 'resume' ? ledger.mail.pendingResumes(sessionId) : [])]
  // The last turn that was cut continues first: a model that read anything else would repeat the calls that were cut.
  yield* resumes.filter(mail => mail.kind === 'resume').sort((a, b) => b.seq - a.seq)
  yield* stranded
  if (!next) return
  yield next
  yield* ledger.mail.inState(sessionId, 'pending')
}

/** The mail that the gate lets through. It is asked once for each chain that it stops as a whole. */
function* passing(tx: Transaction, candidates: Iterable<MailRow>): Generator<MailRow> {
  const stopped = new Set<string | null>()
  for (const mail of candidates) {
    const { sessionId, chainId, relayId } = mail
    if (stopped.has(chainId) || waitsForItsTask(tx, mail) || waitsForVerdict(tx, mail)) continue
    const wait = enforce(tx, { stage: 'offer', sessionId, chainId, relayId })
    if (!wait) {
      yield mail
      continue
    }
    if (wait.everyChain) return
    if (!wait.oneTask) stopped.add(chainId)
  }
}

/** The mail to offer now: one message to an idle session, or the steers that may join a running one's turn. */
export function dueMail(
  tx: Transaction,
  sessionId: string,
  readiness: Readiness,
): { mail: MailRow; mode: RelayMode }[] {
  const { ledger } = tx
  const offered = readiness === 'idle' ? [] : ledger.mail.inState(sessionId, 'offered')
  const steers = readiness === 'idle' ? [] : dueSteers(tx, sessionId, offered)
  if (steers.length > 0 || readiness === 'running' || offered.length > 0)
    return steers.map(mail => ({ mail, mode: 'steer' }))
  const [mail] = passing(tx, inReadingOrder(tx, sessionId))
  return mail ? [{ mail, mode: 'followup' }] : []
}

function dueSteers(tx: Transaction, sessionId: string, offered: MailRow[]): MailRow[] {
  const { ledger } = tx
  const steers = ledger.mail.pendingSteers(sessionId)
  const turn = steers.length > 0 ? ledger.turns.get(sessionId) : undefined
  if (steers.length === 0 || turn?.stage === 'aborted' || turn?.stage === 'set-aside') return []
  // A request that took over the turn of a digest or a page's answer could end it before that was dealt with.
  const ownsTurn = (mail: MailRow | undefined): boolean =>
    mail !== undefined && (mail.kind !== 'relay' || worksForRequest(ledger, mail))
  const wokenBy = turn?.mailId ? ledger.mail.get(turn.mailId) : undefined
  const taken = worksForRequest(ledger, turn) || [wokenBy, ...offered].some(ownsTurn)
  const request = taken ? undefined : steers.find(mail => worksForRequest(ledger, mail))
  return [
    ...passing(
      tx,
      steers.filter(mail => mail === request || !worksForRequest(ledger, mail)),
    ),
  ]
}

/**
 * Records what is due as offered. The caller offers it to the session after the commit.
 * Mail that fell due after the features had `prepared` theirs is left to another dispatch.
 */
export function offerMail(
  tx: Transaction,
  sessionId: string,
  readiness: Readiness,
  cursor: number,
  prepared: MailRow[],
): Offer[] {
  const due = dueMail(tx, sessionId, readiness)
  const ready = due.filter(({ mail }) => prepared.some(({ id }) => id === mail.id))
  if (ready.length < due.length) tx.emit({ type: 'dispatch', sessionId })
  return ready.map(({ mail, mode }) => {
    if (mail.kind === 'resume') clearWayFor(tx, mail)
    const first = mail.cursor === null ? { body: wordMail(tx, mail) } : {}
    // A crash can lose the end of a log, and so leave an earlier cursor past it.
    const since = Math.min(mail.cursor ?? cursor, cursor)
    tx.ledger.mail.update(mail, { state: 'offered', cursor: since, ...first })
    return { letter: letterOf(tx, mail), mode, since }
  })
}

/** A resume must be read first, so other mail that a crash left in the host's queue is taken out. It is offered again later. */
function clearWayFor(tx: Transaction, { id, sessionId }: MailRow): void {
  for (const other of tx.ledger.mail.inState(sessionId, 'offered')) {
    if (other.id !== id) tx.emit({ type: 'revoke', sessionId, mailId: other.id })
  }
}

/** A relay as its target reads it. A task that is given again also says why its last claim was not accepted. */
export function wordRelay(snapshot: Snapshot, relay: RelayRow): string {
  const { ledger, features, agents, titleOf } = snapshot
  const role = isRequest(relay) && snapshot.roleOf(relay.target)
  const text = relayText(relay, ledger.relays.texts(relay).text, titleOf, agents.replyOptionsOf(relay.target))
  const notes = features.map(feature => feature.mailNote?.(snapshot, relay))
  return [text, ...notes, role && roleNote(role), ledger.verifications.get(relay.id)?.objection]
    .filter(Boolean)
    .join('\n\n')
}

function wordMail(tx: Transaction, mail: MailRow): string {
  const { ledger } = tx
  const about = relayAt(ledger, mail.relayId)
  const replyOptions = tx.agents.replyOptionsOf(mail.sessionId)
  const parts: (string | null | undefined | false)[] = []
  if (mail.kind === 'relay' && about) {
    parts.push(wordRelay(tx, about))
  } else {
    const owesReply = mail.kind === 'resume' && isRequest(about) && about?.endedAt === null
    const steers = isOpenRequest(about) && encloseUnreadSteers(tx, about, mail)
    parts.push(mail.body ?? wordDigest(tx, mail), steers, owesReply && closingOf(replyOptions))
  }
  const unnotified = ledger.relays.voidAndUnnotified(mail.sessionId)
  for (const each of unnotified) ledger.relays.update(each, { validity: 'void' })
  return [...parts, unnotified.length > 0 && voidNote(unnotified, mail.id)].filter(Boolean).join('\n\n')
}

function letterOf(tx: Transaction, mail: MailRow): Letter {
  const { id, kind, relayId } = mail
  const text = mail.body as string
  const task = relayAt(tx.ledger, relayId)
  const steerIds = task ? steersEnclosedIn(tx, task, id).map(steer => steer.id) : []
  const steers = steerIds.length > 0 && { steerIds }
  if (kind === 'relay') {
    const relay = tx.ledger.relays.need(id)
    return {
      id,
      text,
      summary: relaySummary(relay, tx.titleOf),
      card: { kind, from: relay.sender, relayIds: [id], ...steers },
    }
  }
  const outcomes = outcomesIn(tx, mail)
  const about =
    kind === 'digest'
      ? { relayIds: outcomes.map(relay => relay.id), ...(relayId && { forRelayId: relayId }) }
      : { relayIds: relayId ? [relayId] : [] }
  return { id, text, summary: summaryOf(kind, outcomes, tx.titleOf), card: { kind, from: null, ...about, ...steers } }
}

/** Call where a turn ended by itself without reading anything. A hook or a broken prompt would do that for ever. */
export function noteRefusal(tx: Transaction, sessionId: string, ending: TurnEnding): Verdict {
  const { ledger } = tx
  const [mail] = inReadingOrder(tx, sessionId)
  if (mail?.state !== 'offered') return { handled: false }
  ledger.mail.update(mail, { refusals: mail.refusals + 1 })
  if (mail.refusals < MAX_REFUSALS) return { handled: true }

  const relay = relayAt(ledger, mail.relayId)
  if (relay && isOpen(relay)) {
    const cause = ending.kind === 'failed' ? clip(ending.cause, CAUSE_CHARS) : 'A hook of DSH dropped the message'
    fail(tx, relay, 'TARGET_FAILED', `Its turn failed before it read the message: ${cause}`)
    return { handled: true }
  }
  ledger.mail.update(mail, { state: 'kept', refusals: 0 })
  tx.emit({ type: 'revoke', sessionId, mailId: mail.id })
  return { handled: false, keptMailId: mail.id }
}

/** Relays to a session that is gone or cannot wake fail. Its other mail is kept for a person's Retry. */
export function giveUpOn(tx: Transaction, sessionId: string, cause: string): void {
  const { ledger } = tx
  const running = ledger.turns.get(sessionId)?.relayId
  for (const relay of ledger.relays.openTo(sessionId)) {
    if (isOpen(relay) && relay.id !== running) fail(tx, relay, 'TARGET_UNAVAILABLE', cause)
  }
  for (const mail of ledger.mail.inState(sessionId, 'revoked')) ledger.mail.remove(mail)
  for (const mail of [...ledger.mail.inState(sessionId, 'offered'), ...ledger.mail.inState(sessionId, 'pending')]) {
    if (running && mail.relayId === running) continue
    ledger.mail.update(mail, { state: 'kept' })
    tx.emit({ type: 'unreachable', sessionId, cause, keptMailId: mail.id })
  }
}

/** Delivers all that was kept for the session of this mail: one inbox item stands for it all. */
export function redeliver({ ledger }: Transaction, mailId: string): void {
  const kept = ledger.mail.get(mailId)
  if (kept?.state !== 'kept')
    throw new HiveError('NOT_FOUND', 'That message was delivered or cancelled meanwhile. Dismiss the item.')
  for (const mail of ledger.mail.inState(kept.sessionId, 'kept')) {
    // A digest without words holds no outcomes yet, and its batch posts a new one.
    if (mail.kind === 'digest' && mail.body === null) ledger.mail.remove(mail)
    else ledger.mail.requeue(mail)
  }
}

/** For a person who wants no Retry. The outcomes in a digest stay in the history. */
export function dropKept(tx: Transaction, sessionId: string): void {
  for (const mail of tx.ledger.mail.inState(sessionId, 'kept')) {
    if (mail.kind === 'digest' && mail.body === null) wordDigest(tx, mail)
    markHeard(tx, outcomesIn(tx, mail))
    tx.ledger.mail.remove(mail)
  }
}

export type PageAnswerMail = Purpose & { sessionId: string; text: string; callId?: string }

export function postAnswer(
  { ledger }: Transaction,
  { sessionId, chainId, relayId, text, callId }: PageAnswerMail,
): void {
  if (isVoid(relayAt(ledger, relayId))) return
  const inCall = callId && ledger.turns.get(sessionId) ? ({ state: 'in-call', callId } as const) : {}
  ledger.mail.post({ sessionId, kind: 'answer', chainId, relayId, body: text, ...inCall })
}
