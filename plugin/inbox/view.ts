import type { HoldDetail, InboxItem } from '../../lib/contract/inbox.ts'
import { type ItemRow, sendersAwaiting } from '../ledger/inbox.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { blocksWork, withWaiters } from './blocking.ts'
import type { InboxNeeds } from './index.ts'

export type View = (row: ItemRow) => InboxItem

const SAMPLE_SIZE = 5

/** Shows rows as the API does. It remembers who waits on whom, so use one for a single pass. */
export function viewer({ ledger, sessions }: Pick<InboxNeeds, 'ledger' | 'sessions'>): View {
  const waiters = new Map<string, string[]>()

  function waitersOf(sessionId: string): string[] {
    const senders = waiters.get(sessionId) ?? sendersAwaiting(ledger, sessionId)
    waiters.set(sessionId, senders)
    return senders
  }

  function coveredBy(hold: ItemRow<'hold'>): RelayRow[] {
    const { reason } = hold.detail
    const found = (ids: (string | null)[]): RelayRow[] => ids.flatMap(id => (id && ledger.relays.get(id)) || [])
    if (reason === 'stopped') return found([hold.relayId])
    if (reason !== 'quota') return ledger.relays.heldBy(hold.id)
    if (hold.closedAt !== null) return []
    const failed = found(ledger.quotaFailures.all().map(failure => failure.relayId))
    const queued = ledger.relays.open().filter(relay => relay.state === 'queued')
    return [...new Map([...failed, ...queued].map(relay => [relay.id, relay])).values()]
  }

  /** A hold may also pause mail that it does not cover. */
  function stuckBehind(hold: ItemRow<'hold'>, covered: RelayRow[]): string[] {
    const { reason } = hold.detail
    if (reason === 'quota') return ledger.mail.sessionsWith('pending')
    if (reason !== 'tokens' || !hold.chainId) return covered.map(relay => relay.sender)
    return ledger.relays.inChain(hold.chainId).flatMap(relay => (relay.endedAt === null ? relay.sender : []))
  }

  function holdDetail({ detail }: ItemRow<'hold'>, covered: RelayRow[]): HoldDetail {
    const sample = covered
      .slice(0, SAMPLE_SIZE)
      .map(({ id, target, label }) => ({ id, to: target, toTitle: sessions.titleOf(target), label }))
    const toCwds = covered.flatMap(relay =>
      relay.crossings.filter(crossing => crossing.kind === 'workspace').map(crossing => crossing.destination),
    )
    return { ...detail, relays: covered.length, sample, ...(toCwds.length > 0 && { toCwds: [...new Set(toCwds)] }) }
  }

  return row => {
    const { seq: _seq, key: _key, ...shown } = row
    const stuck = [row.sessionId]
    let detail: object = row.detail
    if (row.kind === 'hold') {
      const covered = coveredBy(row)
      detail = holdDetail(row, covered)
      if (row.closedAt === null) stuck.push(...stuckBehind(row, covered))
    }
    const blocked = blocksWork(row) ? withWaiters(stuck, waitersOf) : []
    return {
      ...shown,
      detail,
      sessionTitle: sessions.titleOf(row.sessionId),
      state: row.closedAt === null ? 'open' : 'closed',
      blocks: blocked.length,
      blockedSessions: blocked.map(id => ({ id, title: sessions.titleOf(id) })),
    } as InboxItem
  }
}
