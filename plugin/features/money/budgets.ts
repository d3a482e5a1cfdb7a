// What a chain's or a day's budget is, and what has been spent of it.

import { pricedPartOf, rounded } from '../../../lib/contract/costs.ts'
import type { Snapshot } from '../../core/public.ts'
import { dayOf } from './days.ts'
import { costOf, priceOf } from './prices.ts'
import { BudgetTable, UNKNOWN_USE, type Use, usesOf } from './queries.ts'

/** Whose budget it is: a chain's id, or null for today's. */
export type Scope = string | null

/** `step` is what it began as, and what a Continue adds unless it names an amount. Null where there is no budget. */
export function budgetOf({ config, ledger, now }: Snapshot, scope: Scope): { limit: number; step: number } | null {
  const usual = scope ? config.maxChainCost : config.maxDailyCost
  if (!scope && usual === undefined) return null
  const row = ledger.table(BudgetTable).get(scope ?? dayOf(now))
  const step = row?.given ?? usual
  return step === undefined ? null : { step, limit: Math.max(step, row?.raisedTo ?? 0) }
}

/** All the use that draws on the budget. */
export const usesAgainst = ({ ledger, now }: Snapshot, scope: Scope): Use[] =>
  (scope ? ledger.table(BudgetTable).chainsSharing(scope) : [dayOf(now)]).flatMap(owner => usesOf(ledger, owner))

export function spentOf(snapshot: Snapshot, scope: Scope): number {
  const elsewhere = scope ? (snapshot.ledger.table(BudgetTable).get(scope)?.spentElsewhere ?? 0) : 0
  return rounded(pricedPartOf(costOf(snapshot.config, usesAgainst(snapshot, scope))) + elsewhere)
}

/** What other chains have spent of this chain's budget: those that its work was retried or sent back from, or in. */
export function spentByOtherChains(snapshot: Snapshot, chainId: string): number {
  const row = snapshot.ledger.table(BudgetTable).get(chainId)
  if (!row?.firstChainId) return row?.spentElsewhere ?? 0
  const own = pricedPartOf(costOf(snapshot.config, usesOf(snapshot.ledger, chainId)))
  return Math.max(0, rounded(spentOf(snapshot, chainId) - own))
}

/** The chain's models that no budget can count and no person has let go on. An empty name is unreported use. */
export function uncountableIn({ ledger, config }: Snapshot, chainId: string): string[] {
  const allowed = ledger.table(BudgetTable).get(chainId)?.uncounted ?? []
  const models = usesOf(ledger, chainId)
    .filter(use => (use.model || use.provider !== UNKNOWN_USE.provider) && !use.reportedCost && !priceOf(config, use))
    .map(use => use.model)
  return [...new Set(models)].filter(model => !allowed.includes(model)).sort()
}
