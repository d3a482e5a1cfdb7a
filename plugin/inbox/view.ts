import type { HoldDetail, InboxItem } from '../../lib/contract/inbox.ts'
import { blockerOf } from '../core/blocker.ts'
import { type ItemRow, sendersAwaiting } from '../ledger/inbox.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { blocksWork, withWaiters } from './blocking.ts'
import type { InboxNeeds } from './index.ts'

export type View = (row: ItemRow) => InboxItem

const SAMPLE_SIZE = 5

/** Shows rows as the API does. It remembers who waits on whom, so use one for a single pass. */
export function viewer({ ledger, sessions, engine }: Pick<InboxNeeds, 'ledger' | 'sessions' | 'engine'>): View {
  const waiters = new Map<string, string[]>()

  function waitersOf(sessionId: string): string[] {
    const senders = waiters.get(sessionId) ?? sendersAwaiting(ledger, sessionId)
    waiters.set(sessionId, senders)
    return senders
  }

  /** The open relays that a hold keeps back, held by it or not: those whose blocker it is. */
  function blockedBy(hold: ItemRow<'hold'>): RelayRow[] {
    if (hold.closedAt !== null) return []
    const view = engine.view()
    const inReach = hold.chainId ? ledger.relays.openInChain(hold.chainId) : ledger.relays.open()
    return inReach.filter(relay => {
      const blocker = blockerOf(view, relay)
      return blocker?.reason === 'person' && blocker.itemId === hold.id
    })
  }

  /** The relays that an answer to the hold decides. */
  function coveredBy(hold: ItemRow<'hold'>, blocked: RelayRow[]): RelayRow[] {
    const { reason } = hold.detail
    const found = (ids: (string | null)[]): RelayRow[] => ids.flatMap(id => (id && ledger.relays.get(id)) || [])
    if (reason === 'stopped') return found([hold.relayId])
    if (reason !== 'quota' || hold.closedAt !== null) return blocked
    return [...found(ledger.quotaFailures.all().map(failure => failure.relayId)), ...blocked]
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
      const keptBack = blockedBy(row)
      detail = holdDetail(row, coveredBy(row, keptBack))
      stuck.push(...keptBack.map(relay => relay.sender))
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
