// Costs and budgets, as several commands take and show them.

import { InvalidArgumentError } from 'commander'
import type { HiveClient } from '../lib/api/index.ts'
import { hasPrices } from '../lib/contract/costs.ts'
import type { Cost } from '../lib/contract/money.ts'
import { parseAmount } from '../lib/view/money.ts'
import type { Check } from './checks.ts'
import { costColumn } from './terminal/cost.ts'
import type { Column } from './terminal/table.ts'

export function amount(value: string): number {
  const parsed = parseAmount(value)
  if (parsed === undefined) throw new InvalidArgumentError('Use a number above 0, such as 5 or 0.50.')
  return parsed
}

/** Puts a column of costs before the last, where the hive has prices. */
export async function withCosts<Row extends { usage: Cost }>(
  api: HiveClient,
  columns: Column<Row>[],
): Promise<Column<Row>[]> {
  const budgets = await api.getBudgets()
  return hasPrices(budgets) ? columns.toSpliced(-1, 0, costColumn(budgets.currency)) : columns
}

/** Nothing to check where the config sets no budget. */
export async function budgetChecks(api: HiveClient): Promise<Check[]> {
  const { maxChainCost, today } = await api.getBudgets()
  if (maxChainCost === null && today.budget === null) return []
  const { unpriced = [] } = (await api.getUsage({ since: '24h' })).total
  if (unpriced.length === 0)
    return [{ name: 'budgets', status: 'ok', detail: "All of the last day's models had a price." }]
  const detail = `There is no price for ${unpriced.join(', ')}, so a budget holds that work until you answer. Add it to "prices".`
  return [{ name: 'budgets', status: 'warn', detail }]
}
