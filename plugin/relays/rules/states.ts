// A relay's state, with the time and tokens that go with it.

import type { Phase } from '../../../lib/contract/relays.ts'
import type { RelayState, WaitReason } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Cause } from '../types.ts'
import { isPaused, isPrompting } from './mailbox.ts'
import type { Step } from './step.ts'

const TIME_COLUMN = { queued: 'queuedMs', working: 'workingMs', waiting: 'waitingMs', person: 'personMs' } as const

export const isOpen = (relay: RelayRow): boolean => relay.endedAt === null

export const isOpenRequest = (relay: RelayRow | undefined): relay is RelayRow & { endedAt: null } =>
  relay?.expectReply === true && isOpen(relay)

export const hasBeenRead = (relay: RelayRow): boolean => relay.state === 'working' || relay.state === 'waiting'

export const isOutOfTokens = (chain: ChainRow): boolean => chain.tokens >= chain.maxTokens && !chain.stopped

function phaseOf(state: RelayState, waitingFor: WaitReason | null): Phase | null {
  if (state === 'held' || waitingFor === 'person') return 'person'
  if (state === 'queued' || waitingFor === 'turn') return 'queued'
  return state === 'working' || state === 'waiting' ? state : null
}

/** The only place where a relay's state changes. */
export function moveTo(step: Step, relay: RelayRow, state: RelayState, fields: Partial<RelayRow> = {}): void {
  const { ledger, now } = step
  if (!isOpen(relay)) throw new Error(`Relay ${relay.id} has ended as ${relay.state} and cannot become ${state}`)
  const change: Partial<RelayRow> = { state, waitingFor: null, holdId: null, ...fields }
  const phase = phaseOf(state, change.waitingFor ?? null)
  const last = relay.timeline.at(-1)
  if (last?.phase !== phase) {
    if (phase) change.timeline = [...relay.timeline, { phase, since: now }]
    if (last && now > last.since) {
      const column = TIME_COLUMN[last.phase]
      const chain = ledger.chains.need(relay.chainId)
      change[column] = relay[column] + now - last.since
      ledger.chains.update(chain, { [column]: chain[column] + now - last.since })
    }
  }
  if (!phase) change.endedAt = now
  if (relay.holdId) step.stale.holds.add(relay.holdId)
  if (change.holdId) step.stale.holds.add(change.holdId)
  ledger.relays.update(relay, change)
  reviewDeadline(step, relay)
}

function awaitsPerson({ ledger }: Step, relay: RelayRow): boolean {
  if (!isOpen(relay)) return false
  if (relay.timeline.at(-1)?.phase === 'person' || ledger.relays.hasPausedChildren(relay.id)) return true
  if (relay.state === 'working') return false
  if (isPaused(ledger, relay.target) || isPrompting(ledger, relay.target)) return true
  return isOutOfTokens(ledger.chains.need(relay.chainId))
}

/** A deadline stands still while a person is awaited, here or further down. */
export function reviewDeadline(step: Step, relay: RelayRow): void {
  const { ledger, now } = step
  if (awaitsPerson(step, relay) === (relay.pausedAt !== null)) return
  if (relay.pausedAt === null) {
    ledger.relays.update(relay, { pausedAt: now })
  } else {
    ledger.relays.update(relay, { pausedAt: null, deadlineAt: relay.deadlineAt + now - relay.pausedAt })
    step.emit({ type: 'tick-at', at: relay.deadlineAt })
  }
  if (relay.parentId) reviewDeadline(step, ledger.relays.need(relay.parentId))
}

export function spend(step: Step, { chainId, causeId }: Cause, turns: number, tokens: number): void {
  const { chains, relays } = step.ledger
  if (!chainId || turns + tokens === 0) return
  const chain = chains.need(chainId)
  chains.update(chain, { turns: chain.turns + turns, tokens: chain.tokens + tokens })
  step.stale.chains.add(chainId)
  if (!causeId) return
  const relay = relays.need(causeId)
  relays.update(relay, { turns: relay.turns + turns, tokens: relay.tokens + tokens })
}
