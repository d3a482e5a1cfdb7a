// The sender's side of a relay that crosses. Its ledger owns the relay: only here does it get its one outcome.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import type { Blocker } from '../../../lib/contract/blocker.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { RemoteProgress } from '../../core/agent-kind.ts'
import type { Permissions } from '../../core/permissions.ts'
import { cancel, closeResult, fail, markNoticeRead, raiseResult, reply } from '../../core/rules/outcome.ts'
import { reviewDeadline } from '../../core/rules/recover.ts'
import { requestFrom } from '../../core/rules/send.ts'
import { hasBeenRead, isOpen, isRequest, isVoid, moveTo } from '../../core/states.ts'
import type { Snapshot, Transaction } from '../../core/transaction.ts'
import type { LinkRow } from '../../ledger/hosts.ts'
import { errorOf, type RelayRow } from '../../ledger/relays.ts'
import { attachmentsOf, noteOf, type Stored } from './attachments.ts'
import type { Context } from './context.ts'
import type { Order, Report } from './messages.ts'
import { takeRelayUses } from './spending.ts'

type Peers = Pick<Context, 'presence' | 'remote'>

/** For a sender whose permissions cannot be read, so that a wider target asks a person. */
const NARROWEST: Permissions = { mode: 'read-only', preset: null }

/** The same relays pass unguarded as on one host: a person's, a person's retry, and what goes back to a sender. */
export async function reachOfSender({ agents, ledger }: Context, relay: RelayRow): Promise<Permissions | null> {
  const goesBack = requestFrom({ ledger }, { relayId: relay.parentId }, relay.target)
  if (relay.sender === USER || relay.retryOf || goesBack) return null
  return agents.permissionsOf(relay.sender).catch(() => NARROWEST)
}

export function orderOf(context: Context, snapshot: Snapshot, relay: RelayRow, reach: Permissions | null): Order {
  const { id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via } = relay
  return {
    ...{ id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via, reach },
    text: snapshot.ledger.relays.texts(relay).text,
    files: isVoid(relay) ? [] : attachmentsOf(context, id, 'request'),
    note: noteOf(context, snapshot, 'mailNote', relay),
    session: context.sessions.get(sender) ?? null,
    void: isVoid(relay) ? (errorOf(relay)?.message ?? 'The task that it was part of is void.') : null,
  }
}

export function offlineBlocker({ presence, remote }: Peers, snapshot: Snapshot, sessionId: string): Blocker | null {
  const host = remote.hostOf(sessionId)
  if (!host || presence.isOnline(host)) return null
  return {
    reason: 'offline',
    since: presence.peers.get(host)?.seenAt ?? null,
    sessionId,
    sessionTitle: snapshot.titleOf(sessionId),
  }
}

export function progressOf(context: Peers, snapshot: Snapshot, relay: RelayRow): RemoteProgress | undefined {
  const link = snapshot.ledger.links.get(relay.id)
  if (link?.side !== 'owner') return undefined
  const { blocker = null, paused = false } = link.standing ?? {}
  return { blocker: offlineBlocker(context, snapshot, relay.target) ?? blocker, paused }
}

export function takeReport(tx: Transaction, from: string, stamp: number, report: Report, files: Stored): void {
  const { ledger } = tx
  const link = ledger.links.get(report.id)
  if (link?.side !== 'owner' || link.peer !== from) return
  const relay = ledger.relays.need(report.id)
  // The copy exists, so the order need not go again. It must not: the copy leaves with retention.
  if (!isVoid(relay)) ledger.outbox.removeRelay(from, relay.id)
  // An outcome counts even from a host whose stamps went back, as a restored backup's do.
  if (stamp < link.stamp && !(isOutcome(report) && isOpen(relay))) return
  const note = [report.note, ...files.refusals].filter(Boolean).join('\n') || null
  takeProgress(tx, link, relay, stamp, { ...report, note })
  if (isOpen(relay)) {
    if (files.ids.length > 0) for (const feature of tx.features) feature.onReply?.(tx, relay, { files: files.ids })
    takeStatus(tx, relay, report)
  }
  takeLateWords(tx, relay, report)
  reviewDeadline(tx, relay.id)
}

const isOutcome = ({ status }: Report): boolean => ['replied', 'done', 'failed', 'cancelled'].includes(status.state)

function takeProgress(tx: Transaction, link: LinkRow, relay: RelayRow, stamp: number, report: Report): void {
  const { ledger } = tx
  const { blocker, paused, changes, note, turns, tokens, uses } = report
  takeRelayUses(tx, relay.id, relay.chainId, uses)
  ledger.links.update(link, { stamp: Math.max(stamp, link.stamp), standing: { blocker, paused, changes }, note })
  ledger.relays.update(relay, { turns: Math.max(turns, relay.turns), tokens: Math.max(tokens, relay.tokens) })
}

function takeStatus(tx: Transaction, relay: RelayRow, { status, wasRead, reply: text }: Report): void {
  const { mail } = tx.ledger
  if (wasRead) {
    const letter = mail.get(relay.id)
    if (letter) mail.remove(letter)
    if (isRequest(relay) && !hasBeenRead(relay)) moveTo(tx, relay, { state: 'working' })
  }
  switch (status.state) {
    case 'held':
    case 'queued':
      // A target's host that was restored from a backup can be behind what it has told.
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
function takeLateWords(tx: Transaction, relay: RelayRow, report: Report): void {
  const replied = relay.status.state === 'replied'
  const text = report.lateResult ?? (replied ? null : report.reply)
  if (text === null || text === tx.ledger.relays.texts(relay).lateResult) return
  tx.ledger.relays.setText(relay, 'lateResult', text)
  if (!replied || relay.sender !== USER) return
  closeResult(tx, relay)
  raiseResult(tx, relay, text)
}
