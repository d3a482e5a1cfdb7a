// Keeps this ledger's side of a relay or a chain in step with what another hive reports of its own side.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { RelayRow, Status } from '../../ledger/relays.ts'
import type { Extras } from '../events.ts'
import { publish } from '../publish.ts'
import { hasBeenRead, isOpen, isRequest, moveTo } from '../states.ts'
import type { Transaction } from '../transaction.ts'
import { stopChain } from './control.ts'
import { allowanceHoldOf, reviewHold } from './gate.ts'
import { giveUpWait } from './gather.ts'
import {
  cancel,
  closeResult,
  fail,
  makeVoid,
  markNoticeRead,
  markSteersRead,
  raiseResult,
  reply,
  resultKeyOf,
} from './outcome.ts'
import { reviewDeadline } from './recover.ts'
import { admit, beginChain } from './send.ts'

/** How a relay is going on the hive that runs its target. */
export type RemoteReport = Pick<RelayRow, 'turns' | 'tokens'> & {
  status: Status
  wasRead: boolean
  reply: string | null
  lateResult: string | null
}

/** `extras` came with the reply. A report that comes twice changes nothing. */
export function applyRemoteReport(tx: Transaction, relay: RelayRow, report: RemoteReport, extras?: Extras): void {
  const { turns, tokens } = report
  tx.ledger.relays.update(relay, { turns: Math.max(turns, relay.turns), tokens: Math.max(tokens, relay.tokens) })
  if (isOpen(relay)) {
    if (extras) publish(tx, 'task.replying', relay, extras)
    applyStatus(tx, relay, report)
  }
  keepLateResult(tx, relay, report)
  reviewDeadline(tx, relay.id)
}

function applyStatus(tx: Transaction, relay: RelayRow, { status, wasRead, reply: text }: RemoteReport): void {
  const { mail } = tx.ledger
  if (wasRead) {
    const letter = mail.get(relay.id)
    if (letter) mail.remove(letter)
    markSteersRead(tx, relay, relay.id)
    if (isRequest(relay) && !hasBeenRead(relay)) moveTo(tx, relay, { state: 'working' })
  }
  switch (status.state) {
    case 'held':
    case 'queued':
      // A hive that was restored from a backup can be behind what it has reported.
      if (!hasBeenRead(relay)) moveTo(tx, relay, status)
      return
    case 'working':
    case 'waiting':
      moveTo(tx, relay, status)
      return
    case 'replied':
      reply(tx, relay, text ?? '')
      return
    case 'done':
      markNoticeRead(tx, relay)
      return
    case 'failed':
      fail(tx, relay, status.code, status.message)
      return
    case 'cancelled':
      cancel(tx, relay, USER, status.message)
      return
    default:
      assertNever(status)
  }
}

/** What the worker wrote after the relay had ended here is kept, and is no second outcome. */
function keepLateResult(tx: Transaction, relay: RelayRow, report: RemoteReport): void {
  const replied = relay.status.state === 'replied'
  const text = report.lateResult ?? (replied ? null : report.reply)
  if (text === null || text === tx.ledger.relays.texts(relay).lateResult) return
  tx.ledger.relays.setText(relay, 'lateResult', text)
  if (!replied || relay.sender !== USER) return
  closeResult(tx, relay)
  raiseResult(tx, relay, text)
}

/** Cancels a relay in its sender's name. If it has ended already, stops the work that still runs for it. */
export function withdraw(tx: Transaction, relay: RelayRow, cause: string): void {
  if (isOpen(relay)) cancel(tx, relay, relay.sender, cause)
  else makeVoid(tx, relay)
}

/** For an ended relay that another hive owns. Only that hive shows its result to the person. */
export function leaveOutcomeToOwner({ ledger }: Transaction, relay: RelayRow): void {
  const result = ledger.inbox.openByKey(resultKeyOf(relay))
  if (result) ledger.inbox.remove(result)
}

/** Ends a session's blocking calls, so that it can read its mail. Their outcomes then come as mail too. */
export function preemptBlockingCalls(tx: Transaction, sessionId: string): void {
  for (const request of tx.ledger.relays.waitedOnBy(sessionId)) giveUpWait(tx, request, 'preempted')
}

type Allowance = Pick<ChainRow, 'maxHops' | 'maxRelays' | 'maxTokens'>

/** Gives a chain that began on another hive a row here, under the same id. */
export function importChain(
  tx: Transaction,
  chain: Allowance & Pick<ChainRow, 'id' | 'sender' | 'label' | 'tokenGrant'>,
): void {
  const { id, sender, label, maxHops, maxRelays, maxTokens, tokenGrant } = chain
  if (tx.ledger.chains.get(id)) return
  tx.ledger.chains.update(beginChain(tx, sender, label, undefined, id), { maxHops, maxRelays, maxTokens, tokenGrant })
}

export type ChainCounts = Pick<ChainRow, 'relays' | 'turns' | 'tokens' | 'cachedTokens'>

/** Adds what other hives have used of a chain, and takes over a larger allowance or a stop that a person gave there. */
export function applyRemoteChain(
  tx: Transaction,
  remote: Allowance & Pick<ChainRow, 'id' | 'hops' | 'stopped'>,
  added: ChainCounts,
): void {
  const { ledger } = tx
  const chain = ledger.chains.need(remote.id)
  ledger.chains.update(chain, {
    relays: chain.relays + added.relays,
    turns: chain.turns + added.turns,
    tokens: chain.tokens + added.tokens,
    cachedTokens: chain.cachedTokens + added.cachedTokens,
    hops: Math.max(chain.hops, remote.hops),
    maxHops: Math.max(chain.maxHops, remote.maxHops),
    maxRelays: Math.max(chain.maxRelays, remote.maxRelays),
    maxTokens: Math.max(chain.maxTokens, remote.maxTokens),
  })
  if (remote.stopped && !chain.stopped) stopChain(tx, chain.id)

  const hold = ledger.inbox.askByKey(allowanceHoldOf(chain.id))
  if (!hold) return
  for (const relay of ledger.relays.heldBy(hold.id)) admit(tx, relay)
  reviewHold(tx, hold.id)
}
