// Spending, summed by what it was for.

import { distinctPrices, pricedPartOf } from '../../../lib/contract/costs.ts'
import type { UsageItem } from '../../../lib/contract/money.ts'
import { type Pricing, priceOf, spendingOf } from './prices.ts'
import type { Use } from './queries.ts'

const dearestFirst = (a: UsageItem, b: UsageItem): number =>
  pricedPartOf(b) - pricedPartOf(a) || b.inputTokens + b.outputTokens - a.inputTokens - a.outputTokens

/** One item for each key, the dearest first. */
export const usageByKey = (
  pricing: Pricing,
  uses: (Use & { key: string })[],
  titleOf: (key: string) => string,
): UsageItem[] =>
  [...Map.groupBy(uses, use => use.key)]
    .map(([key, ofKey]) => ({ key, title: titleOf(key), ...spendingOf(pricing, ofKey) }))
    .sort(dearestFirst)

/** One item for each model, with the prices that were used for it. */
export const usageByModel = (pricing: Pricing, uses: Use[]): UsageItem[] =>
  [...Map.groupBy(uses, use => use.model || 'unknown')]
    .map(([key, ofModel]) => {
      const prices = distinctPrices(ofModel.flatMap(use => priceOf(pricing, use) ?? []))
      return { key, title: key, ...spendingOf(pricing, ofModel), prices }
    })
    .sort(dearestFirst)
