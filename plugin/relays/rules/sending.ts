// What a session's message is: a reply, a question back, a request or a notice.

import { HiveError } from '../../../lib/contract/errors.ts'
import { type GatherMode, USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import type { Message } from '../types.ts'
import { batchInGroup, checkRoom, checkText, createRelay } from './admitting.ts'
import { beginChain, holdPastAllowance } from './allowance.ts'
import { detach, type LiveTurn, relayOf, turnRowOf } from './causes.ts'
import { closeResult, raiseResult, reply } from './ending.ts'
import { isVoid } from './mailbox.ts'
import { isOpen, isOpenRequest, spend } from './states.ts'
import type { Step } from './step.ts'
import { giveUpWait, waitPath } from './waits.ts'

/** A message whose `to` is an id, with the call that sends it and the boundaries that lie in its way. */
export type Outgoing = Message & { callId: string; rootCallId: string; crossings: Crossing[] }

export type Stored = { relay: RelayRow; replied: boolean; owesReply: boolean }

/** Whether a message goes to the sender of the request that its turn works for. No boundary lies in that way. */
export function goesBack(ledger: Ledger, sessionId: string, to: string): boolean {
  const cause = relayOf(ledger, ledger.turns.get(sessionId))
  return cause?.expectReply === true && cause.sender === to
}

export function send(step: Step, live: LiveTurn, message: Outgoing): Stored {
  const { ledger } = step
  const { to, text, expectReply } = message
  checkText(step, text)
  if (to === live.sessionId) {
    throw new HiveError('SELF_TARGET', 'A session cannot send to itself. Pick another one from list_sessions.')
  }
  const turn = turnRowOf(step, live)
  const request = goesBack(ledger, live.sessionId, to) ? relayOf(ledger, turn) : undefined
  if (request && !expectReply && message.via !== 'session_send' && (isOpen(request) || request.voided)) {
    if (isOpen(request)) reply(step, request, text)
    else ledger.relays.setText(request, 'lateResult', text)
    return { relay: request, replied: true, owesReply: false }
  }
  if (to === USER) {
    throw new HiveError(
      'INVALID_ARGUMENT',
      '"user" is not a session. Your final text reaches the person; to ask them something, use render.',
    )
  }
  const chain = chainToSendIn(step, live, text)
  checkRoom(step, to)
  if (expectReply) unblock(step, live.sessionId, message)
  if (request) ledger.turns.update(turn, { afterReply: false })

  const question = request !== undefined && expectReply
  const relay = createRelay(
    step,
    {
      chainId: chain.id,
      parentId: turn.causeId,
      batchId: question ? batchOf(step, turn, 'each', newId('q')) : batchOf(step, turn, message.gather ?? 'auto'),
      sender: live.sessionId,
      target: to,
      mode: message.mode,
      expectReply,
      question,
      via: message.via,
      callId: message.callId,
      waitCallId: message.wait ? message.rootCallId : null,
      crossings: message.crossings,
    },
    text,
  )
  return { relay, replied: false, owesReply: isOpenRequest(relayOf(ledger, turn)) }
}

/** A target that is blocked on the sender could never read the request. */
function unblock(step: Step, sender: string, { to, wait }: Outgoing): void {
  const path = waitPath(step, to, sender)
  if (!path) return
  if (wait) {
    const cycle = [sender, ...path].map(id => `"${step.titleOf(id)}" (${id})`).join(' → ')
    throw new HiveError(
      'WAIT_CYCLE',
      `These sessions would wait for each other for ever: ${cycle}. Reply with your final text, or ask with send_to_session, which does not block.`,
    )
  }
  for (const request of step.ledger.relays.waitedOnBy(to)) giveUpWait(step, request, 'released')
}

function chainToSendIn(step: Step, live: LiveTurn, firstText: string): ChainRow {
  const { ledger } = step
  const turn = turnRowOf(step, live)
  const inStoppedChain = turn.chainId !== null && ledger.chains.need(turn.chainId).stopped
  if (turn.personTyped && isVoid(ledger, turn.causeId)) detach(step, turn)
  else if (inStoppedChain || isVoid(ledger, turn.causeId)) {
    throw new HiveError(
      'TASK_VOID',
      'The work that this turn is part of was cancelled. Send nothing more, and end your turn.',
    )
  }
  if (turn.chainId) return ledger.chains.need(turn.chainId)
  const chain = beginChain(step, live.sessionId, firstText)
  ledger.turns.update(turn, { chainId: chain.id })
  spend(step, turn, 1, live.tokens)
  return chain
}

function batchOf(step: Step, turn: TurnRow, gather: GatherMode, name: string = gather): string {
  const { ledger, config } = step
  const id = batchInGroup(turn.groupId, name)
  if (!ledger.batches.get(id)) {
    const place = { reader: turn.sessionId, chainId: turn.chainId as string, causeId: turn.causeId }
    ledger.batches.add({ id, ...place, gather, windowMs: config.gatherWindowMs, dueAt: null })
  }
  return id
}

/** Passes on what a session wrote because work ended after it had replied. */
export function followUp(step: Step, turn: TurnRow, request: RelayRow, text: string): void {
  if (request.sender === USER) {
    step.ledger.relays.setText(request, 'lateResult', text)
    closeResult(step, request)
    raiseResult(step, request, text)
    return
  }
  const route = { sender: request.target, target: request.sender, mode: 'followup', via: 'send_to_session' } as const
  const place = { chainId: request.chainId, parentId: request.id, batchId: batchOf(step, turn, 'auto') }
  createRelay(step, { ...place, ...route, expectReply: false }, text)
}

/** False where the chain's allowance has no room for a new session. A person is then asked for more. */
export function maySpawn(step: Step, live: LiveTurn, title: string): boolean {
  const chain = chainToSendIn(step, live, title)
  return !holdPastAllowance(step, chain, { hop: 0, ordinal: chain.relays + 1, sessionId: live.sessionId })
}

export function countSpawn(step: Step, live: LiveTurn, title: string): void {
  const chain = chainToSendIn(step, live, title)
  step.ledger.chains.update(chain, { relays: chain.relays + 1 })
}
