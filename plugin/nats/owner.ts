// The sender's side of a relay that crosses. Its ledger owns the relay: only here does it get its one outcome.

import { assertNever } from '../../lib/contract/assert-never.ts'
import type { Blocker } from '../../lib/contract/blocker.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { Standing } from '../core/feature.ts'
import type { Move, View } from '../core/move.ts'
import { cancel, closeResult, fail, markNoticeRead, raiseResult, reply } from '../core/rules/outcome.ts'
import { reviewDeadline } from '../core/rules/recover.ts'
import { requestFrom } from '../core/rules/send.ts'
import { hasBeenRead, isOpen, isRequest, isVoid, moveTo } from '../core/states.ts'
import type { Reach } from '../host/host.ts'
import type { LinkRow } from '../ledger/hosts.ts'
import { errorOf, type RelayRow } from '../ledger/relays.ts'
import { attachmentsOf, noteOf, type Stored } from './attachments.ts'
import type { Context } from './context.ts'
import type { Order, Report } from './messages.ts'
import { takeRelayUses } from './spending.ts'

/** For a sender whose permissions cannot be read, so that a wider target asks a person. */
const NARROWEST: Reach = { mode: 'read-only', preset: null }

/** The same relays pass unguarded as on one host: a person's, a person's retry, and what goes back to a sender. */
export async function reachOfSender({ host, ledger }: Context, relay: RelayRow): Promise<Reach | null> {
  const goesBack = requestFrom({ ledger }, { relayId: relay.parentId }, relay.target)
  if (relay.sender === USER || relay.retryOf || goesBack) return null
  return host.reachOf(relay.sender).catch(() => NARROWEST)
}

export function orderOf(context: Context, view: View, relay: RelayRow, reach: Reach | null): Order {
  const { id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via } = relay
  return {
    ...{ id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via, reach },
    text: view.ledger.relays.texts(relay).text,
    files: isVoid(relay) ? [] : attachmentsOf(context, id, 'request'),
    note: noteOf(context, view, 'mailNote', relay),
    session: context.sessions.get(sender) ?? null,
    void: isVoid(relay) ? (errorOf(relay)?.message ?? 'The task that it was part of is void.') : null,
  }
}

export function offlineBlocker({ presence, remote }: Context, view: View, sessionId: string): Blocker | null {
  const host = remote.hostOf(sessionId)
  if (!host || presence.isOnline(host)) return null
  return {
    reason: 'offline',
    since: presence.peers.get(host)?.seenAt ?? null,
    sessionId,
    sessionTitle: view.titleOf(sessionId),
  }
}

export function standingOf(context: Context, view: View, relay: RelayRow): Standing | undefined {
  const link = view.ledger.links.get(relay.id)
  if (link?.side !== 'owner') return undefined
  const { blocker = null, paused = false } = link.standing ?? {}
  return { blocker: offlineBlocker(context, view, relay.target) ?? blocker, paused }
}

export function takeReport(move: Move, from: string, stamp: number, report: Report, files: Stored): void {
  const { ledger } = move
  const link = ledger.links.get(report.id)
  if (link?.side !== 'owner' || link.peer !== from) return
  const relay = ledger.relays.need(report.id)
  // The copy exists, so the order need not go again. It must not: the copy leaves with retention.
  if (!isVoid(relay)) ledger.outbox.removeRelay(from, relay.id)
  // An outcome counts even from a host whose stamps went back, as a restored backup's do.
  if (stamp < link.stamp && !(isOutcome(report) && isOpen(relay))) return
  const note = [report.note, ...files.refusals].filter(Boolean).join('\n') || null
  takeProgress(move, link, relay, stamp, { ...report, note })
  if (isOpen(relay)) {
    if (files.ids.length > 0) for (const feature of move.features) feature.onReply?.(move, relay, { files: files.ids })
    takeStatus(move, relay, report)
  }
  takeLateWords(move, relay, report)
  reviewDeadline(move, relay.id)
}

const isOutcome = ({ status }: Report): boolean => ['replied', 'done', 'failed', 'cancelled'].includes(status.state)

function takeProgress(move: Move, link: LinkRow, relay: RelayRow, stamp: number, report: Report): void {
  const { ledger } = move
  const { blocker, paused, changes, note, turns, tokens, uses } = report
  takeRelayUses(move, relay.id, relay.chainId, uses)
  ledger.links.update(link, { stamp: Math.max(stamp, link.stamp), standing: { blocker, paused, changes }, note })
  ledger.relays.update(relay, { turns: Math.max(turns, relay.turns), tokens: Math.max(tokens, relay.tokens) })
}

function takeStatus(move: Move, relay: RelayRow, { status, wasRead, reply: text }: Report): void {
  const { mail } = move.ledger
  if (wasRead) {
    const letter = mail.get(relay.id)
    if (letter) mail.remove(letter)
    if (isRequest(relay) && !hasBeenRead(relay)) moveTo(move, relay, { state: 'working' })
  }
  switch (status.state) {
    case 'held':
    case 'queued':
      // A target's host that was restored from a backup can be behind what it has told.
      if (!hasBeenRead(relay)) moveTo(move, relay, status)
      return
    case 'working':
    case 'waiting':
      moveTo(move, relay, status)
      return
    case 'replied':
      reply(move, relay, text ?? '')
      return
    case 'done':
      markNoticeRead(move, relay)
      return
    case 'failed':
      fail(move, relay, status.code, status.message)
      return
    case 'cancelled':
      cancel(move, relay, USER, status.message)
      return
    default:
      assertNever(status)
  }
}

/** What the worker wrote after the relay had ended here is kept, and is no second outcome. */
function takeLateWords(move: Move, relay: RelayRow, report: Report): void {
  const replied = relay.status.state === 'replied'
  const text = report.lateResult ?? (replied ? null : report.reply)
  if (text === null || text === move.ledger.relays.texts(relay).lateResult) return
  move.ledger.relays.setText(relay, 'lateResult', text)
  if (!replied || relay.sender !== USER) return
  closeResult(move, relay)
  raiseResult(move, relay, text)
}
