// What tokens cost.

import type { Config } from '../../../lib/contract/config.ts'
import { rounded } from '../../../lib/contract/costs.ts'
import type { Cost, Price, Spending } from '../../../lib/contract/money.ts'
import type { Use } from './queries.ts'

type Prices = Config['prices']

/** A price for `<provider>/<model>` goes before one for the model alone. Letter case does not matter. */
export function priceOf(prices: Prices, { provider, model }: Pick<Use, 'provider' | 'model'>): Price | undefined {
  const named = (name: string): Price | undefined =>
    Object.entries(prices).find(([key]) => key.trim().toLowerCase() === name.toLowerCase())?.[1]
  return named(`${provider}/${model}`) ?? named(model)
}

/** For a model as a person names it, with or without its provider. */
export function isPriced(prices: Prices, given: string): boolean {
  const [name, keys] = [given.toLowerCase(), Object.keys(prices).map(key => key.trim().toLowerCase())]
  return keys.some(key => key === name || key.endsWith(`/${name}`) || name.endsWith(`/${key}`))
}

export function costOf(prices: Prices, uses: Use[]): Cost {
  const unpriced = new Set<string>()
  let unknown = false
  let millionths = 0
  for (const use of uses) {
    const price = use.model ? priceOf(prices, use) : undefined
    if (price) {
      const { input, cachedInput = input, output } = price
      millionths += use.input * input + use.cachedInput * cachedInput + use.output * output
    } else if (use.model) unpriced.add(use.model)
    else unknown = true
  }
  const priced = rounded(millionths / 1e6)
  if (unpriced.size === 0 && !unknown) return { cost: priced }
  return { cost: null, atLeast: priced, unpriced: [...unpriced].sort(), unknown }
}

export function spendingOf(prices: Prices, uses: Use[]): Spending {
  const sum = (kind: 'input' | 'cachedInput' | 'output'): number => uses.reduce((total, use) => total + use[kind], 0)
  return {
    inputTokens: sum('input'),
    cachedInputTokens: sum('cachedInput'),
    outputTokens: sum('output'),
    ...costOf(prices, uses),
  }
}

/** Why a budget cannot hold back work that has this cost, or null where it can. */
export function warningOf(prices: Prices, { unpriced = [], unknown }: Partial<Cost>): string | null {
  const start = 'The budget cannot be enforced'
  if (unpriced.length > 0) return `${start}: there is no price for ${unpriced.join(', ')}. Add it to "prices".`
  if (Object.keys(prices).length === 0) return `${start}: no model has a price. Set "prices" in the plugin's config.`
  return unknown
    ? `${start} for all of the work: some of it, such as an outside agent's, does not report what it uses.`
    : null
}
