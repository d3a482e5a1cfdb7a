// Adds and compares costs, some of which may not be whole.

import type { Budgets, Cost, PriceUsed } from './money.ts'
import type { Chain, Relay } from './relays.ts'

export const SHIPPED_CURRENCY = 'USD'

/** Whether any model has a price. Under another currency than the shipped prices', only the config's count. */
export const hasPrices = ({ prices, currency }: Pick<Budgets, 'prices' | 'currency'>): boolean =>
  currency === SHIPPED_CURRENCY || Object.keys(prices).length > 0

export const distinctPrices = (prices: PriceUsed[]): PriceUsed[] =>
  [...new Map(prices.map(price => [JSON.stringify(price), price])).values()].sort((a, b) => a.input - b.input)

/** What counts against a token allowance. Cached input is cheap but not free, so a tenth of it does. */
export const allowanceUsedBy = ({ tokens, cachedTokens = 0 }: { tokens: number; cachedTokens?: number }): number =>
  tokens + Math.floor(cachedTokens / 10)

/** Drops the noise of binary fractions, so that 0.1 and 0.2 make 0.3. */
export const rounded = (amount: number): number => Number(amount.toPrecision(12))

export const pricedPartOf = ({ cost, atLeast }: Cost): number => cost ?? atLeast ?? 0

export function sumOfCosts(costs: readonly Cost[]): Cost {
  const priced = rounded(costs.reduce((sum, cost) => sum + pricedPartOf(cost), 0))
  if (costs.every(({ cost }) => cost !== null)) return { cost: priced }
  const unpriced = [...new Set(costs.flatMap(cost => cost.unpriced ?? []))].sort()
  return { cost: null, atLeast: priced, unpriced, unknown: costs.some(cost => cost.unknown) }
}

/** For a list of tasks, in which reviews have no rows of their own. */
export const withReviewCost = (relay: Relay): Relay =>
  relay.reviewCost ? { ...relay, usage: { ...relay.usage, ...sumOfCosts([relay.usage, relay.reviewCost]) } } : relay

export type Spent = Cost & { tokens: number }

export const sumOf = (parts: readonly Spent[]): Spent => ({
  ...sumOfCosts(parts),
  tokens: parts.reduce((sum, part) => sum + part.tokens, 0),
})

/** What a chain spent for none of its relays: the turns of the session that began it. */
export function ownUsageOf({ usage }: Pick<Chain, 'usage'>, relays: readonly Relay[]): Spent {
  const ofRelays = sumOf(relays.map(relay => relay.usage))
  const tokens = Math.max(0, usage.tokens - ofRelays.tokens)
  const priced = Math.max(0, rounded(pricedPartOf(usage) - pricedPartOf(ofRelays)))
  // What a relay has no price for may have been used by these turns too.
  const isWhole = usage.cost !== null || (usage.unpriced?.length === 0 && ofRelays.unknown)
  return isWhole ? { tokens, cost: priced } : { ...sumOfCosts([usage]), tokens, atLeast: priced }
}

/** Tokens decide where costs are equal, as when no model has a price. */
export const costliestFirst = (a: { usage: Spent }, b: { usage: Spent }): number =>
  pricedPartOf(b.usage) - pricedPartOf(a.usage) || b.usage.tokens - a.usage.tokens

/** Making a format costs far more than using it. */
const formats = new Map<string, Intl.NumberFormat>()

/** One model step often costs less than a cent, so a small amount keeps two significant digits. */
export function formatMoney(amount: number, currency: string, locale = 'en'): string {
  const isSmall = amount > 0 && amount < 0.095
  const key = `${locale} ${currency} ${isSmall}`
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      ...(isSmall && { maximumSignificantDigits: 2 }),
    })
  formats.set(key, format)
  return format.format(amount)
}
