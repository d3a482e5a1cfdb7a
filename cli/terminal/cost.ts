import type { Cost } from '../../lib/contract/money.ts'
import { formatCost } from '../../lib/view/money.ts'
import type { Column } from './table.ts'

export const costText = (usage: Cost, currency: string): string =>
  formatCost(usage, currency, 'en', { unpriced: 'unpriced', unknown: 'unknown' })

export const costColumn = <Row extends { usage: Cost }>(currency: string): Column<Row> => ({
  head: 'COST',
  cell: ({ usage }) => (usage.cost === 0 ? '' : costText(usage, currency)),
})
