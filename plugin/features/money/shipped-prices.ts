// The table of prices that ships with the package. It is in USD, and is never fetched or updated over the network.

import { createRequire } from 'node:module'
import type * as PriceTable from '@pydantic/genai-prices'
import type { PriceUsed } from '../../../lib/contract/money.ts'
import type { ModelUse } from '../../core/agent-messages.ts'

/** The ids of DSH's providers and of started agents, where the table has another. */
const PROVIDER_IDS = new Map([
  ['deepseek-official', 'deepseek'],
  ['deepseek-account', 'deepseek'],
  ['claude', 'anthropic'],
  ['codex', 'openai'],
  ['openai-codex', 'openai'],
  ['azure-openai-responses', 'azure'],
  ['amazon-bedrock', 'aws'],
  ['google-vertex', 'google'],
  ['xai', 'x-ai'],
])

const DAY_MS = 86_400_000

/** What the table has for one model. */
type Listing = { provider: string; prices: PriceTable.ModelInfo['prices'] }

const listings = new Map<string, Listing | undefined>()
let table: WeakRef<typeof PriceTable> | undefined

/**
 * The table takes 3 MB and a host uses a few of its models, so it is loaded for a model's first use and then let go.
 * It cannot be awaited inside a transaction.
 */
function loadTable(): typeof PriceTable {
  const kept = table?.deref()
  if (kept) return kept
  const require = createRequire(import.meta.url)
  const loaded = require('@pydantic/genai-prices') as typeof PriceTable
  delete require.cache[require.resolve('@pydantic/genai-prices')]
  table = new WeakRef(loaded)
  return loaded
}

function listingOf(provider: string, model: string): Listing | undefined {
  const key = `${provider} ${model}`
  if (listings.has(key)) return listings.get(key)
  const { calcPrice, findProvider } = loadTable()
  const id = provider.toLowerCase()
  const providerId = id ? findProvider({ providerId: PROVIDER_IDS.get(id) ?? id })?.id : undefined
  // Gateways write `<maker>/<model>`, and agents add a setting such as `[1m]`.
  const bare = model.replace(/^.*\/|\[.*\]$/g, '')
  const found = (providerId && calcPrice({}, model, { providerId })) || calcPrice({}, bare)
  // A copy, since the table's own objects would keep all of it in memory.
  const listing = found ? structuredClone({ provider: found.provider.name, prices: found.model.prices }) : undefined
  listings.set(key, listing)
  return listing
}

function appliesAt({ constraint }: PriceTable.ConditionalPrice, at: number): boolean {
  if (!constraint) return true
  if (constraint.type === 'start_date') return at >= Date.parse(constraint.start_date)
  const sinceLast = (time: string): number => (at - Date.parse(`1970-01-02T${time}`)) % DAY_MS
  return sinceLast(constraint.start_time) < sinceLast(constraint.end_time)
}

type Call = Pick<ModelUse, 'provider' | 'model' | 'input' | 'cachedInput'>

/**
 * The rates for one model call, which can depend on its time of day and on the length of its prompt.
 * Where the table lacks the provider, or its price for this model, it is taken to charge what the model's maker does.
 */
export function shippedPriceOf({ provider, model, input, cachedInput }: Call, at: number): PriceUsed | undefined {
  const listing = listingOf(provider, model)
  if (!listing) return undefined
  const { prices } = listing
  const rates = Array.isArray(prices) ? (prices.findLast(each => appliesAt(each, at)) ?? prices[0])?.prices : prices
  const rateOf = (key: string): number | undefined => {
    const rate = rates?.[key]
    if (typeof rate !== 'object') return rate
    return rate.tiers.findLast(({ start }) => input + cachedInput > start)?.price ?? rate.base
  }
  const inputRate = rateOf('input_mtok')
  if (inputRate === undefined) return undefined
  return {
    source: 'shipped',
    provider: listing.provider,
    input: inputRate,
    cachedInput: rateOf('cache_read_mtok') ?? inputRate,
    cacheWrite: rateOf('cache_write_mtok') ?? inputRate,
    output: rateOf('output_mtok') ?? 0,
  }
}
