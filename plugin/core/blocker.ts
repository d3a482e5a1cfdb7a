// The one explanation of why a relay is not moving: the gate's answer, or else what its target is doing.

import { assertNever } from '../../lib/contract/assert-never.ts'
import type { Blocker } from '../../lib/contract/blocker.ts'
import type { WaitReason } from '../../lib/contract/vocabulary.ts'
import type { Ask, ItemRow } from '../ledger/inbox.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { isRunningSubagent, type TurnRow } from '../ledger/turns.ts'
import { openPageOf, promptOf } from './asks.ts'
import { claimOf, verifierNamed, waitsForVerdict } from './claims.ts'
import { gate } from './rules/gate.ts'
import { isOpenRequest } from './states.ts'
import type { Snapshot } from './transaction.ts'
import type { Work } from './work.ts'

const LISTED_CHILDREN = 5

export const attentionKeyOf = (sessionId: string): string => `attention:${sessionId}`

export function blockerOf(snapshot: Snapshot, relay: RelayRow): Blocker | null {
  const elsewhere = snapshot.agents.remoteProgressOf(snapshot, relay)
  if (elsewhere) return elsewhere.blocker
  const { status } = relay
  switch (status.state) {
    case 'held':
      return byPerson(snapshot, snapshot.ledger.inbox.get(status.holdId))
    case 'queued':
      return snapshot.ledger.mail.get(relay.id) ? ofMail(snapshot, relay) : byGate(snapshot, admissionOf(relay))
    case 'working':
      return ofTurn(snapshot, relay.target)
    case 'waiting':
      return status.holdId
        ? byPerson(snapshot, snapshot.ledger.inbox.get(status.holdId))
        : ofWait(snapshot, relay, status.for)
    case 'replied':
    case 'done':
    case 'failed':
    case 'cancelled':
      return null
    default:
      return assertNever(status)
  }
}

export const admissionOf = (relay: RelayRow): Work => ({
  stage: 'admit',
  relay,
  sessionId: relay.target,
  chainId: relay.chainId,
  relayId: relay.id,
})

type Stepper = Pick<TurnRow, 'sessionId' | 'chainId' | 'relayId' | 'personTyped'>

export const stepOf = ({ sessionId, chainId, relayId, personTyped }: Stepper): Work & { stage: 'step' } => ({
  stage: 'step',
  sessionId,
  chainId,
  relayId,
  personTyped,
})

const named = (snapshot: Snapshot, sessionId: string): { sessionId: string; sessionTitle: string } => ({
  sessionId,
  sessionTitle: snapshot.titleOf(sessionId),
})

function byPerson(snapshot: Snapshot, item: Ask | undefined): Blocker | null {
  if (!item) return null
  return { reason: 'person', itemId: item.id, kind: item.kind, title: item.title, ...named(snapshot, item.sessionId) }
}

/** A hold that has not been raised yet keeps nothing back so far, and so is no blocker. */
export function byGate(snapshot: Snapshot, work: Work): Blocker | null {
  const wait = gate(snapshot, work)
  if (!wait || 'blocker' in wait) return wait?.blocker ?? null
  const { inbox } = snapshot.ledger
  return byPerson(snapshot, 'hold' in wait ? inbox.askByKey(wait.hold.key) : inbox.get(wait.holdId))
}

const attentionOf = ({ ledger }: Snapshot, sessionId: string): ItemRow<'attention'> | undefined =>
  ledger.inbox.openByKey(attentionKeyOf(sessionId)) as ItemRow<'attention'> | undefined

/** Why the session's running turn stands still, if it does. */
function ofTurn(snapshot: Snapshot, sessionId: string): Blocker | null {
  const turn = snapshot.ledger.turns.get(sessionId)
  const page = snapshot.ledger.inbox
    .asksWith('sessionId', sessionId)
    .find(ask => ask.kind === 'page' && snapshot.isCallRunning(sessionId, ask.callId))
  const asked =
    byPerson(snapshot, promptOf(snapshot, sessionId) ?? page) ?? (turn?.chainId ? byGate(snapshot, stepOf(turn)) : null)
  if (asked) return asked
  const silence = snapshot.silenceOf(sessionId)
  return silence && { reason: 'silent', ...silence, ...named(snapshot, sessionId) }
}

/** Why the mail for a relay is still unread. Behind a turn that stands still, it has that turn's blocker. */
function ofMail(snapshot: Snapshot, { id, target: sessionId, chainId }: RelayRow): Blocker | null {
  const { mail } = snapshot.ledger
  const unread = mail.unreadFor(id)
  const gated =
    unread?.state === 'pending' ? byGate(snapshot, { stage: 'offer', sessionId, chainId, relayId: id }) : null
  if (gated) return gated
  const busy: Blocker = { reason: 'busy', ...named(snapshot, sessionId) }
  // A turn starts a moment before it reads the mail that woke it.
  const wokeIt = unread?.state === 'offered' && unread.mode === 'followup' && !snapshot.ledger.turns.get(sessionId)
  if (snapshot.agents.status(sessionId) === 'running') return ofTurn(snapshot, sessionId) ?? (wokeIt ? null : busy)
  const item = attentionOf(snapshot, sessionId)
  if (item?.detail.reason === 'unreachable') return byPerson(snapshot, item)
  if (unread && waitsForVerdict(snapshot, unread)) return busy
  return unread?.state === 'pending' && mail.nextPending(sessionId)?.id !== unread.id ? busy : null
}

function ofWait(snapshot: Snapshot, request: RelayRow, reason: WaitReason): Blocker | null {
  const { background, relays } = snapshot.ledger
  switch (reason) {
    case 'person':
      return byPerson(snapshot, openPageOf(snapshot, request)) ?? ofTurn(snapshot, request.target)
    case 'turn':
      return ofMail(snapshot, request)
    case 'verification': {
      const claim = claimOf(snapshot.ledger, request.id)
      return claim ? (verifierNamed(snapshot, claim.verifier)?.blockerOf(snapshot, claim) ?? null) : null
    }
    case 'background': {
      const started = background.startedFor(request.id)
      const subagent = started.find(isRunningSubagent)
      const parked = subagent && byGate(snapshot, stepOf({ ...subagent, personTyped: false }))
      return parked ?? { reason, labels: started.map(work => work.label) }
    }
    case 'relays': {
      const open = relays.childrenOf(request.id).filter(isOpenRequest)
      return { reason: 'children', count: open.length, relayIds: open.slice(0, LISTED_CHILDREN).map(child => child.id) }
    }
    default:
      return assertNever(reason)
  }
}
