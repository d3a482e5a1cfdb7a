// Every new relay comes in here, and passes the same guards.

import { HiveError } from '../../../lib/contract/errors.ts'
import { headlineOf } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { newId } from '../../ledger/ids.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { holdPastAllowance, NO_USAGE } from './allowance.ts'
import { type Hold, holdFor } from './holds.ts'
import { post, RANK } from './mailbox.ts'
import { moveTo, reviewDeadline } from './states.ts'
import type { Step } from './step.ts'

type Draft = Pick<RelayRow, 'chainId' | 'parentId' | 'batchId' | 'sender' | 'target' | 'mode' | 'expectReply' | 'via'> &
  Partial<Pick<RelayRow, 'ordinal' | 'question' | 'callId' | 'waitCallId' | 'crossings' | 'retryOf' | 'late'>>

export function checkText({ config }: Pick<Step, 'config'>, text: string): void {
  if (text.trim() === '')
    throw new HiveError('INVALID_ARGUMENT', 'The message is empty. Write what the target should do or know.')
  const bytes = Buffer.byteLength(text)
  if (bytes <= config.maxMessageBytes) return
  throw new HiveError(
    'TOO_LARGE',
    `The message has ${bytes} bytes, and the limit is ${config.maxMessageBytes} (maxMessageBytes). Put the text in a file and send its path.`,
  )
}

export function checkRoom({ ledger, config, titleOf }: Step, target: string): void {
  if (ledger.relays.countUnreadBy(target) < config.maxQueued) return
  throw new HiveError(
    'QUEUE_FULL',
    `"${titleOf(target)}" already has ${config.maxQueued} unread relays, which is the limit (maxQueued). Wait, cancel some, or pick another session.`,
  )
}

/** A retry brings the `ordinal` of the relay that it replaces, and so does not count again. */
export function createRelay(step: Step, draft: Draft, text: string): RelayRow {
  const { ledger, config, now } = step
  const chain = ledger.chains.need(draft.chainId)
  const hop = draft.parentId ? ledger.relays.need(draft.parentId).hop + 1 : 1
  const relays = chain.relays + Number(draft.ordinal === undefined)
  ledger.chains.update(chain, { relays, open: chain.open + 1, hops: Math.max(chain.hops, hop), endedAt: null })
  const relay = ledger.relays.addWithText(
    {
      id: newId('r'),
      hop,
      ordinal: relays,
      label: headlineOf(text),
      question: false,
      callId: null,
      state: 'queued',
      waitingFor: null,
      holdId: null,
      crossings: [],
      outcome: draft.expectReply && draft.sender !== USER ? 'awaited' : null,
      outcomeMailId: null,
      waitCallId: null,
      late: false,
      errorCode: null,
      errorMessage: null,
      voided: false,
      voidUntold: false,
      retryOf: null,
      retriedAs: null,
      createdAt: now,
      endedAt: null,
      deadlineAt: now + config.relayDeadlineMs,
      pausedAt: null,
      timeline: [{ phase: 'queued', since: now }],
      ...NO_USAGE,
      ...draft,
    },
    text,
  )
  step.emit({ type: 'tick-at', at: relay.deadlineAt })
  if (relay.sender !== USER) step.stale.batches.add(relay.batchId)
  if (relay.parentId) step.stale.requests.add(relay.parentId)
  admit(step, relay)
  return relay
}

function holdAtCrossing(step: Step, relay: RelayRow): Hold | undefined {
  const crossings = relay.crossings.filter(crossing => !step.ledger.grants.covers(crossing))
  if (crossings.length < relay.crossings.length) step.ledger.relays.update(relay, { crossings })
  const [crossing] = crossings
  if (!crossing) return undefined
  const detail = { reason: crossing.kind, ...(crossing.kind === 'workspace' && { fromCwd: crossing.source }) }
  const key = `${crossing.kind}:${groupOfBatch(relay.batchId)}`
  return holdFor(step, key, { sessionId: relay.sender, chainId: relay.chainId, excerpt: relay.label, detail })
}

/** Holds a relay that a guard stops, and otherwise puts it in its target's mailbox. */
export function admit(step: Step, relay: RelayRow): void {
  const { id, chainId, sender, target, mode, hop, ordinal } = relay
  const sessionId = sender === USER ? target : sender
  const hold =
    holdPastAllowance(step, step.ledger.chains.need(chainId), { hop, ordinal, sessionId }) ??
    holdAtCrossing(step, relay)
  if (hold) {
    if (hold.id !== relay.holdId) moveTo(step, relay, 'held', { holdId: hold.id })
    return
  }
  if (relay.state === 'held') moveTo(step, relay, 'queued')
  else reviewDeadline(step, relay)
  const rank = relay.question ? RANK.awaited : RANK.new
  post(step, { id, sessionId: target, kind: 'relay', mode, chainId, causeId: id, rank })
}

/** One turn's sends form a group. It has a batch for each way of gathering them, and one hold of each kind. */
export const batchInGroup = (groupId: string, name: string): string => `${groupId}/${name}`
const groupOfBatch = (batchId: string): string => batchId.split('/', 1)[0] as string
