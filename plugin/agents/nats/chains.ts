// A chain that spans hosts has a row on each. Every host adds the others' shares to its own counts, so the core's
// guards judge the whole chain. Counts and allowances only grow, so the order in which news comes does not matter.

import type { Chain } from '../../../lib/contract/relays.ts'
import { announceChain, applyRemoteChain, importChain, type Snapshot, type Transaction } from '../../core/public.ts'
import { usesOf } from '../../features/money/queries.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { ChainState } from './messages.ts'
import { addUses, budgetToTell, mergeBudget, minus } from './spending.ts'
import { linksOf, type Share, type SharedChainRow, sharedChainsOf } from './tables.ts'

const NO_SHARE: Share = { stamp: 0, relays: 0, turns: 0, tokens: 0, uses: [], open: 0, failed: 0, state: 'ended' }

const COUNTS = ['relays', 'turns', 'tokens'] as const

const sumOf = ({ shares }: SharedChainRow, field: (typeof COUNTS)[number] | 'open' | 'failed'): number =>
  Object.values(shares).reduce((sum, share) => sum + share[field], 0)

/** Its `open` and `failed` still include the copies, which take a query to leave out. */
function roughShare(ledger: Ledger, chain: ChainRow, shared: SharedChainRow): Omit<Share, 'stamp'> {
  return {
    relays: chain.relays - sumOf(shared, 'relays'),
    turns: chain.turns - sumOf(shared, 'turns'),
    tokens: chain.tokens - sumOf(shared, 'tokens'),
    uses: minus(
      usesOf(ledger, chain.id),
      Object.values(shared.shares).flatMap(share => share.uses),
    ),
    open: chain.open,
    failed: chain.failed,
    state: chain.endedAt !== null ? 'ended' : ledger.inbox.holdsChain(chain.id) ? 'held' : 'open',
  }
}

function ownShare(ledger: Ledger, chain: ChainRow, shared: SharedChainRow): Omit<Share, 'stamp'> {
  const copies = linksOf(ledger).countCopies(chain.id)
  return { ...roughShare(ledger, chain, shared), open: chain.open - copies.open, failed: chain.failed - copies.failed }
}

/** From here on `peer` hears of the chain. */
export function shareChain({ ledger }: Transaction, self: string, chainId: string, peer: string): void {
  const shared =
    sharedChainsOf(ledger).get(chainId) ?? sharedChainsOf(ledger).add({ chainId, home: self, shares: {}, told: '' })
  if (!Object.hasOwn(shared.shares, peer))
    sharedChainsOf(ledger).update(shared, { shares: { ...shared.shares, [peer]: NO_SHARE } })
}

/** The hosts that must hear of the chain, if this host has news of it. */
export function hostsToTell(tx: Transaction, chainId: string): string[] {
  const { ledger } = tx
  const shared = sharedChainsOf(ledger).get(chainId)
  const chain = shared && ledger.chains.get(chainId)
  if (!shared || !chain) return []
  const hosts = Object.keys(shared.shares)
  const limits = [chain.maxHops, chain.maxRelays, chain.maxTokens, budgetToTell(tx, chainId, true)]
  const told = JSON.stringify([hosts, roughShare(ledger, chain, shared), chain.stopped, limits])
  if (told === shared.told) return []
  sharedChainsOf(ledger).update(shared, { told })
  return hosts
}

export function stateOfChain(snapshot: Snapshot, self: string, chainId: string, stamp: number): ChainState {
  const { ledger } = snapshot
  const chain = ledger.chains.need(chainId)
  const shared = sharedChainsOf(ledger).need(chainId)
  const { id, label, sender, stopped, hops, maxHops, maxRelays, maxTokens, tokenGrant } = chain
  const shares = { ...shared.shares, [self]: { ...ownShare(ledger, chain, shared), stamp } }
  const budget = budgetToTell(snapshot, id, shared.home === self)
  return {
    id,
    budget,
    home: shared.home,
    label,
    sender,
    stopped,
    hops,
    maxHops,
    maxRelays,
    maxTokens,
    tokenGrant,
    shares,
  }
}

/** Gives a chain of another host a row here. */
export function adoptChain(tx: Transaction, state: ChainState): void {
  const { ledger } = tx
  const { id, home } = state
  importChain(tx, state)
  if (!sharedChainsOf(ledger).get(id)) sharedChainsOf(ledger).add({ chainId: id, home, shares: {}, told: '' })
}

export function mergeChain(tx: Transaction, self: string, state: ChainState): void {
  const { ledger } = tx
  const shared = sharedChainsOf(ledger).get(state.id)
  if (!shared) return
  const chain = ledger.chains.need(state.id)
  const shares = new Map(Object.entries(shared.shares))
  const added = { relays: 0, turns: 0, tokens: 0, cachedTokens: 0 }
  for (const [host, share] of Object.entries(state.shares)) {
    const known = shares.get(host)
    if (host === self || (known && known.stamp >= share.stamp)) continue
    for (const field of COUNTS) added[field] += share[field] - (known?.[field] ?? 0)
    const uses = minus(share.uses, known?.uses ?? [])
    for (const use of uses) added.cachedTokens += use.cachedInput
    addUses(tx, chain.id, chain.id, uses)
    shares.set(host, share)
  }
  sharedChainsOf(ledger).update(shared, { shares: Object.fromEntries(shares) })
  mergeBudget(tx, chain.id, state.budget, shared.home === self)
  applyRemoteChain(tx, state, added)
  announceChain(tx, chain.id)
}

export function showWholeChain({ ledger }: Snapshot, self: string, row: ChainRow, chain: Chain): void {
  const shared = sharedChainsOf(ledger).get(row.id)
  chain.host = shared?.home ?? self
  if (!shared) return
  const own = ownShare(ledger, row, shared)
  const states = [own, ...Object.values(shared.shares)].map(share => share.state)
  const state = (['held', 'open'] as const).find(each => states.includes(each))
  chain.open = own.open + sumOf(shared, 'open')
  chain.failed = own.failed + sumOf(shared, 'failed')
  if (state && !row.stopped) Object.assign(chain, { state, endedAt: null })
}
