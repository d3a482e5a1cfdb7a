// What the end of a turn means for the work that it did.

import { clip } from '../../../lib/contract/text.ts'
import type { BackgroundWork, TurnEnding } from '../../host/host.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import { resumeText, tryAgainText } from '../wording.ts'
import { forgetEndedWork, trackWork } from './background.ts'
import { relayOf } from './causes.ts'
import { returnOutcomes } from './digests.ts'
import { fail, reply } from './ending.ts'
import { post, requeue } from './mailbox.ts'
import { noteModelWorks, noteQuotaFailure } from './quota.ts'
import { followUp } from './sending.ts'
import { outstanding } from './settling.ts'
import { isOpenRequest } from './states.ts'
import type { Step } from './step.ts'
import { holdStopped } from './stops.ts'
import { giveUpWait } from './waits.ts'

export type Verdict = { handled: boolean; keptMailId?: string }

export const CAUSE_CHARS = 1000

/** For what was to travel as a tool result that the session never got. */
export function mailInstead(step: Step, mail: MailRow): void {
  if (mail.kind === 'digest') returnOutcomes(step, mail)
  else requeue(step, mail)
}

/** `otherwise` is the verdict on a turn that never had anything to do with the hive. */
export function endTurn(
  step: Step,
  sessionId: string,
  ending: TurnEnding,
  text: string,
  running: BackgroundWork[],
  otherwise: Verdict = { handled: false },
): void {
  const { ledger } = step
  const turn = ledger.turns.get(sessionId)
  forgetEndedWork(step, sessionId, running)
  if (ending.kind === 'completed') noteModelWorks(step)
  const { handled, keptMailId = null } = turn
    ? endHiveTurn(step, turn, ending, text.trim() && text, running)
    : otherwise
  step.emit({ type: 'turn-ended', report: { sessionId, ending, text, handled, keptMailId } })
}

function endHiveTurn(step: Step, turn: TurnRow, ending: TurnEnding, text: string, running: BackgroundWork[]): Verdict {
  const { ledger } = step
  const { sessionId, chainId } = turn
  const wokenBy = turn.mailId ? ledger.mail.get(turn.mailId) : undefined
  ledger.turns.remove(turn)
  for (const mail of ledger.mail.inState(sessionId, 'read')) ledger.mail.remove(mail)
  for (const mail of ledger.mail.inState(sessionId, 'handed')) if (mail.callId) mailInstead(step, mail)
  for (const request of ledger.relays.waitedOnBy(sessionId)) giveUpWait(step, request, 'timeout')
  trackWork(step, turn, running)
  if (chainId) step.stale.chains.add(chainId)

  const cause = relayOf(ledger, turn)
  if (cause?.voided && text && cause.state !== 'replied' && !ledger.relays.texts(cause).lateResult) {
    ledger.relays.setText(cause, 'lateResult', text)
  }
  if (cause?.voided || turn.aborted) return { handled: !turn.personTyped }
  if (isOpenRequest(cause)) {
    settle(step, turn, cause, ending, text)
    return { handled: true }
  }
  if (ending.kind === 'failed') return keepForRetry(step, turn, ending, wokenBy)
  if (ending.kind === 'interrupted') return resumeIfOwed(step, turn, cause, wokenBy)
  if (cause && turn.afterReply && text && ending.kind === 'completed' && !outstanding(step, cause)) {
    followUp(step, turn, cause, text)
  }
  return {
    handled: cause?.expectReply === true || ledger.relays.awaitsAny(sessionId) || ledger.mail.hasUnread(sessionId),
  }
}

function settle(step: Step, turn: TurnRow, request: RelayRow, ending: TurnEnding, text: string): void {
  const { id, target } = request
  step.stale.requests.add(id)
  if (ending.kind === 'interrupted') {
    resume(step, turn, request)
  } else if (ending.kind === 'stopped') {
    holdStopped(step, request, text)
  } else if (ending.kind === 'failed') {
    fail(step, request, 'TARGET_FAILED', `Its turn failed: ${clip(ending.cause, CAUSE_CHARS)}`)
    if (ending.quota) noteQuotaFailure(step, target, ending.cause, { relayId: id, mailId: null })
  } else if (outstanding(step, request)) {
    step.ledger.relays.setText(request, 'draft', text)
  } else if (text) {
    reply(step, request, text)
  } else {
    fail(step, request, 'TARGET_REPLY_MISSING', 'Its turn ended without any text. Ask again, or look at that session.')
  }
}

/** No sender hears of this failure, so the mail that began the turn waits for a person's Retry. */
function keepForRetry(
  step: Step,
  { sessionId, chainId, causeId }: TurnRow,
  ending: Extract<TurnEnding, { kind: 'failed' }>,
  wokenBy: MailRow | undefined,
): Verdict {
  if (!wokenBy) return { handled: false }
  const body = wokenBy.kind === 'resume' ? wokenBy.body : tryAgainText(wokenBy.kind === 'answer' ? wokenBy.body : null)
  const kept = post(step, { sessionId, kind: 'resume', state: 'kept', chainId, causeId, body })
  if (ending.quota) noteQuotaFailure(step, sessionId, ending.cause, { relayId: null, mailId: kept.id })
  return { handled: false, keptMailId: kept.id }
}

/** A cut turn continues if the hive woke it or it had begun to delegate, unless it had just given its reply. */
function resumeIfOwed(step: Step, turn: TurnRow, cause: RelayRow | undefined, wokenBy: MailRow | undefined): Verdict {
  if (cause?.expectReply && !turn.afterReply) return { handled: true }
  const wanted = turn.chainId ? !step.ledger.chains.need(turn.chainId).stopped : wokenBy !== undefined
  if (wanted) resume(step, turn, undefined)
  return { handled: wanted }
}

function resume(step: Step, turn: TurnRow, request: RelayRow | undefined): void {
  const { inbox, relays } = step.ledger
  const { sessionId, chainId, causeId } = turn
  const progress = {
    sent: chainId ? relays.sentFor(sessionId, chainId, causeId).filter(relay => !relay.retriedAs) : [],
    lapsedApprovals: inbox
      .lapsedApprovals(sessionId, turn.startedAt)
      .map(({ detail }) => clip(`${detail.toolName} ${detail.arguments ?? ''}`, 200)),
    openPages: inbox.openOf(sessionId).flatMap(item => (item.kind === 'page' ? [item.title] : [])),
  }
  const body = resumeText(request, progress, step.titleOf)
  post(step, { sessionId, kind: 'resume', chainId, causeId, batchId: turn.groupId, body })
}
