// When a person stops a turn in DSH, its request waits and the session's mail pauses until they say what next.

import type { RelayRow } from '../../ledger/relays.ts'
import { continueText } from '../wording.ts'
import { type LiveTurn, offerCause, relayOf, turnRowOf } from './causes.ts'
import { handedTo } from './delivery.ts'
import { holdFor } from './holds.ts'
import { stoppedHoldOf } from './mailbox.ts'
import { resumeRequest } from './settling.ts'
import { hasBeenRead, isOpenRequest, moveTo } from './states.ts'
import type { Step } from './step.ts'

export function holdStopped(step: Step, request: RelayRow, lastText: string): void {
  const { id: relayId, target: sessionId, chainId, label } = request
  const item = { sessionId, relayId, chainId, excerpt: lastText || label }
  const { id: holdId } = holdFor(step, stoppedHoldOf(sessionId), { ...item, detail: { reason: 'stopped' } })
  if (hasBeenRead(request)) moveTo(step, request, 'waiting', { waitingFor: 'person', holdId })
  else moveTo(step, request, 'held', { holdId })
}

/** A stop can land between the start of a turn and the reading of the mail that started it. */
export function holdStoppedUnread(step: Step, sessionId: string): void {
  const request = handedTo(step.ledger, sessionId)
    .map(mail => relayOf(step.ledger, mail))
    .find(isOpenRequest)
  if (request) holdStopped(step, request, '')
}

export function continueStopped(step: Step, request: RelayRow): void {
  if (!hasBeenRead(request)) {
    moveTo(step, request, 'queued')
    return
  }
  moveTo(step, request, 'waiting', { waitingFor: 'turn' })
  resumeRequest(step, request, continueText(request))
}

/** What a person types after the stop is a correction, and its turn works for the request. */
export function correctStopped(step: Step, live: LiveTurn, typedAt: number): void {
  const { inbox, relays } = step.ledger
  const hold = inbox.openByKey(stoppedHoldOf(live.sessionId))
  if (!hold || typedAt < hold.createdAt) return
  for (const request of relays.heldBy(hold.id)) {
    moveTo(step, request, hasBeenRead(request) ? 'working' : 'queued')
    if (hasBeenRead(request)) offerCause(step, turnRowOf(step, live), { chainId: request.chainId, causeId: request.id })
  }
}
