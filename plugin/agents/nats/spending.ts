// What a chain or a relay used on another host is added to its totals here, so its cost and its budget count it.
// The totals of sessions and days stay each host's own.

import { isDeepStrictEqual } from 'node:util'
import type { Snapshot, Transaction } from '../../core/public.ts'
import { reviewBudget } from '../../features/money/budget-holds.ts'
import { spentByOtherChains } from '../../features/money/budgets.ts'
import { AMOUNTS, addToTotal, BudgetTable, NO_BUDGET, type Use, usesOf } from '../../features/money/queries.ts'
import type { ChainState } from './messages.ts'

const isSameTotal = (a: Use, b: Use): boolean =>
  a.provider === b.provider && a.model === b.model && a.shippedPrice === b.shippedPrice

/** Shares that an earlier release stored lack the last three fields of a use. */
const withDefaults = (use: Use): Use => ({
  ...use,
  cacheWrite: use.cacheWrite ?? 0,
  shippedPrice: use.shippedPrice ?? '',
  reportedCost: use.reportedCost ?? 0,
})

export function minus(uses: Use[], others: Use[]): Use[] {
  return uses.flatMap(use => {
    const rest = { ...use }
    const same = others.map(withDefaults).filter(other => isSameTotal(use, other))
    for (const other of same) for (const kind of AMOUNTS) rest[kind] = Math.max(0, rest[kind] - other[kind])
    // A use without a model may have no tokens, and still says that the cost is unknown.
    const isNews = AMOUNTS.some(kind => rest[kind] > 0) || (use.model === '' && same.length === 0)
    return isNews ? [rest] : []
  })
}

export function addUses({ ledger }: Transaction, owner: string, chainId: string, uses: Use[]): void {
  for (const use of uses) addToTotal(ledger, owner, chainId, use)
}

export const takeRelayUses = (tx: Transaction, relayId: string, chainId: string, uses: Use[]): void =>
  addUses(tx, relayId, chainId, minus(uses, usesOf(tx.ledger, relayId)))

/** The `maxChainCost` that counts is that of the host where the chain began, which also knows what shares its budget. */
export function budgetToTell(snapshot: Snapshot, chainId: string, isHome: boolean): ChainState['budget'] {
  const { given, raisedTo, uncounted } = snapshot.ledger.table(BudgetTable).get(chainId) ?? NO_BUDGET
  if (!isHome) return { given, raisedTo, uncounted, spentElsewhere: 0 }
  const spentElsewhere = spentByOtherChains(snapshot, chainId)
  return { given: given ?? snapshot.config.maxChainCost ?? null, raisedTo, uncounted, spentElsewhere }
}

/** Also withdraws a hold here that a person answered on another host, which wakes the work behind it. */
export function mergeBudget(tx: Transaction, chainId: string, told: ChainState['budget'], isHome: boolean): void {
  const budgets = tx.ledger.table(BudgetTable)
  const known = budgets.get(chainId) ?? NO_BUDGET
  const merged = {
    given: isHome ? known.given : (told.given ?? known.given),
    raisedTo: Math.max(known.raisedTo, told.raisedTo),
    uncounted: [...new Set([...known.uncounted, ...told.uncounted])],
    spentElsewhere: isHome ? known.spentElsewhere : Math.max(known.spentElsewhere, told.spentElsewhere),
  }
  if (!isDeepStrictEqual(known, { ...known, ...merged })) budgets.setShared(chainId, merged)
  reviewBudget(tx, chainId)
}
