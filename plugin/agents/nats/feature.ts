// Where several hosts plug into the core. Whatever must cross is put in the outbox by the commit that caused it.

import { guarded } from '../../core/guarded.ts'
import {
  blockerOf,
  type Feature,
  fail,
  isOpen,
  leaveOutcomeToOwner,
  type Transaction,
  withdraw,
} from '../../core/public.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { hostsToTell, shareChain, showWholeChain } from './chains.ts'
import type { Context } from './context.ts'
import { offlineBlocker } from './owner.ts'
import { type LinkRow, linksOf, type OutboxRow } from './tables.ts'

/** A blocker can change with no write to its relay, so open copies are looked at, though not more often than this. */
const BLOCKER_CHECK_MS = 300

export type Enqueue = (row: Omit<OutboxRow, 'seq'>) => void

const enqueueFor = (enqueue: Enqueue, { side, peer, relayId, chainId }: LinkRow): void =>
  enqueue({ peer, kind: side === 'owner' ? 'relay' : 'report', id: relayId, chainId })

export function featureOf(context: Context, enqueue: Enqueue): Feature {
  const { self, ledger, remote } = context
  const links = linksOf(ledger)
  const linkOf = (relayId: string | null, side: LinkRow['side']): LinkRow | undefined => {
    const link = relayId ? links.get(relayId) : undefined
    return link?.side === side ? link : undefined
  }

  function handOver(tx: Transaction, { id: relayId, target, chainId }: RelayRow): void {
    const peer = remote.hostOf(target)
    if (!peer || links.get(relayId)) return
    const link = {
      relayId,
      chainId,
      side: 'owner',
      peer,
      parentId: null,
      note: null,
      stamp: 0,
      standing: null,
    } as const
    enqueueFor(enqueue, links.add(link))
    shareChain(tx, self, chainId, peer)
    tellOfChain(tx, chainId)
  }

  function tellOtherSide(relayId: string | null, side: LinkRow['side']): void {
    const link = linkOf(relayId, side)
    if (link) enqueueFor(enqueue, link)
  }

  function tellOfChain(tx: Transaction, chainId: string): void {
    for (const peer of hostsToTell(tx, chainId)) enqueue({ peer, kind: 'chain', id: chainId, chainId })
  }

  function tellOfHold(tx: Transaction, { kind, chainId }: ItemRow): void {
    if (kind === 'hold' && chainId) tellOfChain(tx, chainId)
  }

  function leaveToOwner(tx: Transaction, relayId: string | null): void {
    const link = linkOf(relayId, 'copy')
    if (link) leaveOutcomeToOwner(tx, ledger.relays.need(link.relayId))
  }

  return {
    on: {
      'task.admitted': handOver,
      'task.voided': (_tx, { id }) => tellOtherSide(id, 'owner'),
      'task.changed': (_tx, { id }) => tellOtherSide(id, 'copy'),
      'task.ended': (tx, { id }) => leaveToOwner(tx, id),
      // A worker may write more after its outcome, which changes no state of the copy.
      'turn.ended': (_tx, { relayId }) => tellOtherSide(relayId, 'copy'),
      'chain.changed': (tx, { id }) => tellOfChain(tx, id),
      'item.opened': (tx, item) => (item.kind === 'result' ? leaveToOwner(tx, item.relayId) : tellOfHold(tx, item)),
      'item.closed': tellOfHold,
    },
    // A pool asks this of its members, and passes over one that is away.
    gate(snapshot, { stage, sessionId }) {
      const blocker = stage === 'offer' && offlineBlocker(context, snapshot, sessionId)
      return blocker ? { blocker, everyChain: true } : null
    },
    mailNote: (_snapshot, relay) => linkOf(relay.id, 'copy')?.note ?? undefined,
    outcomeNote: (_snapshot, relay) => linkOf(relay.id, 'owner')?.note ?? undefined,
    showRelay(_snapshot, row, relay) {
      const link = links.get(row.id)
      Object.assign(relay, link?.side === 'copy' ? { host: link.peer, parentId: link.parentId } : { host: self })
    },
    showWork(_snapshot, row, work) {
      const changes = links.get(row.id)?.standing?.changes
      if (changes) work.changes = changes
    },
    showChain: (snapshot, row, chain) => showWholeChain(snapshot, self, row, chain),
  }
}

/** Reports each copy whose blocker has changed. Gives the function that stops it. */
export function watchBlockers({ engine, ledger, report }: Context, enqueue: Enqueue): () => void {
  let told = new Map<string, string>()
  let timer: NodeJS.Timeout | undefined
  const check = guarded(report, () => {
    timer = undefined
    const snapshot = engine.snapshot()
    told = ledger.transaction(() => {
      const now = new Map<string, string>()
      for (const link of linksOf(ledger).open('copy')) {
        const blocker = JSON.stringify(blockerOf(snapshot, ledger.relays.need(link.relayId)))
        if (blocker !== told.get(link.relayId)) enqueueFor(enqueue, link)
        now.set(link.relayId, blocker)
      }
      return now
    })
  })
  const checkSoon = (): void => {
    timer ??= setTimeout(check, BLOCKER_CHECK_MS).unref()
  }
  engine.news.on('blockers-changed', checkSoon)
  const stopFacts = engine.agents.on(fact => (fact.type === 'status' ? checkSoon() : undefined))
  return () => {
    engine.news.off('blockers-changed', checkSoon)
    stopFacts()
    clearTimeout(timer)
  }
}

/** Ends all that waits for a host that will not come back, and all that runs for it. */
export function giveUpOnHost(tx: Transaction, host: string): void {
  const links = linksOf(tx.ledger)
  const { relays } = tx.ledger
  const cause = `Host "${host}" was removed from the hive.`
  for (const link of [...links.open('owner'), ...links.open('copy')]) {
    const relay = relays.need(link.relayId)
    if (link.peer !== host || !isOpen(relay)) continue
    if (link.side === 'owner') fail(tx, relay, 'TARGET_UNAVAILABLE', cause)
    else withdraw(tx, relay, cause)
  }
}
