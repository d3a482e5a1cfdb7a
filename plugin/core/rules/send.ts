// What a message is (a reply, a question, a request or a notice), and how it enters its chain.

import { HiveError } from '../../../lib/contract/errors.ts'
import { headlineOf } from '../../../lib/contract/text.ts'
import { type RelayMode, USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import { newId } from '../../ledger/ids.ts'
import { type MailRow, RANK } from '../../ledger/mail.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import type { Purpose, TurnRow } from '../../ledger/turns.ts'
import { admissionOf } from '../blocker.ts'
import type { Extras } from '../events.ts'
import { raiseHold } from '../holds.ts'
import type { LiveTurn } from '../live-turn.ts'
import { publish } from '../publish.ts'
import { isOpen, isOpenRequest, isRequest, isVoid, moveTo, relayAt } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import type { Caller, Message } from '../types.ts'
import { batchInGroup, enforce, pastAllowance } from './gate.ts'
import { giveUpWait, openBatch, waitPath } from './gather.ts'
import { answer, closeResult, raiseResult } from './outcome.ts'
import { steersEnclosedIn, taskSteeredBy } from './steers.ts'
import { backgroundNamed, count, detach, isStopped, spend, turnRowOf } from './work.ts'

const NO_USAGE = { turns: 0, tokens: 0, queuedMs: 0, workingMs: 0, waitingMs: 0, personMs: 0 } as const

export function checkText({ config }: Pick<Snapshot, 'config'>, text: string): void {
  if (text.trim() === '')
    throw new HiveError('INVALID_ARGUMENT', 'The message is empty. Write what the target should do or know.', {
      details: { reason: 'EMPTY_MESSAGE' },
    })
  const bytes = Buffer.byteLength(text)
  if (bytes <= config.maxMessageBytes) return
  throw new HiveError(
    'TOO_LARGE',
    `The message has ${bytes} bytes, and the limit is ${config.maxMessageBytes} (maxMessageBytes). Put the text in a file and send its path.`,
    { details: { reason: 'MESSAGE_TOO_LARGE', limit: config.maxMessageBytes } },
  )
}

export function checkRoom({ ledger, config, titleOf }: Snapshot, target: string): void {
  const { relays } = ledger
  if (relays.countUnreadBy(target) < config.maxQueued || relays.countLimitedUnreadBy(target) < config.maxQueued) return
  throw new HiveError(
    'QUEUE_FULL',
    `"${titleOf(target)}" already has ${config.maxQueued} unread relays, which is the limit (maxQueued). Wait, cancel some, or pick another session.`,
  )
}

export function beginChain(
  { ledger, config, now }: Transaction,
  sender: string,
  label: string,
  maxTokens?: number,
  id = newId('c'),
): ChainRow {
  return ledger.chains.add({
    id,
    label: headlineOf(label),
    sender,
    stopped: false,
    relays: 0,
    open: 0,
    failed: 0,
    hops: 0,
    maxHops: config.maxHops,
    maxRelays: config.maxChainRelays,
    maxTokens: maxTokens ?? config.maxChainTokens,
    tokenGrant: maxTokens ?? null,
    cachedTokens: 0,
    ...NO_USAGE,
    createdAt: now,
    endedAt: null,
  })
}

/** Makes room in a chain for tasks that were declared ahead, so that they leave its whole allowance to what workers send. */
export function extendChain({ ledger }: Transaction, chain: ChainRow, tasks: number, maxTokens: number): void {
  const relays = { relays: chain.relays + tasks, maxRelays: chain.maxRelays + tasks }
  ledger.chains.update(chain, { ...relays, maxTokens, tokenGrant: chain.tokenGrant ?? maxTokens })
}

type Draft = Pick<RelayRow, 'chainId' | 'parentId' | 'batchId' | 'sender' | 'target' | 'kind' | 'mode' | 'via'> &
  Partial<
    Pick<RelayRow, 'id' | 'hop' | 'ordinal' | 'callId' | 'delivery' | 'crossings' | 'retryOf' | 'late' | 'status'>
  >

/** Each question and each answer is a hop, so that two sessions that go back and forth reach the limit. */
function hopOf({ ledger }: Snapshot, { parentId, kind }: Draft): number {
  const parent = relayAt(ledger, parentId)
  const earlier = parent && kind === 'question' ? ledger.relays.lastQuestionOf(parent.id) : undefined
  return earlier ? earlier.hop + 2 : (parent?.hop ?? 0) + 1
}

/** Every relay is made here. One that brings its own `ordinal`, as a retry does, is not counted in its chain again. */
export function createRelay(tx: Transaction, draft: Draft, text: string, extras: Extras = {}): RelayRow {
  const { ledger, config, now } = tx
  const chain = ledger.chains.need(draft.chainId)
  const hop = draft.hop ?? hopOf(tx, draft)
  const relays = chain.relays + Number(draft.ordinal === undefined)
  ledger.chains.update(chain, { relays, open: chain.open + 1, hops: Math.max(chain.hops, hop) })
  const relay = ledger.relays.addWithText(
    {
      id: newId('r'),
      hop,
      ordinal: relays,
      label: headlineOf(text),
      callId: null,
      status: { state: 'queued' },
      delivery: {
        kind: draft.kind === 'notice' || draft.sender === USER || draft.via === 'review' ? 'nothing' : 'awaited',
      },
      validity: 'valid',
      deadline: { kind: 'running', at: now + config.relayDeadlineMs },
      crossings: [],
      late: false,
      steers: taskSteeredBy(tx, draft),
      retryOf: null,
      retriedAs: null,
      createdAt: now,
      endedAt: null,
      timeline: [{ phase: 'queued', since: now }],
      ...NO_USAGE,
      ...draft,
    },
    text,
  )
  publish(tx, 'task.created', relay, extras)
  admit(tx, relay)
  return relay
}

/**
 * Puts an unread relay in its target's mail, if the gate lets it. A hold makes it `held`. Any other wait leaves it
 * `queued` without mail. Either way the scheduler calls this again once the wait's key is woken.
 */
export function admit(tx: Transaction, relay: RelayRow): void {
  const { ledger } = tx
  const { id, chainId, target, mode, status } = relay
  if ((status.state !== 'queued' && status.state !== 'held') || 'enclosedIn' in status || ledger.mail.get(id)) return
  const crossings = relay.crossings.filter(crossing => !ledger.grants.covers(crossing))
  if (crossings.length < relay.crossings.length) ledger.relays.update(relay, { crossings })
  const wait = enforce(tx, admissionOf(relay))
  moveTo(tx, relay, wait && 'holdId' in wait ? { state: 'held', holdId: wait.holdId } : { state: 'queued' })
  const rank = relay.kind === 'question' || relay.via === 'review' ? RANK.awaited : RANK.new
  if (!wait) ledger.mail.post({ id, sessionId: target, kind: 'relay', mode, chainId, relayId: id, rank })
}

/**
 * Asks a reviewer about a task, in its worker's name. No digest tells the worker: the verifier hears the review end.
 * The task's sender asked for it, so it counts against no limit on hops, relays or unread mail.
 */
export function requestReview(tx: Transaction, task: RelayRow, reviewer: string, text: string): RelayRow {
  const { id: parentId, chainId, target: sender } = task
  const batchId = openBatch(
    tx,
    batchInGroup(parentId, 'review'),
    { sessionId: sender, chainId, relayId: parentId },
    'all',
  )
  const hop = Math.min(task.hop + 1, tx.ledger.chains.need(chainId).maxHops)
  const route = { sender, target: reviewer, kind: 'request', mode: 'followup', via: 'review' } as const
  return createRelay(tx, { chainId, parentId, batchId, hop, ordinal: 0, ...route }, text)
}

/** Gives the steers that unread mail enclosed, and that is now gone, mail of their own again. */
export function readmitSteers(tx: Transaction, { id, relayId }: MailRow): void {
  const task = relayId ? tx.ledger.relays.get(relayId) : undefined
  for (const steer of task ? steersEnclosedIn(tx, task, id) : []) {
    moveTo(tx, steer, { state: 'queued' })
    admit(tx, steer)
  }
}

/** Gives an unread relay that was sent to many, such as a pool's, to the session that takes it. */
export function assign(tx: Transaction, relay: RelayRow, sessionId: string): void {
  tx.ledger.relays.update(relay, { target: sessionId })
  admit(tx, relay)
}

export type Task = { target: string; text: string; retryOf?: string; extras?: Extras }

export type Launch = { mode: RelayMode; expectReply: boolean; maxTokens?: number }

/** The relays that a person starts. They share one new chain. */
export function launch(tx: Transaction, tasks: Task[], { mode, expectReply, maxTokens }: Launch): RelayRow[] {
  const { id: chainId } = beginChain(tx, USER, tasks[0]?.text ?? '', maxTokens)
  const kind = expectReply ? 'request' : 'notice'
  return tasks.map(({ target, text, retryOf = null, extras }) => {
    checkText(tx, text)
    checkRoom(tx, target)
    const place = { chainId, parentId: null, batchId: chainId, retryOf }
    return createRelay(tx, { ...place, kind, mode, sender: USER, target, via: 'api' }, text, extras)
  })
}

/** A session, with what it works for as it sends. It has no `turn` where its background work sends. */
export type Sender = Purpose & { sessionId: string; groupId: string; turn?: { row: TurnRow; live: LiveTurn } }

export function senderOf(tx: Transaction, caller: Caller, live: LiveTurn | undefined): Sender {
  const { sessionId, workId, lastChainId = null } = caller
  const work = workId || !live ? backgroundNamed(tx, sessionId, workId ?? null) : undefined
  if (work || !live) {
    return { sessionId, chainId: work?.chainId ?? lastChainId, relayId: work?.relayId ?? null, groupId: newId('g') }
  }
  const row = turnRowOf(tx, live)
  return { sessionId, chainId: row.chainId, relayId: row.relayId, groupId: row.groupId, turn: { row, live } }
}

/** The request that the sender works for, if `to` sent it. A message back to `to` needs no person's leave. */
export function requestFrom(
  { ledger }: Pick<Snapshot, 'ledger'>,
  sender: Pick<Purpose, 'relayId'>,
  to: string,
): RelayRow | undefined {
  const relay = relayAt(ledger, sender.relayId)
  return isRequest(relay) && relay?.sender === to ? relay : undefined
}

/** The request that a message would be the reply to. A question needs no `expectReply: false` to be answered. */
export function repliedBy(
  snapshot: Pick<Snapshot, 'ledger'>,
  sender: Pick<Purpose, 'relayId'>,
  { to, via, expectReply }: Message,
): RelayRow | undefined {
  const request = requestFrom(snapshot, sender, to)
  if (!request || via === 'session_send' || !(isOpen(request) || isVoid(request))) return undefined
  return (expectReply ?? request.kind !== 'question') ? undefined : request
}

/** A message whose `to` is an id, with the call that sends it and the boundaries that lie in its way. */
export type Outgoing = Message & Pick<Caller, 'callId' | 'rootCallId'> & { crossings: Crossing[] }

export type Stored = { relay: RelayRow; replied: boolean; owesReply: boolean }

export function send(tx: Transaction, sender: Sender, message: Outgoing): Stored {
  const { ledger } = tx
  const { to, text, expectReply = true, rootCallId } = message
  checkText(tx, text)
  if (to === sender.sessionId) {
    throw new HiveError('SELF_TARGET', 'A session cannot send to itself. Pick another one from list_sessions.')
  }
  const answered = repliedBy(tx, sender, message)
  if (answered) {
    answer(tx, answered, { text, status: 'done', extras: message.extras })
    return { relay: answered, replied: true, owesReply: false }
  }
  if (to === USER) {
    throw new HiveError(
      'INVALID_ARGUMENT',
      '"user" is not a session. Your final text reaches the person; to ask them something, use render.',
    )
  }
  const chain = chainToSendIn(tx, sender, text, message.maxTokens)
  checkRoom(tx, to)
  if (expectReply) unblock(tx, sender.sessionId, message)
  const goesBack = requestFrom(tx, sender, to) !== undefined
  // It has told its sender itself, so its final text need not go there too.
  if (goesBack && sender.turn?.row.stage === 'after-reply') ledger.turns.update(sender.turn.row, { stage: 'working' })

  const kind = expectReply ? (goesBack ? 'question' : 'request') : 'notice'
  const gather = kind === 'question' ? 'each' : (message.gather ?? 'auto')
  const batchId = batchInGroup(sender.groupId, kind === 'question' ? newId('q') : gather)
  const draft: Draft = {
    chainId: chain.id,
    parentId: sender.relayId,
    batchId: openBatch(tx, batchId, sender, gather),
    sender: sender.sessionId,
    target: to,
    kind,
    mode: message.mode,
    via: message.via,
    callId: message.callId,
    crossings: message.crossings,
    ...(message.wait && expectReply && rootCallId && { delivery: { kind: 'blocking', callId: rootCallId } }),
  }
  const relay = createRelay(tx, draft, text, message.extras)
  return { relay, replied: false, owesReply: isOpenRequest(relayAt(ledger, sender.relayId)) }
}

/** A target that blocks on the sender could never read this request. Its wait is ended, or the send refused if it blocks too. */
function unblock(tx: Transaction, sender: string, { to, wait }: Outgoing): void {
  const path = waitPath(tx, to, sender)
  if (!path) return
  if (wait) {
    const cycle = [sender, ...path].map(id => `"${tx.titleOf(id)}" (${id})`).join(' → ')
    throw new HiveError(
      'WAIT_CYCLE',
      `These sessions would wait for each other for ever: ${cycle}. Reply with your final text, or ask with send_to_session, which does not block.`,
    )
  }
  for (const request of tx.ledger.relays.waitedOnBy(to)) giveUpWait(tx, request, 'preempted')
}

/** A chain begins at the first send, so an ordinary chat has none. Sets the sender's purpose to match. */
function chainToSendIn(tx: Transaction, sender: Sender, label: string, maxTokens?: number): ChainRow {
  const { ledger } = tx
  const { turn } = sender
  const inVoidWork = isVoid(relayAt(ledger, sender.relayId))
  if (inVoidWork && turn?.row.personTyped) {
    detach(tx, turn.row)
    Object.assign(sender, { chainId: null, relayId: null, groupId: turn.row.groupId })
  } else if (inVoidWork || isStopped(ledger, sender)) {
    throw new HiveError(
      'TASK_VOID',
      'The work that this turn is part of was cancelled. Send nothing more, and end your turn.',
    )
  }
  if (sender.chainId) return ledger.chains.need(sender.chainId)
  const chain = beginChain(tx, sender.sessionId, label, maxTokens)
  sender.chainId = chain.id
  if (turn) {
    ledger.turns.update(turn.row, { chainId: chain.id })
    count(tx, sender, { turns: 1, tokens: 0 })
    for (const use of turn.live.uses) spend(tx, sender, use)
  }
  return chain
}

/** Passes on what a session wrote because background work ended after it had replied. */
export function sendAfterReply(tx: Transaction, turn: TurnRow, request: RelayRow, text: string): void {
  if (request.sender === USER) {
    tx.ledger.relays.setText(request, 'lateResult', text)
    closeResult(tx, request)
    raiseResult(tx, request, text)
    return
  }
  const route = { sender: request.target, target: request.sender, mode: 'followup', via: 'send_to_session' } as const
  const batchId = openBatch(tx, batchInGroup(turn.groupId, 'auto'), turn, 'auto')
  createRelay(tx, { chainId: request.chainId, parentId: request.id, batchId, ...route, kind: 'notice' }, text)
}

/**
 * Counts a session before it is created, so that two spawns cannot both take the last of the allowance. Gives the chain's
 * id, or null where it has no room. A person is then asked for more.
 */
export function reserveSpawn(tx: Transaction, sender: Sender, title: string): string | null {
  const chain = chainToSendIn(tx, sender, title)
  const hold = pastAllowance(chain, { hop: 0, ordinal: chain.relays + 1 }, sender.sessionId)
  if (hold) raiseHold(tx, hold)
  else tx.ledger.chains.update(chain, { relays: chain.relays + 1 })
  return hold ? null : chain.id
}

/** For a session that could not be created. */
export function refundSpawn({ ledger }: Transaction, chainId: string): void {
  const chain = ledger.chains.get(chainId)
  if (chain) ledger.chains.update(chain, { relays: chain.relays - 1 })
}
