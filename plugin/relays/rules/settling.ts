// What a request that has been read is waiting for, if anything.

import type { WaitReason } from '../../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { finishText } from '../wording.ts'
import { isPrompting, isUnread, post } from './mailbox.ts'
import { hasBeenRead, moveTo, reviewDeadline } from './states.ts'
import type { Step } from './step.ts'

const hasOpenPage = ({ ledger }: Step, request: RelayRow): boolean =>
  ledger.inbox.openOf(request.target).some(item => item.kind === 'page' && item.relayId === request.id)

/** What was started for a request and has not reported yet. While there is any, final text is not the reply. */
export function outstanding(step: Step, request: RelayRow): WaitReason | null {
  const { ledger } = step
  if (request.holdId || hasOpenPage(step, request)) return 'person'
  if (ledger.mail.workingFor(request.id).some(isUnread)) return 'turn'
  if (ledger.relays.hasOutstandingChildren(request.id)) return 'relays'
  return ledger.work.startedFor(request.id).some(work => work.holdsReply) ? 'background' : null
}

function blockingItsTurn(step: Step, request: RelayRow): WaitReason | null {
  if (isPrompting(step.ledger, request.target) || hasOpenPage(step, request)) return 'person'
  return step.ledger.relays.waitedOnBy(request.target).length > 0 ? 'relays' : null
}

/** Moves a request between `working` and `waiting`. One that would wait for nothing has its target woken. */
export function reviewRequest(step: Step, relayId: string): void {
  const request = step.ledger.relays.need(relayId)
  if (!hasBeenRead(request)) return
  const running = step.ledger.turns.get(request.target)?.causeId === relayId
  const waitingFor = running ? blockingItsTurn(step, request) : outstanding(step, request)
  if (!running && !waitingFor) resumeRequest(step, request, finishText(request))
  else if (waitingFor !== request.waitingFor) {
    moveTo(step, request, waitingFor ? 'waiting' : 'working', { waitingFor, holdId: request.holdId })
  }
}

export function resumeRequest(step: Step, request: RelayRow, body: string): void {
  post(step, { sessionId: request.target, kind: 'resume', chainId: request.chainId, causeId: request.id, body })
}

/** Call when something opened or closed in a session's inbox. */
export function reviewRequestsTo(step: Step, sessionId: string): void {
  for (const request of step.ledger.relays.owedBy(sessionId)) step.stale.requests.add(request.id)
  for (const relay of step.ledger.relays.openTo(sessionId)) reviewDeadline(step, relay)
}
