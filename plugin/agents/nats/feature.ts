// Where several hosts plug into the core. Whatever must cross is put in the outbox by the commit that caused it.

import { blockerOf } from '../../core/blocker.ts'
import type { Feature } from '../../core/feature.ts'
import { touches } from '../../core/follow-up.ts'
import { guarded } from '../../core/guarded.ts'
import { cancel, fail } from '../../core/rules/outcome.ts'
import { isOpen, isVoid } from '../../core/states.ts'
import type { Transaction } from '../../core/transaction.ts'
import { BudgetTable } from '../../features/money/queries.ts'
import { commitsOf } from '../../features/worktrees/tables.ts'
import type { Write } from '../../ledger/connection.ts'
import type { LinkRow, OutboxRow } from '../../ledger/hosts.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { hostsToTell, shareChain, showWholeChain } from './chains.ts'
import type { Context } from './context.ts'
import { offlineBlocker } from './owner.ts'

/** A blocker can change with no write to its relay, so open copies are looked at, though not more often than this. */
const BLOCKER_CHECK_MS = 300

export type Enqueue = (row: Omit<OutboxRow, 'seq'>) => void

const enqueueFor = (enqueue: Enqueue, { side, peer, relayId, chainId }: LinkRow): void =>
  enqueue({ peer, kind: side === 'owner' ? 'relay' : 'report', id: relayId, chainId })

export function featureOf(context: Context, enqueue: Enqueue): Feature {
  const { self, ledger, remote } = context
  const { relays, mail, chains, links, inbox, turns, quotaFailures, sharedChains } = ledger
  const budgets = ledger.table(BudgetTable)
  const commits = commitsOf(ledger)
  const linkOf = (relayId: string | null, side: LinkRow['side']): LinkRow | undefined => {
    const link = relayId ? links.get(relayId) : undefined
    return link?.side === side ? link : undefined
  }

  /** A relay gets mail once the gate has admitted it, and so it is that which hands it over. */
  function handOver(tx: Transaction, { id: relayId, sessionId, kind }: MailRow): void {
    const peer = kind === 'relay' && remote.hostOf(sessionId)
    if (!peer || links.get(relayId)) return
    const { chainId } = relays.need(relayId)
    links.add({ relayId, chainId, side: 'owner', peer, parentId: null, note: null, stamp: 0, standing: null })
    shareChain(tx, self, chainId, peer)
  }

  function followRelay(write: Write<RelayRow>): void {
    const isVoided = touches(write, 'validity') && isVoid(write.row)
    const hasNews = touches(write, 'status', 'deadline', 'turns', 'tokens')
    const link = write.how === 'updated' && (isVoided || hasNews) ? links.get(write.row.id) : undefined
    if (link && (link.side === 'owner' ? isVoided : hasNews)) enqueueFor(enqueue, link)
  }

  function followChain(tx: Transaction, chainId: string | null): void {
    if (chainId) for (const peer of hostsToTell(tx, chainId)) enqueue({ peer, kind: 'chain', id: chainId, chainId })
  }

  /** For what changes with no write to the copy: words after its outcome, and the fate of its commit. */
  function reportAgain(relayId: string | null): void {
    const link = linkOf(relayId, 'copy')
    if (link) enqueueFor(enqueue, link)
  }

  return {
    onWrite(tx, write) {
      if (relays.owns(write)) followRelay(write)
      if (mail.owns(write) && write.how === 'added') handOver(tx, write.row)
      if (links.owns(write) && (write.how === 'added' || write.row.side === 'copy')) enqueueFor(enqueue, write.row)
      if (chains.owns(write)) followChain(tx, write.row.id)
      if (sharedChains.owns(write) && touches(write, 'shares')) followChain(tx, write.row.chainId)
      if (budgets.owns(write)) followChain(tx, write.row.chainId)
      if (commits.owns(write)) reportAgain(write.row.relayId)
      if (turns.owns(write) && write.how === 'removed') reportAgain(write.row.relayId)
      if (inbox.owns(write) && write.row.kind === 'hold') followChain(tx, write.row.chainId)
      // The owner tells the person of an outcome, and only the owner sends a relay again.
      if (write.how !== 'added') return
      if (inbox.owns(write) && write.row.kind === 'result' && linkOf(write.row.relayId, 'copy')) inbox.remove(write.row)
      if (quotaFailures.owns(write) && linkOf(write.row.relayId, 'copy'))
        quotaFailures.update(write.row, { relayId: null })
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
      if (link?.standing?.changes) relay.changes = link.standing.changes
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
      for (const link of ledger.links.open('copy')) {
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
  engine.news.on('recheck', checkSoon)
  const stopFacts = engine.transport.on(fact => (fact.type === 'status' ? checkSoon() : undefined))
  return () => {
    engine.news.off('recheck', checkSoon)
    stopFacts()
    clearTimeout(timer)
  }
}

/** Ends all that waits for a host that will not come back, and all that runs for it. */
export function giveUpOnHost(tx: Transaction, host: string): void {
  const { links, relays } = tx.ledger
  const cause = `Host "${host}" was removed from the hive.`
  for (const link of [...links.open('owner'), ...links.open('copy')]) {
    const relay = relays.need(link.relayId)
    if (link.peer !== host || !isOpen(relay)) continue
    if (link.side === 'owner') fail(tx, relay, 'TARGET_UNAVAILABLE', cause)
    else cancel(tx, relay, relay.sender, cause)
  }
}
