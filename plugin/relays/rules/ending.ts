// Every relay ends here, exactly once, and its sender is told.

import { clip } from '../../../lib/contract/text.ts'
import { type EndedState, type RelayErrorCode, USER } from '../../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import { isVoid, post, recall } from './mailbox.ts'
import { hasBeenRead, isOpen, moveTo } from './states.ts'
import type { Step } from './step.ts'

const EXCERPT_CHARS = 4000

export function reply(step: Step, request: RelayRow, text: string): void {
  step.ledger.relays.setText(request, 'reply', text)
  end(step, request, 'replied', {}, true)
}

export function markNoticeRead(step: Step, notice: RelayRow): void {
  end(step, notice, 'done', {}, false)
}

export function fail(step: Step, relay: RelayRow, errorCode: RelayErrorCode, errorMessage: string): void {
  end(step, relay, 'failed', { errorCode, errorMessage, voidUntold: hasBeenRead(relay) }, true)
  makeVoid(step, relay)
}

/** `by` is `user` or a session. A sender is not told of its own cancel, nor once it is cancelled itself. */
export function cancel(step: Step, relay: RelayRow, by: string, errorMessage: string): void {
  const fields = { errorCode: 'CANCELLED' as const, errorMessage, voidUntold: hasBeenRead(relay) }
  end(step, relay, 'cancelled', fields, by !== relay.sender)
  makeVoid(step, relay)
}

function end(step: Step, relay: RelayRow, state: EndedState, fields: Partial<RelayRow>, newsToSender: boolean): void {
  const { ledger, now } = step
  const { waitCallId, callId, sender, chainId, batchId, parentId } = relay
  const told = newsToSender && !isVoid(ledger, parentId)
  moveTo(step, relay, state, { ...fields, waitCallId: null, outcome: told && sender !== USER ? 'unread' : null })

  const chain = ledger.chains.need(chainId)
  const failed = chain.failed + Number(state === 'failed')
  ledger.chains.update(chain, { open: chain.open - 1, failed, endedAt: chain.open === 1 ? now : null })
  step.stale.chains.add(chainId)
  if (parentId) step.stale.requests.add(parentId)

  if (sender === USER) {
    if (told) raiseResult(step, relay, ledger.relays.texts(relay).reply ?? '')
    return
  }
  step.stale.batches.add(batchId)
  if (!waitCallId || !callId) return
  if (told) {
    const asToolResult = { state: 'handed', callId: waitCallId } as const
    const mail = post(step, { sessionId: sender, kind: 'digest', chainId, causeId: parentId, batchId, ...asToolResult })
    ledger.relays.update(relay, { outcome: 'mailed', outcomeMailId: mail.id })
  }
  step.emit({ type: 'wait-over', sessionId: sender, callId, relayId: relay.id, result: 'ended' })
}

export const resultKeyOf = (relay: RelayRow): string => `result:${relay.id}`

export function closeResult({ ledger, now }: Step, relay: RelayRow): void {
  const item = ledger.inbox.openByKey(resultKeyOf(relay))
  if (item) ledger.inbox.close(item, 'superseded', now)
}

/** How a person hears the outcome of their own delegation. */
export function raiseResult(step: Step, relay: RelayRow, text: string): void {
  const error = relay.errorCode ? { error: { code: relay.errorCode, message: relay.errorMessage ?? '' } } : {}
  step.ledger.inbox.raise({
    kind: 'result',
    key: resultKeyOf(relay),
    sessionId: relay.target,
    relayId: relay.id,
    chainId: relay.chainId,
    title: relay.label,
    excerpt: clip(text, EXCERPT_CHARS),
    detail: { state: relay.state as EndedState, ...error },
    createdAt: step.now,
  })
}

/** Stops all that works for a relay, and for the relays below it. Those may have ended and still have work running. */
export function makeVoid(step: Step, relay: RelayRow): void {
  const { ledger, now } = step
  if (relay.voided) return
  ledger.relays.update(relay, { voided: true })
  for (const mail of ledger.mail.workingFor(relay.id)) recall(step, mail)
  for (const work of ledger.work.startedFor(relay.id)) {
    ledger.work.remove(work)
    step.emit({ type: 'stop-work', sessionId: work.sessionId, workId: work.workId })
  }
  for (const item of ledger.inbox.openOf(relay.target)) {
    if (item.kind === 'page' && item.relayId === relay.id) ledger.inbox.close(item, 'withdrawn', now)
  }
  const turn = ledger.turns.get(relay.target)
  if (turn?.causeId === relay.id) stopTurn(step, turn)
  for (const child of ledger.relays.childrenOf(relay.id)) {
    if (isOpen(child)) {
      cancel(step, child, child.sender, `The task that it was part of (${relay.id}) is void.`)
    } else {
      if (child.outcome) ledger.relays.update(child, { outcome: null, outcomeMailId: null })
      makeVoid(step, child)
    }
  }
}

/** A turn that a person typed in goes on as their own. */
export function stopTurn(step: Step, turn: TurnRow): void {
  if (turn.personTyped) return
  step.ledger.turns.update(turn, { aborted: true })
  step.emit({ type: 'abort', sessionId: turn.sessionId, turn: turn.number })
}

export function stopChain(step: Step, chainId: string): void {
  const { ledger } = step
  ledger.chains.update(ledger.chains.need(chainId), { stopped: true })
  step.stale.chains.add(chainId)
  for (const relay of ledger.relays.sentAtRoot(chainId)) {
    if (isOpen(relay)) cancel(step, relay, USER, 'A person stopped the whole chain. Do not send it again.')
    else makeVoid(step, relay)
  }
  for (const turn of ledger.turns.inChain(chainId)) if (!turn.aborted) stopTurn(step, turn)
  for (const mail of ledger.mail.inChain(chainId)) {
    if (mail.kind === 'resume') recall(step, mail)
    else step.emit({ type: 'dispatch', sessionId: mail.sessionId })
  }
}
