// What tokens cost. This is the only place that matches a model to its price.

import type { Config } from '../../../lib/contract/config.ts'
import { rounded, SHIPPED_CURRENCY } from '../../../lib/contract/costs.ts'
import type { Cost, Price, PriceUsed, Spending } from '../../../lib/contract/money.ts'
import type { ModelUse } from '../../core/agent-messages.ts'
import { BY_AGENT, type Use } from './queries.ts'
import { shippedPriceOf } from './shipped-prices.ts'

export type Pricing = Pick<Config, 'prices' | 'currency'>

export type PriceKey = Pick<Use, 'provider' | 'model' | 'shippedPrice'>

/** A price for `<provider>/<model>` goes before one for the model alone. Letter case does not matter. */
function configuredPriceOf(
  { prices }: Pricing,
  { provider, model }: Pick<Use, 'provider' | 'model'>,
): Price | undefined {
  const named = (name: string): Price | undefined =>
    Object.entries(prices).find(([key]) => key.trim().toLowerCase() === name.toLowerCase())?.[1]
  return named(`${provider}/${model}`) ?? named(model)
}

/** A model call as the ledger stores it: with the shipped rates of its moment, where those are what prices it. */
export function toUse(pricing: Pricing, call: ModelUse, at: number): Use {
  const { provider, model, input, cachedInput, cacheWrite = 0, output, reportedCost } = call
  const use = { provider, model, input, cachedInput, cacheWrite, output, shippedPrice: '', reportedCost: 0 }
  if (configuredPriceOf(pricing, call)) return use
  const price = model && pricing.currency === SHIPPED_CURRENCY && shippedPriceOf(call, at)
  if (price) return { ...use, shippedPrice: JSON.stringify(price) }
  return reportedCost === undefined ? use : { ...use, shippedPrice: BY_AGENT, reportedCost }
}

const shippedPrices = new Map<string, PriceUsed | undefined>()

/** Use that was stored without rates gets those of a short prompt at midnight UTC, which is off-peak. */
function storedPriceOf({ provider, model, shippedPrice }: PriceKey): PriceUsed | undefined {
  const rates = shippedPrice === BY_AGENT ? '' : shippedPrice
  const key = rates || `${provider} ${model}`
  if (!shippedPrices.has(key)) {
    const price = rates
      ? JSON.parse(rates)
      : shippedPriceOf({ provider, model, input: 0, cachedInput: 0 }, new Date().setUTCHours(0, 0, 0, 0))
    shippedPrices.set(key, price)
  }
  return shippedPrices.get(key)
}

export function priceOf(pricing: Pricing, use: PriceKey): PriceUsed | undefined {
  if (!use.model) return undefined
  const configured = configuredPriceOf(pricing, use)
  if (!configured) return pricing.currency === SHIPPED_CURRENCY ? storedPriceOf(use) : undefined
  const { input, cachedInput = input, cacheWrite = input, output } = configured
  return { source: 'config', input, cachedInput, cacheWrite, output }
}

export function costOf(pricing: Pricing, uses: Use[]): Cost {
  const unpriced = new Set<string>()
  let unknown = false
  let millionths = 0
  for (const use of uses) {
    const price = priceOf(pricing, use)
    if (price) {
      millionths += (use.input - use.cacheWrite) * price.input + use.cacheWrite * price.cacheWrite
      millionths += use.cachedInput * price.cachedInput + use.output * price.output
    } else if (use.reportedCost > 0) millionths += use.reportedCost * 1e6
    else if (use.model) unpriced.add(use.model)
    else unknown = true
  }
  const priced = rounded(millionths / 1e6)
  if (unpriced.size === 0 && !unknown) return { cost: priced }
  return { cost: null, atLeast: priced, unpriced: [...unpriced].sort(), unknown }
}

export function spendingOf(pricing: Pricing, uses: Use[]): Spending {
  const sum = (kind: 'input' | 'cachedInput' | 'output'): number => uses.reduce((total, use) => total + use[kind], 0)
  return {
    inputTokens: sum('input'),
    cachedInputTokens: sum('cachedInput'),
    outputTokens: sum('output'),
    ...costOf(pricing, uses),
  }
}
