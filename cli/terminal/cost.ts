import type { Cost, UsageItem } from '../../lib/contract/money.ts'
import { formatCost, formatRate } from '../../lib/view/money.ts'
import type { Column } from './table.ts'

export const costText = (usage: Cost, currency: string): string =>
  formatCost(usage, currency, 'en', { unpriced: 'unpriced', unknown: 'unknown' })

export const costColumn = <Row extends { usage: Cost }>(currency: string): Column<Row> => ({
  head: 'COST',
  cell: ({ usage }) => (usage.cost === 0 ? '' : costText(usage, currency)),
})

/** Which prices a model's cost comes from, as input/cached/output for a million tokens. */
export const priceColumn = (currency: string): Column<UsageItem> => ({
  head: 'PRICE',
  cell: ({ prices = [] }) =>
    prices
      .map(
        ({ source, input, cachedInput, output }) =>
          `${source} ${[input, cachedInput, output].map(rate => formatRate(rate, currency)).join('/')}`,
      )
      .join(', '),
})
