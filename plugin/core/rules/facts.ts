// What a participant's facts tell the ledger. After a restart the stored facts go through the same rules.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import { saysDiskIsFull } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Purpose, TurnRow } from '../../ledger/turns.ts'
import type { BackgroundWork, Envelope, Goal, Input, TurnEnding, TurnFact } from '../agent-messages.ts'
import { openPageOf } from '../asks.ts'
import { isBeingVerified } from '../claims.ts'
import type { LiveTurn } from '../live-turn.ts'
import { hasBeenRead, isOpen, isOpenRequest, isRequest, isVoid, moveTo, relayAt } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import { CAUSE_CHARS, resumeText, setAsideText, tryAgainText } from '../wording.ts'
import { correctStopped, holdStopped } from './control.ts'
import { noteRefusal, type Verdict } from './deliver.ts'
import { giveUpWait, mailInstead, markHeard, outcomesIn, reviewBatch } from './gather.ts'
import { asOneText, conclude, fail, finalTextsOf, markNoticeRead, markSteersRead, type Said } from './outcome.ts'
import { sendAfterReply } from './send.ts'
import { retryAfterCrash } from './verdicts.ts'
import {
  detach,
  isStopped,
  outstanding,
  rememberGoal,
  resumeTurn,
  spend,
  syncBackground,
  takePurpose,
  takePurposeOf,
  trackBackground,
} from './work.ts'

type FactOf<Type extends TurnFact['type']> = Extract<TurnFact, { type: Type }>

/** How a turn ended, with its session's background work at that moment. */
type End = Said & { ending: TurnEnding; background: BackgroundWork[]; goal: Goal | null }

export const cutEnd = (background: BackgroundWork[]): End => ({
  ending: { kind: 'interrupted' },
  text: '',
  finalTexts: [],
  background,
  goal: null,
})

const resultsOf = (ledger: Ledger, sessionId: string, callId: string): MailRow[] =>
  ledger.mail.inState(sessionId, 'in-call').filter(mail => mail.callId === callId)

/** Most facts of a turn that has nothing to do with the hive can change nothing, and so cost no transaction. */
export function needsRecording(ledger: Ledger, { type, sessionId }: TurnFact): boolean {
  if (type === 'tool-started' || type === 'goal-set') return false
  return type === 'read' || type === 'turn-ended' || ledger.turns.get(sessionId) !== undefined
}

/** Whether recording a fact says that something was read or settled, so that the fact must be stored first. */
export function needsFlush(ledger: Ledger, fact: TurnFact): boolean {
  if (fact.type === 'read') return fact.input.kind === 'mail'
  if (fact.type === 'tool-finished') return resultsOf(ledger, fact.sessionId, fact.callId).length > 0
  if (fact.type !== 'turn-ended') return false
  // Mail that is offered again before the log can be written would only be refused again.
  const { ending, sessionId } = fact
  return ledger.turns.get(sessionId) !== undefined || (ending.kind === 'failed' && saysDiskIsFull(ending.cause))
}

/** `background` is the session's background work at the moment that a turn ended. */
export function recordFact(tx: Transaction, live: LiveTurn, fact: TurnFact, background: BackgroundWork[]): void {
  const { ledger } = tx
  const { sessionId } = fact
  const known = ledger.turns.get(sessionId)
  if (known && fact.turn < known.number) return
  if (known && fact.turn > known.number) endTurn(tx, sessionId, cutEnd(background))
  const turn = known?.number === fact.turn ? known : undefined
  if (turn && fact.seq <= turn.cursor && fact.type !== 'turn-ended') return
  switch (fact.type) {
    case 'turn-ended':
      if (turn && fact.cutUse) spend(tx, turn, fact.cutUse)
      endTurn(tx, sessionId, { ...fact, background, goal: live.goal }, known ? undefined : endUnread(tx, live, fact))
      return
    case 'tool-finished':
      finishCall(tx, fact)
      return
    case 'read':
      read(tx, live, fact)
      break
    case 'responded':
      if (turn) spend(tx, turn, fact.use)
      break
    case 'turn-started':
    case 'tool-started':
    case 'goal-set':
      return
    default:
      assertNever(fact)
  }
  const current = ledger.turns.get(sessionId)
  if (current && current.cursor < fact.seq) ledger.turns.update(current, { cursor: fact.seq })
}

function finishCall(tx: Transaction, { sessionId, callId, delivered }: FactOf<'tool-finished'>): void {
  const { ledger } = tx
  for (const mail of resultsOf(ledger, sessionId, callId)) {
    if (!delivered) mailInstead(tx, mail)
    else {
      markHeard(tx, outcomesIn(tx, mail))
      ledger.mail.remove(mail)
    }
  }
  // A shell that ran `send --wait` can end before the outcome has come.
  for (const request of ledger.relays.waitedOnBy(sessionId)) {
    if (request.delivery.kind === 'blocking' && request.delivery.callId === callId) giveUpWait(tx, request, 'timeout')
  }
}

function read(tx: Transaction, live: LiveTurn, { input, at, seq }: FactOf<'read'>): void {
  const { ledger } = tx
  if (input.kind === 'mail') {
    readMail(tx, live, input, { startedAt: at, purposeCursor: seq })
    return
  }
  takePurposeOf(tx, live, input)
  if (input.kind !== 'person') return
  const turn = ledger.turns.get(live.sessionId)
  if (turn) ledger.turns.update(turn, { personTyped: true })
  // A person who types into void work takes the turn over.
  if (turn && (isVoid(relayAt(ledger, turn.relayId)) || isStopped(ledger, turn))) detach(tx, turn)
  correctStopped(tx, live, at, input.text)
}

type MailInput = Extract<Input, { kind: 'mail' }>

function readMail(
  tx: Transaction,
  live: LiveTurn,
  input: MailInput,
  when: Pick<TurnRow, 'startedAt' | 'purposeCursor'>,
): void {
  const { ledger } = tx
  const purpose = unrecordedPurposeOf(tx, input, when.startedAt)
  if (!purpose) return
  const mail = ledger.mail.get(input.id)
  if (mail) ledger.mail.update(mail, { state: 'read' })
  // A restored backup lacks the resume that was read here, and has posted one of its own for the same cut turn.
  const twin = !mail && input.card?.kind === 'resume' ? ledger.mail.unreadResumeFor(purpose.relayId) : undefined
  if (twin) ledger.mail.revoke(twin)
  const outcomes = input.card ? outcomesNamed(ledger, input.card) : mail ? outcomesIn(tx, mail) : []
  markHeard(tx, outcomes)
  // After a restore another digest may be waiting with the same outcomes. It must be gone before this turn ends.
  if (!mail) for (const { batchId } of outcomes) reviewBatch(tx, batchId)
  const relay = purpose.relayId === input.id ? ledger.relays.need(input.id) : undefined
  if (relay && isVoid(relay)) ledger.relays.update(relay, { validity: 'void-unnotified' })
  else if (relay && isRequest(relay)) moveTo(tx, relay, { state: 'working' })
  else if (relay) markNoticeRead(tx, relay)
  const task = relayAt(ledger, purpose.relayId)
  if (task && (task.retryOf || !relay)) markSteersRead(tx, task, input.id)
  const resumed = mail ?? twin
  const group = resumed?.kind === 'resume' && resumed.batchId ? { groupId: resumed.batchId } : {}
  takePurpose(tx, live, { ...purpose, ...when, mailId: input.id, ...group })
}

const outcomesNamed = (ledger: Ledger, { kind, relayIds }: Envelope): RelayRow[] =>
  kind === 'digest' ? relayIds.flatMap(id => ledger.relays.get(id) ?? []) : []

/**
 * What mail that was read at this time works for, or undefined where the ledger has recorded that reading already.
 * A restored backup lacks the mail that was posted after it was taken. Such mail is known by its envelope.
 */
export function unrecordedPurposeOf(snapshot: Snapshot, { id, card }: MailInput, readAt: number): Purpose | undefined {
  const { ledger, now } = snapshot
  const mail = ledger.mail.get(id)
  if (mail) return mail.state === 'read' ? undefined : { chainId: mail.chainId, relayId: mail.relayId }
  if (!card) return undefined
  const delivery = outcomesNamed(ledger, card).find(relay => relay.delivery.kind !== 'nothing')
  if (delivery) return { chainId: delivery.chainId, relayId: delivery.parentId }
  const about = ledger.relays.get((card.kind === 'digest' ? card.forRelayId : card.relayIds[0]) ?? '')
  if (!about || !isOpen(about)) return undefined
  const lastRecorded = about.timeline.findLast(({ phase, since }) => phase !== 'queued' && since < now)?.since ?? 0
  const isNews = card.kind === 'relay' ? !hasBeenRead(about) : readAt > lastRecorded && !openPageOf(snapshot, about)
  return isNews ? { chainId: about.chainId, relayId: about.id } : undefined
}

/** For a turn that ended before it had read anything of ours, though offered mail may have begun it. */
function endUnread(tx: Transaction, live: LiveTurn, { sessionId, ending }: FactOf<'turn-ended'>): Verdict | undefined {
  const { ledger } = tx
  if (ending.kind === 'stopped' && !live.personTyped) {
    const offered = ledger.mail.inState(sessionId, 'offered').map(mail => relayAt(ledger, mail.relayId))
    const request = offered.find(isOpenRequest)
    if (request) holdStopped(tx, request, '')
  }
  const refused = !live.entered && !live.spoke && (ending.kind === 'failed' || ending.kind === 'completed')
  return refused ? noteRefusal(tx, sessionId, ending) : undefined
}

/** `otherwise` is reported where the turn has no row, because it never worked for the hive. */
export function endTurn(tx: Transaction, sessionId: string, end: End, otherwise: Verdict = { handled: false }): void {
  const { ending, text } = end
  const turn = tx.ledger.turns.get(sessionId)
  syncBackground(tx, sessionId, end.background)
  const { handled, keptMailId = null } = turn ? endHiveTurn(tx, turn, end) : otherwise
  tx.emit({ type: 'turn-ended', report: { sessionId, ending, text, handled, keptMailId } })
}

function endHiveTurn(tx: Transaction, turn: TurnRow, end: End): Verdict {
  const { ledger, features } = tx
  const { sessionId, relayId } = turn
  const { ending } = end
  const wokenBy = turn.mailId ? ledger.mail.get(turn.mailId) : undefined
  ledger.turns.remove(turn)
  for (const mail of ledger.mail.underWay(sessionId)) {
    if (mail.state === 'read') ledger.mail.remove(mail)
    if (mail.state === 'in-call') mailInstead(tx, mail)
  }
  for (const request of ledger.relays.waitedOnBy(sessionId)) giveUpWait(tx, request, 'timeout')
  trackBackground(tx, turn, end.background)
  rememberGoal(tx, turn, end.goal)

  const relay = relayAt(ledger, relayId)
  const finalText = (): string => asOneText(finalTextsOf(turn, end))
  if (relay && isVoid(relay) && turn.stage !== 'concluded') keepLateResult(tx, relay, finalTextsOf(turn, end).at(-1))
  if (isVoid(relay) || turn.stage === 'aborted') return { handled: !turn.personTyped }
  // It made its claim by tool, so how the turn ended decides nothing.
  if (isBeingVerified(relay)) return { handled: true }
  if (turn.stage === 'set-aside') {
    const body = setAsideText(isOpenRequest(relay) ? relay : undefined)
    if (!isStopped(ledger, turn)) resumeTurn(tx, turn, body)
    return { handled: true }
  }
  if (ending.kind === 'failed' && features.some(feature => feature.onFailure?.(tx, turn, ending)))
    return { handled: true }
  if (isOpenRequest(relay)) {
    settle(tx, turn, relay, end)
    return { handled: true }
  }
  if (ending.kind === 'failed') return keepForRetry(tx, turn, wokenBy)
  if (ending.kind === 'interrupted') return resumeIfWanted(tx, turn, relay, wokenBy)
  if (relay && turn.stage === 'after-reply' && ending.kind === 'completed' && finalText() && !outstanding(tx, relay)) {
    sendAfterReply(tx, turn, relay, finalText())
  }
  return { handled: isRequest(relay) || ledger.relays.awaitsAny(sessionId) || ledger.mail.hasUnread(sessionId) }
}

function keepLateResult({ ledger }: Transaction, relay: RelayRow, text: string | undefined): void {
  const isFirstWord = relay.status.state !== 'replied' && !ledger.relays.texts(relay).lateResult
  if (text && isFirstWord) ledger.relays.setText(relay, 'lateResult', text)
}

function settle(tx: Transaction, turn: TurnRow, request: RelayRow, end: End): void {
  const { ending } = end
  switch (ending.kind) {
    case 'completed':
      conclude(tx, turn, request, end)
      return
    case 'yielded':
      return
    case 'interrupted':
      resume(tx, turn, request)
      return
    case 'stopped':
      holdStopped(tx, request, end.text)
      return
    case 'failed':
      if (ending.crashed && retryAfterCrash(tx, request, clip(ending.cause, CAUSE_CHARS))) return
      fail(tx, request, 'TARGET_FAILED', `Its turn failed: ${clip(ending.cause, CAUSE_CHARS)}`)
      return
    default:
      assertNever(ending)
  }
}

/** No sender hears of this failure, so the mail that began the turn waits for a person's Retry. */
function keepForRetry(
  tx: Transaction,
  { sessionId, chainId, relayId }: TurnRow,
  wokenBy: MailRow | undefined,
): Verdict {
  if (!wokenBy) return { handled: false }
  const body = wokenBy.kind === 'resume' ? wokenBy.body : tryAgainText(wokenBy.kind === 'answer' ? wokenBy.body : null)
  const kept = tx.ledger.mail.post({ sessionId, kind: 'resume', state: 'kept', chainId, relayId, body })
  return { handled: false, keptMailId: kept.id }
}

/** A cut turn continues if the hive woke it or it had begun to delegate, unless it had just given its reply. */
function resumeIfWanted(
  tx: Transaction,
  turn: TurnRow,
  relay: RelayRow | undefined,
  wokenBy: MailRow | undefined,
): Verdict {
  if (isRequest(relay) && turn.stage !== 'after-reply') return { handled: true }
  const wanted = turn.chainId ? !isStopped(tx.ledger, turn) : wokenBy !== undefined
  if (wanted) resume(tx, turn, undefined)
  // A page that is still open says enough: its answer will wake the session.
  return { handled: wanted || openPagesOf(tx, turn.sessionId).length > 0 }
}

const openPagesOf = ({ ledger }: Snapshot, sessionId: string): string[] =>
  ledger.inbox.asksWith('sessionId', sessionId).flatMap(ask => (ask.kind === 'page' ? [ask.title] : []))

function resume(tx: Transaction, turn: TurnRow, request: RelayRow | undefined): void {
  const { inbox, mail, relays } = tx.ledger
  const { sessionId, chainId, relayId } = turn
  const progress = {
    sent: chainId ? relays.sentFor(sessionId, chainId, relayId).filter(relay => !relay.retriedAs) : [],
    lapsedApprovals: inbox
      .lapsedApprovals(sessionId, turn.startedAt)
      .map(({ detail }) => clip(`${detail.toolName} ${detail.arguments ?? ''}`, 200)),
    openPages: openPagesOf(tx, sessionId),
    // The inbox takes answers before each session's log has been read, so a page can close before its turn resumes.
    answerWaits: mail.inState(sessionId, 'pending').some(({ kind }) => kind === 'answer'),
  }
  resumeTurn(tx, turn, resumeText(request, progress, tx.titleOf))
}
