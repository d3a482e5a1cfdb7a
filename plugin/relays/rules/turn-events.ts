// What a session's log tells the ledger. A restart feeds the same rules from the stored log.

import type { BackgroundWork, Input, TurnEvent } from '../../host/host.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { MailRow } from '../../ledger/mail.ts'
import { workNamed } from './background.ts'
import { detach, type LiveTurn, offerCause, turnRowOf } from './causes.ts'
import { markOutcomesRead } from './digests.ts'
import { markNoticeRead } from './ending.ts'
import { isVoid } from './mailbox.ts'
import { noteRefusal } from './refusals.ts'
import { moveTo, spend } from './states.ts'
import type { Step } from './step.ts'
import { correctStopped, holdStoppedUnread } from './stops.ts'
import { endTurn, mailInstead } from './turn-endings.ts'

/** Adds an event to what is known of the running turn. One whose start was missed may be a person's. */
export function advance(live: LiveTurn | undefined, event: TurnEvent): LiveTurn {
  const { sessionId, turn: number, at: startedAt, seq: logPosition } = event
  const missedStart = event.type !== 'turn-started'
  const fresh = { sessionId, number, startedAt, personTyped: missedStart, entered: missedStart, tokens: 0 }
  const turn = live?.number === number ? live : fresh
  return {
    ...turn,
    logPosition,
    personTyped: turn.personTyped || (event.type === 'read' && event.input.kind === 'person'),
    entered: turn.entered || event.type === 'read' || event.type === 'responded',
    tokens: turn.tokens + (event.type === 'responded' ? event.tokens : 0),
  }
}

const resultsOf = (ledger: Ledger, sessionId: string, callId: string): MailRow[] =>
  ledger.mail.inState(sessionId, 'handed').filter(mail => mail.callId === callId)

/** Most events of a turn that has nothing to do with the hive can change nothing, and so cost no transaction. */
export function needsRecording(ledger: Ledger, { type, sessionId }: TurnEvent): boolean {
  if (type === 'tool-started') return false
  return type === 'read' || type === 'turn-ended' || ledger.turns.get(sessionId) !== undefined
}

/** Whether recording this event says that something was read or settled, so that the log must be on disk first. */
export function needsFlush(ledger: Ledger, event: TurnEvent): boolean {
  if (event.type === 'read') return event.input.kind === 'mail'
  if (event.type === 'tool-finished') return resultsOf(ledger, event.sessionId, event.callId).length > 0
  return event.type === 'turn-ended' && ledger.turns.get(event.sessionId) !== undefined
}

/** `running` is the session's background work at the moment that a turn ended. */
export function recordEvent(step: Step, live: LiveTurn, event: TurnEvent, running: BackgroundWork[]): void {
  const { ledger } = step
  const turn = ledger.turns.get(event.sessionId)
  if (turn && event.turn < turn.number) return
  if (turn && event.turn > turn.number) endTurn(step, event.sessionId, { kind: 'interrupted' }, '', running)
  if (event.type === 'turn-ended') {
    const { sessionId, ending, text } = event
    if (!turn && !live.personTyped && ending.kind === 'stopped') holdStoppedUnread(step, sessionId)
    const refused = !turn && !live.entered && (ending.kind === 'failed' || ending.kind === 'completed')
    endTurn(step, sessionId, ending, text, running, refused ? noteRefusal(step, sessionId, ending) : undefined)
    return
  }
  if (turn?.number === event.turn && event.seq <= turn.logPosition) return
  if (event.type === 'read') read(step, live, event.input, event.at)
  if (event.type === 'responded' && turn?.number === event.turn) spend(step, turn, 0, event.tokens)
  if (event.type === 'tool-finished') {
    for (const mail of resultsOf(ledger, event.sessionId, event.callId)) {
      if (event.delivered) readAsToolResult(step, mail)
      else mailInstead(step, mail)
    }
    return
  }
  const current = ledger.turns.get(event.sessionId)
  if (current && current.logPosition < event.seq) ledger.turns.update(current, { logPosition: event.seq })
}

function read(step: Step, live: LiveTurn, input: Input, at: number): void {
  if (input.kind === 'mail') readMail(step, live, input.id, at)
  else if (input.kind === 'person') readPerson(step, live, at)
  else {
    const work = workNamed(step, live.sessionId, input.workId)
    if (work) offerCause(step, turnRowOf(step, live), { chainId: work.chainId, causeId: work.causeId })
  }
}

function readMail(step: Step, live: LiveTurn, id: string, at: number): void {
  const { ledger } = step
  const mail = ledger.mail.get(id)
  if (!mail || mail.state === 'read') return
  ledger.mail.update(mail, { state: 'read' })
  markOutcomesRead(step, mail)
  const relay = mail.kind === 'relay' ? ledger.relays.need(id) : undefined
  if (relay?.voided) ledger.relays.update(relay, { voidUntold: true })
  else if (relay?.expectReply) moveTo(step, relay, 'working')
  else if (relay) markNoticeRead(step, relay)
  const group = mail.kind === 'resume' && mail.batchId ? { groupId: mail.batchId } : {}
  const { chainId, causeId } = mail
  offerCause(step, turnRowOf(step, live), { chainId, causeId, mailId: id, startedAt: at, ...group })
}

function readAsToolResult(step: Step, mail: MailRow): void {
  markOutcomesRead(step, mail)
  step.ledger.mail.remove(mail)
}

/** A person who types into void work takes the turn over. */
function readPerson(step: Step, live: LiveTurn, at: number): void {
  const { ledger } = step
  const turn = ledger.turns.get(live.sessionId)
  if (turn) {
    ledger.turns.update(turn, { personTyped: true })
    if (isVoid(ledger, turn.causeId) || (turn.chainId && ledger.chains.need(turn.chainId).stopped)) detach(step, turn)
  }
  correctStopped(step, live, at)
}
