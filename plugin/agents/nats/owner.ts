// The sender's side of a relay that crosses. Its ledger owns the relay: only here does it get its one outcome.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Lookups, RemoteProgress } from '../../core/agent-kind.ts'
import type { Permissions } from '../../core/permissions.ts'
import { applyRemoteReport, isOpen, isVoid, requestFrom, type Snapshot, type Transaction } from '../../core/public.ts'
import { errorOf, type RelayRow } from '../../ledger/relays.ts'
import { attachmentsOf, noteOf, type Stored } from './attachments.ts'
import type { Context } from './context.ts'
import type { Order, Report } from './messages.ts'
import { takeRelayUses } from './spending.ts'
import { linksOf, outboxOf } from './tables.ts'

type Peers = Pick<Context, 'presence' | 'remote'>

/** For a sender whose permissions cannot be read, so that a wider target asks a person. */
const NARROWEST: Permissions = { mode: 'read-only', preset: null }

/** The same relays pass unguarded as on one host: a person's, a person's retry, and what goes back to a sender. */
export async function permissionsOfSender({ agents, ledger }: Context, relay: RelayRow): Promise<Permissions | null> {
  const goesBack = requestFrom({ ledger }, { relayId: relay.parentId }, relay.target)
  if (relay.sender === USER || relay.retryOf || goesBack) return null
  return agents.permissionsOf(relay.sender).catch(() => NARROWEST)
}

export function orderOf(context: Context, snapshot: Snapshot, relay: RelayRow, permissions: Permissions | null): Order {
  const { id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via } = relay
  return {
    ...{ id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via, reach: permissions },
    text: snapshot.ledger.relays.texts(relay).text,
    files: isVoid(relay) ? [] : attachmentsOf(context, id, 'request'),
    note: noteOf(context, snapshot, 'mailNote', relay),
    session: context.sessions.get(sender) ?? null,
    void: isVoid(relay) ? (errorOf(relay)?.message ?? 'The task that it was part of is void.') : null,
  }
}

export function offlineBlocker({ presence, remote }: Peers, snapshot: Lookups, sessionId: string): Blocker | null {
  const host = remote.hostOf(sessionId)
  if (!host || presence.isOnline(host)) return null
  return {
    reason: 'offline',
    since: presence.peers.get(host)?.seenAt ?? null,
    sessionId,
    sessionTitle: snapshot.titleOf(sessionId),
  }
}

export function progressOf(context: Peers, snapshot: Lookups, relay: RelayRow): RemoteProgress | undefined {
  const link = linksOf(snapshot.ledger).get(relay.id)
  if (link?.side !== 'owner') return undefined
  const { blocker = null, paused = false } = link.standing ?? {}
  return { blocker: offlineBlocker(context, snapshot, relay.target) ?? blocker, paused }
}

export function takeReport(tx: Transaction, from: string, stamp: number, report: Report, files: Stored): void {
  const { ledger } = tx
  const link = linksOf(ledger).get(report.id)
  if (link?.side !== 'owner' || link.peer !== from) return
  const relay = ledger.relays.need(report.id)
  // The copy exists, so the order need not go again. It must not: the copy leaves with retention.
  if (!isVoid(relay)) outboxOf(ledger).removeRelay(from, relay.id)
  // An outcome counts even from a host whose stamps went back, as a restored backup's do.
  if (stamp < link.stamp && !(isOutcome(report) && isOpen(relay))) return
  const note = [report.note, ...files.refusals].filter(Boolean).join('\n') || null
  const { blocker, paused, changes, uses } = report
  takeRelayUses(tx, relay.id, relay.chainId, uses)
  linksOf(ledger).update(link, { stamp: Math.max(stamp, link.stamp), standing: { blocker, paused, changes }, note })
  applyRemoteReport(tx, relay, report, files.ids.length > 0 ? { files: files.ids } : undefined)
}

const isOutcome = ({ status }: Report): boolean => ['replied', 'done', 'failed', 'cancelled'].includes(status.state)
