// What a chain or a relay used on another host is added to its totals here, so its cost and its budget count it.
// The totals of sessions and days stay each host's own.

import type { Snapshot, Transaction } from '../../core/public.ts'
import { reviewHold } from '../../features/money/budgets.ts'
import { addToTotal, BudgetTable, type Use, usesOf } from '../../features/money/queries.ts'
import type { ChainState } from './messages.ts'

export function minus(uses: Use[], others: Use[]): Use[] {
  return uses.flatMap(use => {
    const rest = { ...use }
    for (const other of others) {
      if (other.provider !== use.provider || other.model !== use.model) continue
      for (const field of ['input', 'cachedInput', 'output'] as const)
        rest[field] = Math.max(0, rest[field] - other[field])
    }
    // A use without a model has no tokens, and says that the cost is unknown.
    const isNews =
      use.model === '' ? !others.some(other => other.model === '') : rest.input + rest.cachedInput + rest.output > 0
    return isNews ? [rest] : []
  })
}

export function addUses({ ledger }: Transaction, owner: string, chainId: string, uses: Use[]): void {
  for (const use of uses) addToTotal(ledger, owner, chainId, use)
}

export const takeRelayUses = (tx: Transaction, relayId: string, chainId: string, uses: Use[]): void =>
  addUses(tx, relayId, chainId, minus(uses, usesOf(tx.ledger, relayId)))

/** The `maxChainCost` that counts is that of the host where the chain began. */
export function budgetToTell({ ledger, config }: Snapshot, chainId: string, isHome: boolean): ChainState['budget'] {
  const row = ledger.table(BudgetTable).get(chainId)
  return { given: row?.given ?? (isHome ? config.maxChainCost : null) ?? null, raisedTo: row?.raisedTo ?? 0 }
}

export function mergeBudget(tx: Transaction, chainId: string, told: ChainState['budget'], isHome: boolean): void {
  const budgets = tx.ledger.table(BudgetTable)
  const known = budgets.get(chainId) ?? { given: null, raisedTo: 0 }
  const given = isHome ? known.given : (told.given ?? known.given)
  const raisedTo = Math.max(known.raisedTo, told.raisedTo)
  if (given !== known.given || raisedTo !== known.raisedTo) budgets.set(chainId, chainId, { given, raisedTo })
  // Updates the figures of the budget's hold, and withdraws one that a person answered on another host.
  reviewHold(tx, chainId)
}
