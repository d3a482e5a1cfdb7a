// Costs and budgets, as several commands take and show them.

import { InvalidArgumentError } from 'commander'
import type { HiveClient } from '../lib/api/index.ts'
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
  const { prices, currency } = await api.getBudgets()
  return Object.keys(prices).length > 0 ? columns.toSpliced(-1, 0, costColumn(currency)) : columns
}

/** Nothing to check where the config sets no budget. */
export async function budgetChecks(api: HiveClient): Promise<Check[]> {
  const { maxChainCost, today } = await api.getBudgets()
  if (maxChainCost === null && today.budget === null) return []
  const [warning] = (await api.getReport({ since: '24h', limit: 1 })).warnings
  return [
    { name: 'budgets', status: warning ? 'warn' : 'ok', detail: warning ?? "All of the last day's work had a price." },
  ]
}
