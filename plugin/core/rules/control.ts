// What a person or a sender does to work that is under way: cancel, retry, stop, and answer a hold.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { HoldAnswer } from '../../../lib/contract/inbox.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { QuotaFailureRow } from '../../ledger/guards.ts'
import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import type { LiveTurn } from '../live-turn.ts'
import type { Move, View } from '../move.ts'
import { hasBeenRead, isOpen, isVoid, moveTo, relayAt } from '../states.ts'
import { continueText, correctionText } from '../wording.ts'
import { batchInGroup, HOLD_TITLES, type Hold, QUOTA_HOLD, raiseHold, stoppedHoldOf } from './gate.ts'
import { openBatch } from './gather.ts'
import { cancel, closeResult, fail, makeVoid } from './outcome.ts'
import { admit, checkRoom, checkText, createRelay, launch, type Task } from './send.ts'
import { isStopped, stopTurn, takePurpose, wake } from './work.ts'

const isBelow = (ledger: Ledger, id: string | null, ancestor: RelayRow): boolean =>
  id !== null && (id === ancestor.id || isBelow(ledger, ledger.relays.need(id).parentId, ancestor))

/**
 * A session cancels its own request. It may do so while it answers a question from that request's target, and the
 * cancel would then stop its own turn. So that turn, and what it has sent to others, first move to the request's parent.
 */
export function cancelOwn(move: Move, request: RelayRow): void {
  const { ledger } = move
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
  cancel(move, request, request.sender, 'Its sender cancelled it.')
}

/** Whether the sender of a relay still wants its outcome. */
const isWanted = ({ ledger }: View, relay: RelayRow): boolean =>
  !isVoid(relayAt(ledger, relay.parentId)) && !isStopped(ledger, relay)

export const retryTargetOf = (view: View, relay: RelayRow): string =>
  view.features.flatMap(feature => feature.retryTarget?.(view, relay) ?? [])[0] ?? relay.target

/** Sends a relay again or, with another `target`, hands it over. */
export function retry(move: Move, old: RelayRow, change: Partial<Pick<Task, 'target' | 'text'>>): RelayRow {
  if (old.retriedAs) {
    throw new HiveError('ALREADY_RETRIED', `Relay ${old.id} was already retried as ${old.retriedAs}. Retry that one.`)
  }
  const { target = old.target, text = move.ledger.relays.texts(old).text } = change
  if (target === old.sender) throw new HiveError('SELF_TARGET', 'That session sent this relay. Hand it to another one.')
  if (change.text !== undefined) checkText(move, text)
  const keepsItsPlace = target === old.target && isOpen(old) && !hasBeenRead(old)
  if (!keepsItsPlace) checkRoom(move, target)
  return replace(move, old, target, text)
}

/** The new relay takes the old one's place. Where nobody wants that outcome any more, it becomes the person's own. */
function replace(move: Move, old: RelayRow, target: string, text: string): RelayRow {
  const { ledger } = move
  const { id, chainId, parentId, batchId, hop, ordinal, sender, mode, via, callId, late, owed } = old
  if (isOpen(old)) {
    // A call that blocks on it goes on waiting, for the new relay.
    if (owed.kind === 'blocking') ledger.relays.update(old, { owed: { kind: 'awaited' } })
    cancel(move, old, sender, target === retryTargetOf(move, old) ? 'A person retried it.' : 'A person handed it over.')
  }
  const kind = old.kind === 'question' && target !== old.target ? 'request' : old.kind
  const place = { chainId, parentId, batchId, hop, ordinal, sender, mode, via, callId, late }
  const chain = ledger.chains.need(chainId)
  const how = { mode, expectReply: kind !== 'notice', maxTokens: chain.tokenGrant ?? undefined }
  const relay = isWanted(move, old)
    ? createRelay(move, { ...place, ...(owed.kind === 'blocking' && { owed }), target, kind, retryOf: id }, text)
    : (launch(move, [{ target, text, retryOf: id }], how)[0] as RelayRow)

  markRetried(move, old, relay)
  return relay
}

/** The ended relay's task goes on in the new one, so it no longer counts as failed or waits in the inbox. */
export function markRetried(move: Move, old: RelayRow, relay: RelayRow): void {
  const { ledger } = move
  const replacedInDigest = relay.chainId === old.chainId && old.owed.kind === 'unread'
  ledger.relays.update(old, { retriedAs: relay.id, ...(replacedInDigest && { owed: { kind: 'nothing' } }) })
  const chain = ledger.chains.need(old.chainId)
  if (old.status.state === 'failed') ledger.chains.update(chain, { failed: chain.failed - 1 })
  closeResult(move, old)
}

/** Stops all of a chain. Its first sender is woken once, by one digest in place of all that it had not read. */
export function stopChain(move: Move, chainId: string): void {
  const { ledger } = move
  const chain = ledger.chains.need(chainId)
  const atRoot = ledger.relays.sentAtRoot(chainId)
  if (!chain.stopped) {
    ledger.chains.update(chain, { stopped: true })
    for (const mail of ledger.mail.inChain(chainId)) {
      if (mail.kind === 'resume' || (mail.kind === 'digest' && mail.state !== 'in-call')) ledger.mail.revoke(mail)
    }
    for (const relay of atRoot) if (relay.sender !== USER) joinLastDigest(move, relay)
  }
  for (const relay of atRoot) {
    if (isOpen(relay)) cancel(move, relay, USER, 'A person stopped the whole chain. Do not send it again.')
    else makeVoid(move, relay)
  }
  for (const turn of ledger.turns.inChain(chainId)) stopTurn(move, turn)
  for (const work of ledger.background.inChain(chainId)) {
    ledger.background.remove(work)
    move.emit({ type: 'stop-background', sessionId: work.sessionId, workId: work.workId })
  }
}

/** Moves a relay into the one digest that tells its sender of the stop, unless its outcome has been read. */
function joinLastDigest(move: Move, relay: RelayRow): void {
  const { sender: sessionId, chainId, owed } = relay
  if (!isOpen(relay) && owed.kind === 'nothing') return
  const batchId = openBatch(move, batchInGroup(chainId, sessionId), { sessionId, chainId, relayId: null }, 'all')
  const { mail, relays } = move.ledger
  const carrier = owed.kind === 'mailed' ? mail.get(owed.mailId) : undefined
  // An outcome on its way as a tool result stays so. Only if that result is lost does it join this digest.
  if (carrier?.state === 'in-call') mail.update(carrier, { batchId })
  else if (owed.kind === 'mailed') relays.update(relay, { owed: { kind: 'unread' } })
  relays.update(relay, { batchId })
}

/** When a person stops a turn in DSH, its request waits and the session's mail pauses until they say what next. */
export function holdStopped(move: Move, request: RelayRow, lastText: string): void {
  const { id: relayId, target: sessionId, chainId, label } = request
  const about = { sessionId, relayId, chainId, excerpt: lastText.trim() ? lastText : label }
  const holdId = raiseHold(move, {
    key: stoppedHoldOf(sessionId),
    title: HOLD_TITLES.stopped,
    ...about,
    detail: { reason: 'stopped' },
  })
  moveTo(move, request, hasBeenRead(request) ? { state: 'waiting', for: 'person', holdId } : { state: 'held', holdId })
}

/** What a person types after their stop is a correction, and its turn works for the request. */
export function correctStopped(move: Move, live: LiveTurn, typedAt: number): void {
  const { inbox, relays } = move.ledger
  const hold = inbox.askByKey(stoppedHoldOf(live.sessionId))
  if (!hold || typedAt < inbox.need(hold.id).createdAt) return
  for (const request of relays.heldBy(hold.id)) {
    moveTo(move, request, { state: hasBeenRead(request) ? 'working' : 'queued' })
    if (hasBeenRead(request)) takePurpose(move, live, { chainId: request.chainId, relayId: request.id })
  }
}

/**
 * The same for what they type in the dashboard. Gives the request that goes on with it. Where there is none, or it
 * was stopped before it was read, the text has to be sent as a relay.
 */
export function correct(move: Move, { target, text }: Task): RelayRow | undefined {
  const { inbox, relays } = move.ledger
  const hold = inbox.askByKey(stoppedHoldOf(target))
  if (!hold) return undefined
  checkText(move, text)
  const stopped = relays.heldBy(hold.id)
  const corrected = stopped.findLast(hasBeenRead)
  inbox.close(inbox.need(hold.id), 'answered', move.now, { decision: 'allow' })
  for (const request of stopped) decideStopped(move, request, true, request === corrected ? text : undefined)
  return corrected
}

const QUOTA_FAILURES_IN_A_ROW = 3

/** A spent quota fails every turn alike, so a run of such failures pauses all work before the queues are burnt. */
export function noteQuotaFailure(
  move: Move,
  sessionId: string,
  cause: string,
  lost: Omit<QuotaFailureRow, 'id'>,
): void {
  const { inbox, quotaFailures } = move.ledger
  quotaFailures.add({ id: newId('f'), ...lost })
  if (quotaFailures.all().length < QUOTA_FAILURES_IN_A_ROW) return
  const hold = { key: QUOTA_HOLD, title: HOLD_TITLES.quota, sessionId, excerpt: cause }
  inbox.announce(inbox.need(raiseHold(move, { ...hold, detail: { reason: 'quota', cause } })))
}

/** A turn got through, so the run is broken. Under a hold the failures stay, for Retry all. */
export function noteModelWorks(move: Move): void {
  if (!move.ledger.inbox.askByKey(QUOTA_HOLD)) takeQuotaFailures(move)
}

function takeQuotaFailures({ ledger }: Move): QuotaFailureRow[] {
  const failures = ledger.quotaFailures.all()
  for (const failure of failures) ledger.quotaFailures.remove(failure)
  return failures
}

export function answerHold(move: Move, hold: Hold, { decision }: HoldAnswer): void {
  const { ledger, now } = move
  const { reason } = hold.detail
  if (hold.closedAt !== null) throw new HiveError('ALREADY_ANSWERED', 'This hold is already closed. Reload the inbox.')
  if (decision === 'always' && reason !== 'workspace' && reason !== 'permissions') {
    throw new HiveError(
      'INVALID_ARGUMENT',
      'Only a hold between workspaces or permissions takes "always". Use "allow" or "deny".',
    )
  }
  const allowed = decision !== 'deny'
  const held = ledger.relays.heldBy(hold.id)
  ledger.inbox.close(hold, 'answered', now, { decision })
  switch (reason) {
    case 'workspace':
    case 'permissions':
      decideCrossing(move, held, decision)
      return
    case 'stopped':
      for (const request of held) decideStopped(move, request, allowed)
      return
    case 'quota':
      if (allowed) retryAll(move)
      else cancelAll(move)
      return
    case 'hops':
    case 'relays':
    case 'tokens':
      if (allowed) renewAllowance(move, ledger.chains.need(hold.chainId as string))
      else stopChain(move, hold.chainId as string)
      break
    default:
      for (const feature of move.features) feature.onAnswer?.(move, hold, decision)
  }
  for (const relay of held) admit(move, relay)
}

function renewAllowance({ ledger, config }: Move, chain: ChainRow): void {
  ledger.chains.update(chain, {
    maxHops: Math.min(chain.hops, chain.maxHops) + config.maxHops,
    maxRelays: Math.min(chain.relays, chain.maxRelays) + config.maxChainRelays,
    maxTokens: Math.max(chain.maxTokens, chain.tokens + (chain.tokenGrant ?? config.maxChainTokens)),
  })
}

function decideCrossing(move: Move, held: RelayRow[], decision: HoldAnswer['decision']): void {
  const { grants, relays } = move.ledger
  for (const relay of held) {
    const [crossing, ...crossings] = relay.crossings as [Crossing, ...Crossing[]]
    if (decision === 'deny') {
      const where = crossing.kind === 'workspace' ? 'another workspace' : 'a session with wider permissions'
      fail(move, relay, 'DENIED', `A person denied this relay to ${where}. Do not send it again.`)
      continue
    }
    if (decision === 'always' && !grants.covers(crossing))
      grants.add({ id: newId('a'), ...crossing, createdAt: move.now })
    relays.update(relay, { crossings })
    admit(move, relay)
  }
  // A new grant may cover relays behind other holds too.
  if (decision === 'always') for (const relay of relays.open()) if (relay.crossings.length > 0) admit(move, relay)
}

function decideStopped(move: Move, request: RelayRow, allowed: boolean, correction?: string): void {
  if (!isOpen(request)) return
  if (!allowed) cancel(move, request, USER, 'A person stopped its turn in DSH, then cancelled it.')
  else if (!hasBeenRead(request)) moveTo(move, request, { state: 'queued' })
  else {
    moveTo(move, request, { state: 'waiting', for: 'turn' })
    wake(move, request, correction ? correctionText(request, correction) : continueText(request))
  }
}

/** These had their place in a queue before they failed, so a full queue does not refuse them. */
function retryAll(move: Move): void {
  const { mail, relays } = move.ledger
  for (const { relayId, mailId } of takeQuotaFailures(move)) {
    const relay = relayId ? relays.get(relayId) : undefined
    if (relay && !relay.retriedAs && isWanted(move, relay))
      replace(move, relay, retryTargetOf(move, relay), relays.texts(relay).text)
    const kept = mailId ? mail.get(mailId) : undefined
    if (kept?.state === 'kept') mail.requeue(kept)
  }
}

function cancelAll(move: Move): void {
  takeQuotaFailures(move)
  for (const relay of move.ledger.relays.open()) {
    if (isOpen(relay)) cancel(move, relay, USER, "The model's quota or key failed, and a person stopped all work.")
  }
}
