// What time does (deadlines, partial digests, overdue jobs), and how the ledger catches up after a restart.

import type { Config } from '../../../lib/contract/config.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { BackgroundWork, TurnFact } from '../agent-messages.ts'
import { blockerOf, byGate } from '../blocker.ts'
import { isBeingVerified } from '../claims.ts'
import { advance, type LiveTurn } from '../live-turn.ts'
import { publish } from '../publish.ts'
import { isOpen } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import { cutEnd, endTurn, recordFact, unrecordedPurposeOf } from './facts.ts'
import { reviewBatch } from './gather.ts'
import { fail } from './outcome.ts'
import { awaitedFrom, reviewRequest, syncBackground } from './work.ts'

export function tick(tx: Transaction): void {
  const { ledger, config, now } = tx
  for (const relay of ledger.relays.expired(now)) {
    if (isOpen(relay))
      fail(tx, relay, 'EXPIRED', `It had no outcome within ${config.relayDeadlineMs} ms (relayDeadlineMs).`)
  }
  for (const work of ledger.background.stalled(now)) {
    const { sessionId, chainId, relayId } = work
    const parked = byGate(tx, { stage: 'step', sessionId, chainId, relayId, personTyped: false }) !== null
    ledger.background.update(work, { wait: parked ? awaitedFrom(tx, now) : { kind: 'overdue' } })
  }
  for (const batch of ledger.batches.due(now)) reviewBatch(tx, batch.id)
  publish(tx, 'tick')
}

/** Infinity where nothing is due. While a deadline runs there is a tick at each heartbeat. */
export function nextTick(snapshot: Snapshot): number {
  const { ledger } = snapshot
  const deadline = ledger.relays.nextDeadline()
  const times = [
    deadline && Math.min(deadline, snapshot.now + heartbeatMsOf(snapshot.config)),
    ledger.background.nextStall(),
    ledger.batches.nextDue(),
  ]
  return Math.min(...times.filter(at => at !== undefined))
}

/** How often the ledger notes that the host runs. A deadline may gain twice this from a sleep or a shutdown. */
export const heartbeatMsOf = ({ relayDeadlineMs }: Config): number =>
  Math.min(Math.max(relayDeadlineMs / 10, 50), 60_000)

/** Missed heartbeats mean that the host slept or was off. That time counts against no deadline. */
export function heartbeat({ ledger, config, now }: Transaction): void {
  const uptime = ledger.uptime.need('host')
  const gap = now - uptime.ranAt
  if (gap > 2 * heartbeatMsOf(config)) ledger.relays.postponeDeadlines(gap)
  ledger.uptime.update(uptime, { ranAt: now })
}

/** A deadline stands still while a person or a verdict is awaited, here or further down, and until the gate has admitted its relay. */
function isDeadlinePaused(snapshot: Snapshot, relay: RelayRow): boolean {
  const { inbox, mail, relays } = snapshot.ledger
  const elsewhere = snapshot.agents.remoteProgressOf(snapshot, relay)
  if (elsewhere) return elsewhere.paused
  if (isBeingVerified(relay) || (relay.status.state === 'queued' && !mail.get(relay.id))) return true
  if (inbox.asks().length > 0 && blockerOf(snapshot, relay)?.reason === 'person') return true
  return relay.status.state !== 'queued' && relays.hasPausedChildren(relay.id)
}

export function reviewDeadline(tx: Transaction, relayId: string): void {
  const { ledger, now } = tx
  const relay = ledger.relays.get(relayId)
  if (!relay || !isOpen(relay)) return
  const { deadline } = relay
  if (isDeadlinePaused(tx, relay) === (deadline.kind === 'paused')) return
  ledger.relays.update(relay, {
    deadline:
      deadline.kind === 'paused'
        ? { kind: 'running', at: now + deadline.leftMs }
        : { kind: 'paused', leftMs: deadline.at - now },
  })
}

export function sessionsToRecover({ mail, turns, background, relays }: Ledger): Set<string> {
  return new Set([
    ...mail.sessionsWithMail(),
    ...[...turns.all(), ...background.all()].map(row => row.sessionId),
    ...relays.open().map(relay => relay.target),
    ...relays.sendersAwaiting(),
  ])
}

/** The cursor after which a session's facts may be unrecorded. Null where the ledger was in the middle of none. */
export function recordedUpTo({ mail, turns }: Ledger, sessionId: string): number | null {
  const unread = mail.underWay(sessionId).filter(({ state }) => state !== 'read')
  const cursors = [turns.get(sessionId), ...unread].flatMap(row => row?.cursor ?? [])
  return cursors.length > 0 ? Math.min(...cursors) : null
}

/** After a backup is restored, a log can show mail being read that the ledger has as unread. Gives the facts from that turn on. */
function fromFirstUnrecorded(snapshot: Snapshot, facts: TurnFact[]): TurnFact[] {
  const { mail } = snapshot.ledger
  const first = facts.find(fact => {
    if (fact.type !== 'read' || fact.input.kind !== 'mail') return false
    const purpose = unrecordedPurposeOf(snapshot, fact.input, fact.at)
    // A resume is read before any other mail, so while one waits, the turn that it continues has been recorded.
    return purpose && (mail.get(fact.input.id) || !mail.unreadResumeFor(purpose.relayId))
  })
  return first ? facts.filter(fact => fact.turn >= first.turn) : []
}

/** For each relay, the cursor of the last mail that was read for it. A turn before that did not conclude it. */
function lastMailByRelay(facts: TurnFact[]): Map<string, number> {
  const last = new Map<string, number>()
  for (const fact of facts) {
    const card = fact.type === 'read' && fact.input.kind === 'mail' ? fact.input.card : undefined
    const relayId = card?.kind === 'digest' ? card.forRelayId : card?.relayIds[0]
    if (relayId) last.set(relayId, fact.seq)
  }
  return last
}

type Session = { running: boolean; background: BackgroundWork[] }

/** Gives the turn that still runs, which happens where the plugin was loaded again in a host that never stopped. */
export function recover(
  tx: Transaction,
  sessionId: string,
  stored: TurnFact[],
  session: Session,
): LiveTurn | undefined {
  const { ledger } = tx
  const since = recordedUpTo(ledger, sessionId)
  const facts = since === null ? fromFirstUnrecorded(tx, stored) : stored.filter(fact => fact.seq > since)
  const lastMail = lastMailByRelay(facts)
  let live: LiveTurn | undefined
  for (const fact of facts) {
    live = advance(live, fact)
    const turn = ledger.turns.get(sessionId)
    // Turns that were no business of the hive's were reported when they ended, or are the inbox's to find.
    if (fact.type === 'turn-ended' && !turn) continue
    const wentOn = fact.type === 'turn-ended' && fact.seq < (lastMail.get(turn?.relayId ?? '') ?? 0)
    recordFact(tx, live, wentOn ? { ...fact, ending: { kind: 'yielded' } } : fact, session.background)
  }
  if (!session.running) {
    if (ledger.turns.get(sessionId)) endTurn(tx, sessionId, cutEnd(session.background))
    syncBackground(tx, sessionId, session.background)
  }
  for (const request of ledger.relays.takenBy(sessionId)) reviewRequest(tx, request.id)
  for (const relay of ledger.relays.openTo(sessionId)) reviewDeadline(tx, relay.id)
  return session.running ? live : undefined
}
