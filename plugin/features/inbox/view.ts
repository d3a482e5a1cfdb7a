import type { InboxItem, InboxItemOf } from '../../../lib/contract/inbox.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { blockerOf } from '../../core/blocker.ts'
import { type Covered, type ItemRow, sendersAwaiting } from '../../ledger/inbox.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import { blocksWork, withWaiters } from './blocking.ts'
import type { InboxNeeds } from './index.ts'

export type View = (row: ItemRow) => InboxItem

type Needs = Pick<InboxNeeds, 'ledger' | 'sessions' | 'engine'>

const SAMPLE_SIZE = 5

/** Shows rows as the API does. It remembers who waits on whom, so use one for a single pass. */
export function viewer({ ledger, sessions, engine }: Needs): View {
  const waiters = new Map<string, string[]>()

  function waitersOf(sessionId: string): string[] {
    const senders = waiters.get(sessionId) ?? sendersAwaiting(ledger, sessionId)
    waiters.set(sessionId, senders)
    return senders
  }

  /** The open relays that a hold keeps back, held by it or not: those whose blocker it is. */
  function blockedBy(hold: ItemRow<'hold'>): RelayRow[] {
    if (hold.closedAt !== null) return []
    const view = engine.snapshot()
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

  function describe({ detail: { reason } }: ItemRow<'hold'>, relays: RelayRow[]): Covered {
    // An answer decides the first boundary of each relay. Any further one is asked about next.
    const crossingOf = (relay: RelayRow): Crossing | undefined =>
      relay.crossings[0]?.kind === reason ? relay.crossings[0] : undefined
    const all = relays.slice(0, LIMITS.listPage).map(relay => {
      const { id, target: to, label } = relay
      const toCwd = reason === 'workspace' ? crossingOf(relay)?.destination : undefined
      return { id, to, toTitle: sessions.titleOf(to), label, ...(toCwd && { toCwd }) }
    })
    const crossings = relays.flatMap(relay => crossingOf(relay) ?? [])
    const named = (end: string): string => (reason === 'permissions' ? sessions.titleOf(end) : end)
    const pairs = [...new Map(crossings.map(each => [JSON.stringify([each.source, each.destination]), each])).values()]
    return {
      relays: relays.length,
      sample: all.slice(0, SAMPLE_SIZE),
      ...(all.length > SAMPLE_SIZE && { rest: all.slice(SAMPLE_SIZE) }),
      ...(pairs.length > 0 && {
        pairs: pairs.map(pair => ({ from: named(pair.source), to: named(pair.destination) })),
      }),
      ...(reason === 'workspace' && pairs.length > 0 && { toCwds: [...new Set(pairs.map(pair => pair.destination))] }),
    }
  }

  return row => {
    const { seq: _seq, key: _key, ...shown } = row
    const stuck = [row.sessionId]
    let detail: object = row.detail
    if (row.kind === 'hold') {
      const keptBack = blockedBy(row)
      const { decided, ...stored } = row.detail
      detail = { ...stored, ...((row.closedAt !== null && decided) || describe(row, coveredBy(row, keptBack))) }
      stuck.push(...keptBack.map(relay => relay.sender))
    }
    const blocked = blocksWork(row) ? withWaiters(stuck, waitersOf) : []
    return {
      ...shown,
      ...(engine.config.nats && { host: engine.config.nats.host }),
      detail,
      sessionTitle: sessions.titleOf(row.sessionId),
      state: row.closedAt === null ? 'open' : 'closed',
      blocks: blocked.length,
      blockedSessions: blocked.map(id => ({ id, title: sessions.titleOf(id) })),
    } as InboxItem
  }
}

/** Call it just before a hold is answered, so that its record says what was decided. */
export function keepCovered(needs: Needs, hold: ItemRow<'hold'>): void {
  const { relays, sample, rest, pairs, toCwds } = (viewer(needs)(hold) as InboxItemOf<'hold'>).detail
  const detail = { ...hold.detail, decided: { relays, sample, rest, pairs, toCwds } }
  needs.ledger.transaction(() => needs.ledger.inbox.update(needs.ledger.inbox.need(hold.id), { detail }))
}
