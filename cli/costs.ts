// Costs and budgets, as several commands take and show them.

import { InvalidArgumentError } from 'commander'
import type { HiveClient } from '../lib/api/index.ts'
import type { Cost } from '../lib/contract/money.ts'
import { parseAmount } from '../lib/view/money.ts'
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
