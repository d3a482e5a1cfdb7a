// The one explanation of why a relay is not moving: the gate's answer, or else what its target is doing.

import { assertNever } from '../../lib/contract/assert-never.ts'
import type { Blocker } from '../../lib/contract/blocker.ts'
import type { WaitReason } from '../../lib/contract/vocabulary.ts'
import type { Ask, ItemRow } from '../ledger/inbox.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { isRunningSubagent, type TurnRow } from '../ledger/turns.ts'
import type { Standing } from './feature.ts'
import type { View } from './move.ts'
import { gate, type Work } from './rules/gate.ts'
import { isOpenRequest } from './states.ts'

const LISTED_CHILDREN = 5

export const attentionKeyOf = (sessionId: string): string => `attention:${sessionId}`

export function standingElsewhere(view: View, relay: RelayRow): Standing | undefined {
  if (relay.endedAt !== null || !view.transport.runsElsewhere?.(relay.target)) return undefined
  return view.features.map(feature => feature.standingOf?.(view, relay)).find(Boolean)
}

export function blockerOf(view: View, relay: RelayRow): Blocker | null {
  const elsewhere = standingElsewhere(view, relay)
  if (elsewhere) return elsewhere.blocker
  const { status } = relay
  switch (status.state) {
    case 'held':
      return byPerson(view, view.ledger.inbox.get(status.holdId))
    case 'queued':
      return view.ledger.mail.get(relay.id) ? ofMail(view, relay) : byGate(view, admissionOf(relay))
    case 'working':
      return ofTurn(view, relay.target)
    case 'waiting':
      return status.holdId ? byPerson(view, view.ledger.inbox.get(status.holdId)) : ofWait(view, relay, status.for)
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

/** An approval or a question that holds the session's turn. */
export const promptOf = ({ ledger }: View, sessionId: string): Ask | undefined =>
  ledger.inbox.asks().find(ask => ask.sessionId === sessionId && (ask.kind === 'approval' || ask.kind === 'question'))

export const openPageOf = ({ ledger }: View, request: Pick<RelayRow, 'id'>): Ask | undefined =>
  ledger.inbox.asks().find(ask => ask.kind === 'page' && ask.relayId === request.id)

const named = (view: View, sessionId: string): { sessionId: string; sessionTitle: string } => ({
  sessionId,
  sessionTitle: view.titleOf(sessionId),
})

function byPerson(view: View, item: Ask | undefined): Blocker | null {
  if (!item) return null
  return { reason: 'person', itemId: item.id, kind: item.kind, title: item.title, ...named(view, item.sessionId) }
}

/** A hold that has not been raised yet keeps nothing back so far, and so is no blocker. */
export function byGate(view: View, work: Work): Blocker | null {
  const wait = gate(view, work)
  if (!wait || 'blocker' in wait) return wait?.blocker ?? null
  const { inbox } = view.ledger
  return byPerson(view, 'hold' in wait ? inbox.askByKey(wait.hold.key) : inbox.get(wait.holdId))
}

const attentionOf = ({ ledger }: View, sessionId: string): ItemRow<'attention'> | undefined =>
  ledger.inbox.openByKey(attentionKeyOf(sessionId)) as ItemRow<'attention'> | undefined

/** Why the session's running turn stands still, if it does. */
function ofTurn(view: View, sessionId: string): Blocker | null {
  const turn = view.ledger.turns.get(sessionId)
  const page = view.ledger.inbox
    .asks()
    .find(ask => ask.kind === 'page' && ask.sessionId === sessionId && view.isCallRunning(sessionId, ask.callId))
  const asked = byPerson(view, promptOf(view, sessionId) ?? page) ?? (turn?.chainId ? byGate(view, stepOf(turn)) : null)
  if (asked) return asked
  const silence = view.silenceOf(sessionId)
  return silence && { reason: 'silent', ...silence, ...named(view, sessionId) }
}

/** Why the mail for a relay is still unread. Behind a turn that stands still, it has that turn's blocker. */
function ofMail(view: View, { id, target: sessionId, chainId }: RelayRow): Blocker | null {
  const { mail } = view.ledger
  const unread = mail.unreadFor(id)
  const gated = unread?.state === 'pending' ? byGate(view, { stage: 'offer', sessionId, chainId, relayId: id }) : null
  if (gated) return gated
  const busy: Blocker = { reason: 'busy', ...named(view, sessionId) }
  // A turn starts a moment before it reads the mail that woke it.
  const wokeIt = unread?.state === 'offered' && unread.mode === 'followup' && !view.ledger.turns.get(sessionId)
  if (view.transport.status(sessionId) === 'running') return ofTurn(view, sessionId) ?? (wokeIt ? null : busy)
  const item = attentionOf(view, sessionId)
  if (item?.detail.reason === 'unreachable') return byPerson(view, item)
  return unread?.state === 'pending' && mail.nextPending(sessionId)?.id !== unread.id ? busy : null
}

function ofWait(view: View, request: RelayRow, reason: WaitReason): Blocker | null {
  const { background, relays } = view.ledger
  switch (reason) {
    case 'person':
      return byPerson(view, openPageOf(view, request)) ?? ofTurn(view, request.target)
    case 'turn':
      return ofMail(view, request)
    case 'background': {
      const started = background.startedFor(request.id)
      const subagent = started.find(isRunningSubagent)
      const parked = subagent && byGate(view, stepOf({ ...subagent, personTyped: false }))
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
