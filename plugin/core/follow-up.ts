// Before each commit, works out from the written rows which batches, requests, chains, holds and deadlines may have
// changed, and reviews them. No rule has to ask for a review.

import { isBlockingKind, USER } from '../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../ledger/chains.ts'
import type { Write } from '../ledger/connection.ts'
import { touches } from '../ledger/connection.ts'
import type { ItemRow } from '../ledger/inbox.ts'
import type { MailRow } from '../ledger/mail.ts'
import { holdIdOf, type RelayRow } from '../ledger/relays.ts'
import type { TurnRow } from '../ledger/turns.ts'
import { faultHoldKeyOf } from './faults.ts'
import { allowanceHoldOf, isOutOfTokens, reviewHold } from './rules/gate.ts'
import { reviewBatch } from './rules/gather.ts'
import { heartbeatMsOf, reviewDeadline } from './rules/recover.ts'
import { readmitSteers } from './rules/send.ts'
import { reviewChain, reviewRequest } from './rules/work.ts'
import type { Transaction } from './transaction.ts'
import { publishWrite } from './write-events.ts'

/** In the order in which they run: a later one reads what an earlier one has settled. */
const REVIEWS = {
  batch: reviewBatch,
  request: reviewRequest,
  chain: reviewChain,
  hold: reviewHold,
  deadline: reviewDeadline,
} as const

type Review = keyof typeof REVIEWS
type Ask = (review: Review, id: string | null | undefined) => void

const ORDER = Object.keys(REVIEWS) as Review[]

/** A round takes a change one relay up or down its chain. No chain is this deep, so more rounds mean a loop in the rules. */
const MAX_ROUNDS = 20_000

/** Drains `writes`, to which the reviews add their own. Throws where that does not end, which undoes the commit. */
export function followUp(tx: Transaction, writes: Write[]): void {
  const due = new Map(ORDER.map(review => [review, new Set<string>()]))
  const ask: Ask = (review, id) => void (id && due.get(review)?.add(id))
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const write of writes.splice(0)) {
      follow(tx, write, ask)
      publishWrite(tx, write)
    }
    if (writes.length > 0) continue
    const next = [...due].find(([, ids]) => ids.size > 0)
    if (!next) return
    const [review, ids] = next
    due.set(review, new Set())
    for (const id of ids) REVIEWS[review](tx, id)
  }
  throw new Error(`The rules did not come to rest in ${MAX_ROUNDS} rounds, so nothing was stored`)
}

function follow(tx: Transaction, write: Write, ask: Ask): void {
  const { relays, mail, turns, background, batches, chains, inbox } = tx.ledger
  if (relays.owns(write)) followRelay(tx, write, ask)
  if (mail.owns(write)) followMail(tx, write, ask)
  if (turns.owns(write)) followTurn(write, ask)
  if (chains.owns(write)) followChain(tx, write, ask)
  if (inbox.owns(write)) followItem(tx, write, ask)
  if (batches.owns(write) && write.row.dueAt !== null) tx.emit({ type: 'tick-at', at: write.row.dueAt })
  if (background.owns(write)) {
    const { chainId, relayId, wait } = write.row
    ask('request', relayId)
    ask('deadline', relayId)
    ask('chain', chainId)
    if (wait.kind === 'awaited') tx.emit({ type: 'tick-at', at: wait.stallsAt })
  }
}

function followRelay(tx: Transaction, write: Write<RelayRow>, ask: Ask): void {
  const { row, before } = write
  if (write.how === 'removed') return
  if (touches(write, 'status', 'delivery', 'parentId', 'batchId')) {
    ask('request', row.parentId)
    ask('request', before?.parentId)
    if (row.sender !== USER) for (const id of [row.batchId, before?.batchId]) ask('batch', id)
  }
  if (touches(write, 'status')) {
    if (before?.status?.state === 'waiting' && before.status.for === 'verification')
      tx.emit({ type: 'dispatch', sessionId: row.target })
    ask('request', row.id)
    ask('deadline', row.id)
    ask('hold', holdIdOf(row.status))
    ask('hold', before?.status && holdIdOf(before.status))
  }
  if (touches(write, 'deadline', 'endedAt', 'parentId'))
    for (const id of [row.parentId, before?.parentId]) ask('deadline', id)
  if (touches(write, 'deadline') && row.deadline.kind === 'running') {
    tx.emit({ type: 'tick-at', at: Math.min(row.deadline.at, tx.now + heartbeatMsOf(tx.config)) })
  }
}

function followMail(tx: Transaction, write: Write<MailRow>, ask: Ask): void {
  const { id, sessionId, kind, state, chainId, relayId, batchId } = write.row
  if (!touches(write, 'state', 'relayId')) return
  ask('request', relayId)
  ask('request', write.before?.relayId)
  ask('chain', chainId)
  if (write.how === 'added' && kind === 'relay') ask('deadline', id)
  if (write.how === 'removed') {
    if (state !== 'read') readmitSteers(tx, write.row)
    if (kind === 'digest' && write.row.body === null) ask('batch', batchId)
    return
  }
  if (state === 'revoked') tx.emit({ type: 'revoke', sessionId, mailId: id })
  if (state === 'revoked' || state === 'pending') tx.emit({ type: 'dispatch', sessionId })
}

function followTurn(write: Write<TurnRow>, ask: Ask): void {
  if (!touches(write, 'chainId', 'relayId', 'personTyped')) return
  for (const turn of [write.row, write.before]) {
    ask('request', turn?.relayId)
    ask('chain', turn?.chainId)
  }
}

function followChain({ ledger }: Transaction, write: Write<ChainRow>, ask: Ask): void {
  const chain = write.row
  if (touches(write, 'open')) ask('chain', chain.id)
  if (touches(write, 'stopped', 'endedAt'))
    ask('hold', ledger.inbox.askByKey(faultHoldKeyOf({ chainId: chain.id, sessionId: chain.sender }))?.id)
  if (touches(write, 'tokens', 'cachedTokens', 'stopped', 'endedAt') && (chain.stopped || isOutOfTokens(chain))) {
    ask('hold', ledger.inbox.askByKey(allowanceHoldOf(chain.id))?.id)
  }
}

/** Opening or closing an inbox item can change the blocker of any relay that waits on it. */
function followItem({ ledger }: Transaction, write: Write<ItemRow>, ask: Ask): void {
  const { kind, sessionId, chainId } = write.row
  if (!isBlockingKind(kind) || !touches(write, 'closedAt')) return
  const { relays, turns } = ledger
  const inChain = kind === 'hold' && chainId ? relays.openInChain(chainId) : []
  const sessions = new Set([
    sessionId,
    ...(kind === 'hold' && chainId ? turns.inChain(chainId) : []).map(turn => turn.sessionId),
  ])
  const reached =
    kind === 'hold' && !chainId ? relays.open() : [...inChain, ...[...sessions].flatMap(id => relays.openTo(id))]
  for (const { id } of reached) {
    ask('request', id)
    ask('deadline', id)
  }
}
