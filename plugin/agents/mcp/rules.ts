// What is particular to outside agents in the ledger: when they get mail, what they work for, and how they leave.

import type { Feature } from '../../core/feature.ts'
import { touches } from '../../core/follow-up.ts'
import type { LiveTurn } from '../../core/live-turn.ts'
import { cancelOwn } from '../../core/rules/control.ts'
import { dropKept } from '../../core/rules/deliver.ts'
import { fail } from '../../core/rules/outcome.ts'
import { isStopped, takePurpose } from '../../core/rules/work.ts'
import { isOpen, isVoid, relayAt } from '../../core/states.ts'
import type { Snapshot, Transaction } from '../../core/transaction.ts'
import { voidNote } from '../../core/wording.ts'
import { newId } from '../../ledger/ids.ts'
import { RANK } from '../../ledger/mail.ts'
import { errorOf } from '../../ledger/relays.ts'
import type { Purpose } from '../../ledger/turns.ts'

const NO_PURPOSE = { chainId: null, relayId: null, groupId: null } as const

const CHAIN_STOPPED = '[Session Hive] A person stopped the chain of work that you began. Do not continue it.'

/** `isOurs` is true for an agent of this host. One of another host is that host's business. */
export type Presence = {
  isOurs(id: string): boolean
  isListening(id: string): boolean
  heardAt(id: string): number | null
}

export const agentRules = ({ isOurs, isListening, heardAt }: Presence): Feature => ({
  gate({ transport, titleOf }, { stage, sessionId }) {
    if (stage !== 'offer' || !isOurs(sessionId)) return null
    // Behind a task in hand, mail waits as it does for any busy session.
    if (isListening(sessionId) || transport.status(sessionId) === 'running') return null
    const blocker = { since: heardAt(sessionId), sessionId, sessionTitle: titleOf(sessionId) }
    return { blocker: { reason: 'offline', ...blocker }, everyChain: true }
  },

  onWrite(tx, write) {
    const { agents, mail, relays, turns } = tx.ledger
    if (turns.owns(write) && write.how !== 'removed' && isOurs(write.row.sessionId)) {
      const { sessionId, chainId, relayId, groupId } = write.row
      const agent = touches(write, 'chainId', 'relayId') ? agents.get(sessionId) : undefined
      // Mail of a stopped chain tells of the stop, so nothing is left to work for.
      if (agent) agents.update(agent, isStopped(tx.ledger, write.row) ? NO_PURPOSE : { chainId, relayId, groupId })
    }
    // A request that is given again must not keep back what the agent's other requests wait for.
    if (mail.owns(write) && write.how === 'added' && write.row.kind === 'resume' && isOurs(write.row.sessionId)) {
      mail.update(write.row, { rank: RANK.awaited })
    }
    if (relays.owns(write) && write.how === 'updated' && isOurs(write.row.target)) {
      const { id, target, validity } = write.row
      if (touches(write, 'status') && !isOpen(write.row)) {
        for (const each of mail.workingFor(id)) if (each.kind === 'resume') mail.revoke(each)
      }
      if (validity === 'void-unnotified' && isListening(target)) mailCancels(tx, target)
    }
  },
})

/** Tells a listening agent, ahead of all other mail, of the requests that it took and that are void. */
export function mailCancels({ ledger }: Transaction, id: string): void {
  const unnotified = ledger.relays.voidAndUnnotified(id)
  if (unnotified.length === 0) return
  for (const relay of unnotified) ledger.relays.update(relay, { validity: 'void' })
  const body = voidNote(unnotified, '')
  ledger.mail.post({ sessionId: id, kind: 'answer', chainId: null, relayId: null, body, rank: RANK.resume })
}

/** What a call must tell an agent. `inHand` where it is about the work that its sends would be part of. */
export type Cancels = { text: string; inHand: boolean }

/** Gives the cancels that the agent has not heard of. From here on they count as told. */
export function takeCancels({ ledger }: Transaction, id: string): Cancels | undefined {
  const agent = ledger.agents.get(id)
  if (!agent) return undefined
  const unnotified = ledger.relays.voidAndUnnotified(id)
  for (const relay of unnotified) ledger.relays.update(relay, { validity: 'void' })
  const ownStopped = !agent.relayId && agent.chainId !== null && ledger.chains.get(agent.chainId)?.stopped === true
  const inHand = ownStopped || unnotified.some(relay => relay.id === agent.relayId)
  if (inHand) ledger.agents.update(agent, NO_PURPOSE)
  const text = [unnotified.length > 0 && voidNote(unnotified, ''), ownStopped && CHAIN_STOPPED]
    .filter(Boolean)
    .join('\n')
  return text ? { text, inHand } : undefined
}

/** After a cancel, sends begin a new chain. A task that the agent itself failed leaves it in that task's chain. */
function standingPurpose({ ledger }: Snapshot, { chainId, relayId }: Purpose): Purpose {
  const chain = chainId ? ledger.chains.get(chainId) : undefined
  const relay = relayId ? ledger.relays.get(relayId) : undefined
  if (!chain || chain.stopped) return NO_PURPOSE
  if (relay && !isVoid(relay)) return { chainId, relayId }
  const error = relay && errorOf(relay)
  return error && error.code !== 'TASK_FAILED' ? NO_PURPOSE : { chainId, relayId: null }
}

/** Has a turn that no mail began work for the mail that the agent last took, so that no loop escapes its chain. */
export function carryPurpose(tx: Transaction, live: LiveTurn): void {
  const agent = tx.ledger.agents.get(live.sessionId)
  const purpose = agent && standingPurpose(tx, agent)
  if (!agent || !purpose?.chainId) return
  const groupId = (purpose.relayId === agent.relayId && agent.groupId) || newId('g')
  takePurpose(tx, live, { ...purpose, groupId })
}

/** What the agent sends from here on is gathered apart from what it sent before. */
export function beginListening(tx: Transaction, id: string): void {
  const agent = tx.ledger.agents.need(id)
  if (agent.groupId) tx.ledger.agents.update(agent, { groupId: null })
  mailCancels(tx, id)
}

export const hasRequestInHand = ({ ledger }: Pick<Snapshot, 'ledger'>, id: string): boolean => {
  const relay = relayAt(ledger, ledger.turns.get(id)?.relayId)
  return relay !== undefined && isOpen(relay)
}

/** Ends all that the agent owes and awaits, and forgets it. */
export function removeAgent(tx: Transaction, id: string): void {
  const { ledger, now } = tx
  for (const relay of ledger.relays.openTo(id)) {
    if (isOpen(relay)) fail(tx, relay, 'TARGET_UNAVAILABLE', 'The person revoked this outside agent.')
  }
  for (const relay of ledger.relays.openFrom(id)) if (isOpen(relay) && relay.kind !== 'notice') cancelOwn(tx, relay)
  for (const ask of ledger.inbox.asks()) {
    if (ask.kind === 'page' && ask.sessionId === id) ledger.inbox.close(ledger.inbox.need(ask.id), 'withdrawn', now)
  }
  for (const mail of [...ledger.mail.inState(id, 'pending'), ...ledger.mail.underWay(id)]) {
    ledger.mail.update(mail, { state: 'kept' })
  }
  dropKept(tx, id)
  ledger.agents.remove(ledger.agents.need(id))
}
