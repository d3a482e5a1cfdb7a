// How a relay ends, exactly once: what counts as its reply, who is told, and what stops with it.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import { clip } from '../../../lib/contract/text.ts'
import { type EndedState, type RelayErrorCode, USER } from '../../../lib/contract/vocabulary.ts'
import { errorOf, type RelayRow, type Status } from '../../ledger/relays.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import type { FinalText } from '../agent-messages.ts'
import { publish } from '../publish.ts'
import { hasBeenRead, isOpen, isVoid, moveTo, relayAt } from '../states.ts'
import type { Transaction } from '../transaction.ts'
import type { Answer } from '../types.ts'
import { markupText } from '../wording.ts'
import { markHeard } from './gather.ts'
import { steersEnclosedIn, unreadSteersOf } from './steers.ts'
import { abandonClaim, makeClaim } from './verify.ts'
import { awaitedFrom, outstanding, stopTurn, wake } from './work.ts'

const EXCERPT_CHARS = 4000

/** What a turn said: its last text, and those with which it meant to end. */
export type Said = { text: string; finalTexts: FinalText[] }

/** How the models' own formats open a tool call, where a provider has passed one on as text. */
const TOOL_CALL_MARKUP =
  /<[|｜]+ ?(DSML|tool[▁_ ]calls?[▁_ ]begin)|<(tool_calls?|function_calls)>|<(invoke name|function)=/i
const QUOTED_CODE = /```[\s\S]*?```|`[^`\n]*`/g

const isToolCallMarkup = (text: string): boolean => TOOL_CALL_MARKUP.test(text.replace(QUOTED_CODE, ''))

/** The final texts that a turn wrote for its purpose, in order. */
export const finalTextsOf = (turn: TurnRow, { finalTexts }: Said): string[] =>
  finalTexts.filter(({ seq, text }) => seq > turn.purposeCursor && text.trim()).map(({ text }) => text)

export const asOneText = (texts: string[]): string => texts.filter(text => !isToolCallMarkup(text)).join('\n\n')

/** Decides what a turn that ran to its end means for the open request that it worked for. */
export function conclude(tx: Transaction, turn: TurnRow, request: RelayRow, said: Said): void {
  const { ledger, now } = tx
  if (outstanding(tx, request)) return
  const texts = finalTextsOf(turn, said)
  const last = texts.at(-1)
  const overdue = ledger.background.startedFor(request.id)
  if (last === undefined && overdue.length > 0) {
    // Told that its job is overdue, the worker says nothing to go on waiting.
    for (const work of overdue) ledger.background.update(work, { wait: awaitedFrom(tx, now) })
  } else if (last === undefined) {
    const advice = said.text.trim()
      ? `The last that it wrote was:\n${said.text}`
      : 'Ask again, or look at that session.'
    fail(tx, request, 'TARGET_REPLY_MISSING', `Its turn ended without a final text. ${advice}`)
  } else if (!isToolCallMarkup(last)) {
    submit(tx, request, asOneText(texts))
  } else if (ledger.relays.texts(request).markup === null) {
    ledger.relays.setText(request, 'markup', last)
    wake(tx, request, markupText(request))
  } else {
    fail(
      tx,
      request,
      'TARGET_REPLY_MISSING',
      `Twice its model wrote the markup of a tool call in place of a reply:\n${last}`,
    )
  }
}

/** An outcome that the worker gave by tool. Where the request is void, the text is kept and nobody is woken. */
export function answer(tx: Transaction, request: RelayRow, { text, status, extras = {} }: Answer): void {
  const { ledger } = tx
  publish(tx, 'task.replying', request, extras)
  if (!isOpen(request)) {
    ledger.relays.setText(request, 'lateResult', text)
    return
  }
  switch (status) {
    case 'done':
      submit(tx, request, text)
      return
    case 'failed': {
      const turn = ledger.turns.get(request.target)
      if (turn?.relayId === request.id) ledger.turns.update(turn, { stage: 'concluded' })
      end(tx, request, { state: 'failed', code: 'TASK_FAILED', message: text }, true)
      makeVoid(tx, request, 'void')
      return
    }
    default:
      assertNever(status)
  }
}

/** A worker's result is the reply or, where the request has verifiers, only a claim. */
function submit(tx: Transaction, request: RelayRow, text: string): void {
  if (tx.ledger.verifications.get(request.id)) makeClaim(tx, request, text)
  else reply(tx, request, text)
}

export function reply(tx: Transaction, request: RelayRow, text: string): void {
  tx.ledger.relays.setText(request, 'reply', text)
  end(tx, request, { state: 'replied' }, true)
}

export function markNoticeRead(tx: Transaction, notice: RelayRow): void {
  end(tx, notice, { state: 'done' }, false)
}

/** Call once a task's mail was read. The steers that it enclosed were read with it. */
export function markSteersRead(tx: Transaction, task: RelayRow, mailId: string): void {
  for (const steer of steersEnclosedIn(tx, task, mailId)) {
    // A steer that went with a hand-over to a pool learns only now who took it.
    if (steer.target !== task.target) tx.ledger.relays.update(steer, { target: task.target })
    markNoticeRead(tx, steer)
  }
}

export function fail(tx: Transaction, relay: RelayRow, code: RelayErrorCode, message: string): void {
  endVoid(tx, relay, { state: 'failed', code, message }, true)
}

/** `by` is `user` or a session. A sender is not told of its own cancel. */
export function cancel(tx: Transaction, relay: RelayRow, by: string, message: string): void {
  endVoid(tx, relay, { state: 'cancelled', code: 'CANCELLED', message }, by !== relay.sender)
}

function endVoid(tx: Transaction, relay: RelayRow, status: Status, isNews: boolean): void {
  const validity = hasBeenRead(relay) ? 'void-unnotified' : 'void'
  end(tx, relay, status, isNews)
  makeVoid(tx, relay, validity)
}

/** `isNews` is whether the sender should hear of it. One whose own work is void hears nothing. */
function end(tx: Transaction, relay: RelayRow, status: Status, isNews: boolean): void {
  const { ledger } = tx
  abandonClaim(tx, relay.id)
  const { id, delivery, callId, sender, chainId, batchId, parentId } = relay
  // After a backup was restored, a sender's log can show that it has read the outcome already.
  const heard = sender !== USER && relay.kind !== 'notice' && delivery.kind === 'nothing'
  const told = isNews && !heard && !isVoid(relayAt(ledger, parentId))
  moveTo(tx, relay, status, { delivery: { kind: told && sender !== USER ? 'unread' : 'nothing' } })
  const chain = ledger.chains.need(chainId)
  ledger.chains.update(chain, { open: chain.open - 1, failed: chain.failed + Number(status.state === 'failed') })

  if (told && sender === USER) raiseResult(tx, relay, ledger.relays.texts(relay).reply ?? '')
  if (delivery.kind !== 'blocking') return
  if (told) {
    const inCall = { state: 'in-call', callId: delivery.callId } as const
    const mail = ledger.mail.post({ sessionId: sender, kind: 'digest', chainId, relayId: parentId, batchId, ...inCall })
    ledger.relays.update(relay, { delivery: { kind: 'mailed', mailId: mail.id } })
  }
  tx.emit({ type: 'wait-over', sessionId: sender, callId: callId as string, relayId: id, result: 'ended' })
}

export const resultKeyOf = (relay: RelayRow): string => `result:${relay.id}`

export function closeResult({ ledger, now }: Transaction, relay: RelayRow): void {
  const item = ledger.inbox.openByKey(resultKeyOf(relay))
  if (item) ledger.inbox.close(item, 'superseded', now)
}

/** How a person hears the outcome of their own task. */
export function raiseResult({ ledger, now }: Transaction, relay: RelayRow, text: string): void {
  const error = errorOf(relay)
  ledger.inbox.raise({
    kind: 'result',
    key: resultKeyOf(relay),
    sessionId: relay.target,
    relayId: relay.id,
    chainId: relay.chainId,
    title: relay.label,
    excerpt: clip(text, EXCERPT_CHARS),
    detail: {
      state: relay.status.state as EndedState,
      ...(error && { error: { code: error.code, message: clip(error.message, EXCERPT_CHARS) } }),
    },
    createdAt: now,
  })
}

/** Stops all that works for a relay, and for the relays below it. Those may have ended and still have work running. */
export function makeVoid(tx: Transaction, relay: RelayRow, validity: 'void' | 'void-unnotified' = 'void'): void {
  const { ledger, now } = tx
  if (isVoid(relay)) return
  ledger.relays.update(relay, { validity })
  for (const steer of unreadSteersOf(tx, relay)) {
    cancel(tx, steer, steer.sender, `The task that it was for (${relay.id}) ended before it was read.`)
  }
  for (const mail of ledger.mail.workingFor(relay.id)) ledger.mail.revoke(mail)
  for (const work of ledger.background.startedFor(relay.id)) {
    ledger.background.remove(work)
    tx.emit({ type: 'stop-background', sessionId: work.sessionId, workId: work.workId })
  }
  for (const { id, kind } of ledger.inbox.asksWith('relayId', relay.id)) {
    if (kind === 'page') ledger.inbox.close(ledger.inbox.need(id), 'withdrawn', now)
  }
  const turn = ledger.turns.get(relay.target)
  if (turn?.relayId === relay.id) stopTurn(tx, turn)
  for (const child of ledger.relays.childrenOf(relay.id)) {
    if (isOpen(child)) {
      cancel(tx, child, child.sender, `The task that it was part of (${relay.id}) is void.`)
    } else {
      markHeard(tx, [child])
      makeVoid(tx, child)
    }
  }
}
