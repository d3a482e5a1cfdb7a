// What a person or a sender does to work that is under way: cancel, retry, stop, and answer a hold.

import { allowanceUsedBy } from '../../../lib/contract/costs.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { HoldAnswer } from '../../../lib/contract/inbox.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Crossing, RelayRow, Status } from '../../ledger/relays.ts'
import { isBeingVerified } from '../claims.ts'
import { type Hold, raiseHold } from '../holds.ts'
import type { LiveTurn } from '../live-turn.ts'
import { publish } from '../publish.ts'
import { hasBeenRead, isOpen, isVoid, moveTo, relayAt } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import { continueText } from '../wording.ts'
import { batchInGroup, HOLD_TITLES, stoppedHoldOf } from './gate.ts'
import { openBatch } from './gather.ts'
import { cancel, closeResult, fail, makeVoid, markNoticeRead } from './outcome.ts'
import { admit, beginChain, checkRoom, checkText, createRelay, launch, type Task } from './send.ts'
import { setSteersAside } from './steers.ts'
import { retryClaim } from './verify.ts'
import { isStopped, stopTurn, takePurpose, wake } from './work.ts'

const isBelow = (ledger: Ledger, id: string | null, ancestor: RelayRow): boolean =>
  id !== null && (id === ancestor.id || isBelow(ledger, ledger.relays.need(id).parentId, ancestor))

/**
 * A session cancels its own request. It may do so while it answers a question from that request's target, and the
 * cancel would then stop its own turn. So that turn, and what it has sent to others, first move to the request's parent.
 */
export function cancelOwn(tx: Transaction, request: RelayRow): void {
  const { ledger } = tx
  const turn = ledger.turns.get(request.sender)
  const relayId = request.parentId
  if (turn?.relayId && isBelow(ledger, turn.relayId, request)) {
    for (const sent of ledger.relays.childrenOf(turn.relayId)) {
      if (sent.target === request.target || isVoid(sent)) continue
      ledger.relays.update(sent, { parentId: relayId })
      ledger.batches.update(ledger.batches.need(sent.batchId), { relayId })
    }
    for (const mail of ledger.mail.workingFor(turn.relayId)) {
      const moved = mail.kind === 'digest' && ledger.batches.need(mail.batchId as string).relayId === relayId
      if (moved) ledger.mail.update(mail, { relayId })
    }
    ledger.turns.update(turn, {
      relayId,
      groupId: newId('g'),
      stage: turn.stage === 'after-reply' ? 'working' : turn.stage,
    })
  }
  cancel(tx, request, request.sender, 'Its sender cancelled it.')
}

/** Whether the sender of a relay still wants its outcome. */
const isWanted = ({ ledger }: Snapshot, relay: RelayRow): boolean =>
  !isVoid(relayAt(ledger, relay.parentId)) && !isStopped(ledger, relay)

/** Sends a relay again or, with another `target`, hands it over. */
export function retry(tx: Transaction, old: RelayRow, change: Partial<Pick<Task, 'target' | 'text'>>): RelayRow {
  if (old.retriedAs) {
    throw new HiveError('ALREADY_RETRIED', `Relay ${old.id} was already retried as ${old.retriedAs}. Retry that one.`)
  }
  const { target = old.target, text = tx.ledger.relays.texts(old).text } = change
  if (target === old.sender) throw new HiveError('SELF_TARGET', 'That session sent this relay. Hand it to another one.')
  if (change.text !== undefined) checkText(tx, text)
  const replacesUnread = target === old.target && isOpen(old) && !hasBeenRead(old)
  if (!replacesUnread) checkRoom(tx, target)
  return replace(tx, old, target, text)
}

/** The new relay takes the old one's place. Where nobody wants that outcome any more, it becomes the person's own. */
function replace(tx: Transaction, old: RelayRow, target: string, text: string): RelayRow {
  const { ledger } = tx
  const { id, chainId, parentId, batchId, hop, ordinal, sender, mode, via, callId, late, delivery } = old
  const passSteersTo = setSteersAside(tx, old)
  if (isOpen(old)) {
    // A call that blocks on it goes on waiting, for the new relay.
    if (delivery.kind === 'blocking') ledger.relays.update(old, { delivery: { kind: 'awaited' } })
    cancel(tx, old, sender, target === tx.retryTargetOf(old) ? 'A person retried it.' : 'A person handed it over.')
  }
  const kind = old.kind === 'question' && target !== old.target ? 'request' : old.kind
  const inherited = { chainId, parentId, batchId, hop, ordinal, sender, mode, via, callId, late }
  const chain = ledger.chains.need(chainId)
  const how = { mode, expectReply: kind !== 'notice', maxTokens: chain.tokenGrant ?? undefined }
  const relay = isWanted(tx, old)
    ? createRelay(
        tx,
        { ...inherited, ...(delivery.kind === 'blocking' && { delivery }), target, kind, retryOf: id },
        text,
      )
    : (launch(tx, [{ target, text, retryOf: id }], how)[0] as RelayRow)

  passSteersTo(relay)
  linkRetry(tx, old, relay)
  return relay
}

/** The ended relay's task goes on in the new one, so it no longer counts as failed or waits in the inbox. */
export function linkRetry(tx: Transaction, old: RelayRow, relay: RelayRow): void {
  const { ledger } = tx
  if (relay.retryOf !== old.id) ledger.relays.update(relay, { retryOf: old.id })
  const replacedInDigest = relay.chainId === old.chainId && old.delivery.kind === 'unread'
  ledger.relays.update(old, { retriedAs: relay.id, ...(replacedInDigest && { delivery: { kind: 'nothing' } }) })
  const chain = ledger.chains.need(old.chainId)
  if (old.status.state === 'failed') ledger.chains.update(chain, { failed: chain.failed - 1 })
  closeResult(tx, old)
}

/** Stops all of a chain. Its first sender is woken once, by one digest in place of all that it had not read. */
export function stopChain(tx: Transaction, chainId: string): void {
  const { ledger } = tx
  const chain = ledger.chains.need(chainId)
  const atRoot = ledger.relays.sentAtRoot(chainId)
  if (!chain.stopped) {
    ledger.chains.update(chain, { stopped: true })
    for (const mail of ledger.mail.inChain(chainId)) {
      if (mail.kind === 'resume' || (mail.kind === 'digest' && mail.state !== 'in-call')) ledger.mail.revoke(mail)
    }
    for (const relay of atRoot) if (relay.sender !== USER) joinLastDigest(tx, relay)
  }
  for (const relay of atRoot) {
    if (isOpen(relay)) cancel(tx, relay, USER, 'A person stopped the whole chain. Do not send it again.')
    else makeVoid(tx, relay)
  }
  for (const turn of ledger.turns.inChain(chainId)) stopTurn(tx, turn)
  for (const work of ledger.background.inChain(chainId)) {
    ledger.background.remove(work)
    tx.emit({ type: 'stop-background', sessionId: work.sessionId, workId: work.workId })
  }
}

/** Moves a relay into the one digest that tells its sender of the stop, unless its outcome has been read. */
function joinLastDigest(tx: Transaction, relay: RelayRow): void {
  const { sender: sessionId, chainId, delivery } = relay
  if (!isOpen(relay) && delivery.kind === 'nothing') return
  const batchId = openBatch(tx, batchInGroup(chainId, sessionId), { sessionId, chainId, relayId: null }, 'all')
  const { mail, relays } = tx.ledger
  const carrier = delivery.kind === 'mailed' ? mail.get(delivery.mailId) : undefined
  // An outcome on its way as a tool result stays so. Only if that result is lost does it join this digest.
  if (carrier?.state === 'in-call') mail.update(carrier, { batchId })
  else if (delivery.kind === 'mailed') relays.update(relay, { delivery: { kind: 'unread' } })
  relays.update(relay, { batchId })
}

/** When a person stops a turn in DSH, its request waits and the session's mail pauses until they say what next. */
export function holdStopped(tx: Transaction, request: RelayRow, lastText: string): void {
  const { id: relayId, target: sessionId, chainId, label } = request
  const about = { sessionId, relayId, chainId, excerpt: lastText.trim() ? lastText : label }
  const holdId = raiseHold(tx, {
    key: stoppedHoldOf(sessionId),
    title: HOLD_TITLES.stopped,
    ...about,
    detail: { reason: 'stopped' },
  })
  moveTo(tx, request, hasBeenRead(request) ? { state: 'waiting', for: 'person', holdId } : { state: 'held', holdId })
}

/** Stores a correction as a steer of the stopped task, so that it can be found, and goes with a hand-over. */
function addCorrection(tx: Transaction, target: string, text: string, status?: Status): RelayRow {
  const { id: chainId } = beginChain(tx, USER, text)
  const route = { sender: USER, target, kind: 'notice', mode: 'steer', via: 'api' } as const
  return createRelay(tx, { chainId, parentId: null, batchId: chainId, ...route, ...(status && { status }) }, text)
}

/** What a person types after their stop is a correction, and its turn works for the request. */
export function correctStopped(tx: Transaction, live: LiveTurn, typedAt: number, text = ''): void {
  const { inbox, relays } = tx.ledger
  const hold = inbox.askByKey(stoppedHoldOf(live.sessionId))
  if (!hold || typedAt < inbox.need(hold.id).createdAt) return
  const stopped = relays.heldBy(hold.id)
  if (text.trim() && stopped.some(hasBeenRead)) {
    markNoticeRead(tx, addCorrection(tx, live.sessionId, text, { state: 'queued', enclosedIn: 'prompt' }))
  }
  for (const request of stopped) {
    moveTo(tx, request, { state: hasBeenRead(request) ? 'working' : 'queued' })
    if (hasBeenRead(request)) takePurpose(tx, live, { chainId: request.chainId, relayId: request.id })
  }
}

/**
 * The same for what they type in the dashboard. Gives the request that goes on with it. Where there is none, or it
 * was stopped before it was read, the text has to be sent as a relay.
 */
export function correct(tx: Transaction, { target, text }: Task): RelayRow | undefined {
  const { inbox, relays } = tx.ledger
  const hold = inbox.askByKey(stoppedHoldOf(target))
  if (!hold) return undefined
  checkText(tx, text)
  const stopped = relays.heldBy(hold.id)
  const corrected = stopped.findLast(hasBeenRead)
  if (corrected) addCorrection(tx, target, text)
  inbox.close(inbox.need(hold.id), 'answered', tx.now, { decision: 'allow' })
  for (const request of stopped) decideStopped(tx, request, true)
  return corrected
}

export function answerHold(tx: Transaction, hold: Hold, answer: HoldAnswer): void {
  const { decision } = answer
  const { ledger, now } = tx
  const { reason } = hold.detail
  if (hold.closedAt !== null) throw new HiveError('ALREADY_ANSWERED', 'This hold is already closed. Reload the inbox.')
  if (decision === 'always' && reason !== 'workspace' && reason !== 'permissions') {
    throw new HiveError(
      'INVALID_ARGUMENT',
      'Only a hold between workspaces or permissions takes "always". Use "allow" or "deny".',
    )
  }
  const allowed = decision !== 'deny'
  if (answer.amount !== undefined && !(allowed && reason === 'budget' && hold.detail.limit !== undefined)) {
    throw new HiveError('INVALID_ARGUMENT', '"amount" goes only with "allow", on the hold of a budget. Leave it out.')
  }
  const held = ledger.relays.heldBy(hold.id)
  ledger.inbox.close(hold, 'answered', now, answer)
  switch (reason) {
    case 'workspace':
    case 'permissions':
      decideCrossing(tx, held, decision)
      return
    case 'stopped':
      for (const request of held) decideStopped(tx, request, allowed)
      return
    case 'hops':
    case 'relays':
    case 'tokens':
      if (hold.relayId) publish(tx, 'hold.answered', hold, answer)
      else if (allowed) renewAllowance(tx, ledger.chains.need(hold.chainId as string))
      else stopChain(tx, hold.chainId as string)
      break
    case 'fault':
      if (!allowed && hold.chainId) stopChain(tx, hold.chainId)
      for (const request of held) if (isBeingVerified(request)) retryClaim(tx, request)
      break
    default:
      publish(tx, 'hold.answered', hold, answer)
  }
  for (const relay of held) admit(tx, relay)
}

function renewAllowance({ ledger, config }: Transaction, chain: ChainRow): void {
  ledger.chains.update(chain, {
    maxHops: Math.min(chain.hops, chain.maxHops) + config.maxHops,
    maxRelays: Math.min(chain.relays, chain.maxRelays) + config.maxChainRelays,
    maxTokens: Math.max(chain.maxTokens, allowanceUsedBy(chain) + (chain.tokenGrant ?? config.maxChainTokens)),
  })
}

function decideCrossing(tx: Transaction, held: RelayRow[], decision: HoldAnswer['decision']): void {
  const { grants, relays } = tx.ledger
  for (const relay of held) {
    const [crossing, ...crossings] = relay.crossings as [Crossing, ...Crossing[]]
    if (decision === 'deny') {
      const where = crossing.kind === 'workspace' ? 'another workspace' : 'a session with wider permissions'
      fail(tx, relay, 'DENIED', `A person denied this relay to ${where}. Do not send it again.`)
      continue
    }
    if (decision === 'always' && !grants.covers(crossing))
      grants.add({ id: newId('a'), ...crossing, createdAt: tx.now })
    relays.update(relay, { crossings })
    admit(tx, relay)
  }
  // A new grant may cover relays behind other holds too.
  if (decision === 'always') for (const relay of relays.open()) if (relay.crossings.length > 0) admit(tx, relay)
}

function decideStopped(tx: Transaction, request: RelayRow, allowed: boolean): void {
  if (!isOpen(request)) return
  if (!allowed) cancel(tx, request, USER, 'A person stopped its turn in DSH, then cancelled it.')
  else if (!hasBeenRead(request)) moveTo(tx, request, { state: 'queued' })
  else {
    moveTo(tx, request, { state: 'waiting', for: 'turn' })
    wake(tx, request, continueText(request))
  }
}
