// What is particular to outside agents in the ledger: when they get mail, what they work for, and how they leave.

import type { LiveTurn } from '../../core/live-turn.ts'
import {
  deferReminder,
  dropReminders,
  type Feature,
  isBeingVerified,
  isOpen,
  isStopped,
  isVoid,
  mailVoidNotice,
  relayAt,
  removeParticipant,
  type Snapshot,
  type Transaction,
  takePurpose,
  takeVoidNotice,
} from '../../core/public.ts'
import { newId } from '../../ledger/ids.ts'
import { errorOf } from '../../ledger/relays.ts'
import type { Purpose } from '../../ledger/turns.ts'
import { agentsOf } from './tables.ts'

const NO_PURPOSE = { chainId: null, relayId: null, groupId: null } as const

const CHAIN_STOPPED = '[Session Hive] A person stopped the chain of work that you began. Do not continue it.'

/** `isOurs` is true for an agent of this host. One of another host is that host's business. */
type Connections = {
  isOurs(id: string): boolean
  isListening(id: string): boolean
  heardAt(id: string): number | null
}

export const agentRules = ({ isOurs, isListening, heardAt }: Connections): Feature => ({
  gate({ agents, titleOf }, { stage, sessionId }) {
    if (stage !== 'offer' || !isOurs(sessionId)) return null
    // Behind a task in hand, mail waits as it does for any busy session.
    if (isListening(sessionId) || agents.status(sessionId) === 'running') return null
    const blocker = { since: heardAt(sessionId), sessionId, sessionTitle: titleOf(sessionId) }
    return { blocker: { reason: 'offline', ...blocker }, everyChain: true }
  },

  on: {
    'turn.assigned'({ ledger }, turn) {
      const { sessionId, chainId, relayId, groupId } = turn
      const agent = isOurs(sessionId) ? agentsOf(ledger).get(sessionId) : undefined
      // Mail of a stopped chain tells of the stop, so nothing is left to work for.
      if (agent) agentsOf(ledger).update(agent, isStopped(ledger, turn) ? NO_PURPOSE : { chainId, relayId, groupId })
    },
    // A request that is given again must not keep back what the agent's other requests wait for.
    'mail.posted'(tx, mail) {
      if (mail.kind === 'resume' && isOurs(mail.sessionId)) deferReminder(tx, mail)
    },
    'task.ended'(tx, { id, target }) {
      if (isOurs(target)) dropReminders(tx, id)
    },
    'task.voided'(tx, { target }) {
      if (isListening(target)) mailVoidNotice(tx, target)
    },
    // A request can turn out to be void only as its reading is recorded, by when the agent may listen again.
    'session.changed'(tx, id) {
      if (isListening(id)) mailVoidNotice(tx, id)
    },
  },
})

/** What a call must tell an agent. `inHand` where it is about the work that its sends would be part of. */
export type Cancels = { text: string; inHand: boolean }

/** Gives the cancels that the agent has not heard of. From here on they count as told. */
export function takeCancels(tx: Transaction, id: string): Cancels | undefined {
  const { ledger } = tx
  const agent = agentsOf(ledger).get(id)
  if (!agent) return undefined
  const notice = takeVoidNotice(tx, id)
  const ownStopped = !agent.relayId && agent.chainId !== null && ledger.chains.get(agent.chainId)?.stopped === true
  const inHand = ownStopped || (notice?.requests.some(relay => relay.id === agent.relayId) ?? false)
  if (inHand) agentsOf(ledger).update(agent, NO_PURPOSE)
  const text = [notice?.text, ownStopped && CHAIN_STOPPED].filter(Boolean).join('\n')
  return text ? { text, inHand } : undefined
}

/** After a cancel, sends begin a new chain. A task that the agent itself failed leaves it in that task's chain. */
function purposeStillValid({ ledger }: Snapshot, { chainId, relayId }: Purpose): Purpose {
  const chain = chainId ? ledger.chains.get(chainId) : undefined
  const relay = relayId ? ledger.relays.get(relayId) : undefined
  if (!chain || chain.stopped) return NO_PURPOSE
  // A turn that worked for a claimed task would start its verification anew.
  if (relay && !isVoid(relay)) return { chainId, relayId: isBeingVerified(relay) ? null : relayId }
  const error = relay && errorOf(relay)
  return error && error.code !== 'TASK_FAILED' ? NO_PURPOSE : { chainId, relayId: null }
}

/** Binds a turn that no mail began to the chain of the agent's last mail, so that no loop escapes that chain's limits. */
export function carryPurpose(tx: Transaction, live: LiveTurn): void {
  const agent = agentsOf(tx.ledger).get(live.sessionId)
  const purpose = agent && purposeStillValid(tx, agent)
  if (!agent || !purpose?.chainId) return
  const groupId = (purpose.relayId === agent.relayId && agent.groupId) || newId('g')
  takePurpose(tx, live, { ...purpose, groupId })
}

/** What the agent sends from here on is gathered apart from what it sent before. */
export function beginListening(tx: Transaction, id: string): void {
  const agent = agentsOf(tx.ledger).need(id)
  if (agent.groupId) agentsOf(tx.ledger).update(agent, { groupId: null })
  mailVoidNotice(tx, id)
}

export const hasRequestInHand = ({ ledger }: Pick<Snapshot, 'ledger'>, id: string): boolean => {
  const relay = relayAt(ledger, ledger.turns.get(id)?.relayId)
  return relay !== undefined && isOpen(relay) && !isBeingVerified(relay)
}

/** Ends all that the agent owes and awaits, and forgets it. */
export function removeAgent(tx: Transaction, id: string): void {
  removeParticipant(tx, id, 'The person revoked this outside agent.')
  agentsOf(tx.ledger).remove(agentsOf(tx.ledger).need(id))
}
