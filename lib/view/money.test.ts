import { expect, test } from 'vitest'
import { formatCost, parseAmount } from './money.ts'

test('amounts are read as people type them', () => {
  const typed = [' 5 ', '$5', '５元', '0,50', '0。5', '.5', '1,000', '0,005']
  expect(typed.map(parseAmount)).toEqual([5, 5, 5, 0.5, 0.5, 0.5, 1000, 0.005])
  for (const bad of ['', '0', '-1', 'five', '1e3', '1.2.3', 'Infinity']) expect(parseAmount(bad)).toBeUndefined()
})

test('a small cost is not rounded to nothing, and a partial one is not shown as whole', () => {
  const costs = [{ cost: 0.00042 }, { cost: 12.345 }, { atLeast: 1 }, { unpriced: ['m'] }, { unknown: true }]
  const words = { unpriced: 'unpriced', unknown: 'unknown' }
  const shown = costs.map(cost => formatCost({ cost: null, ...cost }, 'USD', 'en', words))
  expect(shown).toEqual(['$0.00042', '$12.35', '$1.00+', 'unpriced', 'unknown'])
})
