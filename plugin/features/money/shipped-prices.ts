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

let table: typeof PriceTable | undefined

/** Loading takes a tenth of a second, so it waits for the first use. It cannot be awaited inside a transaction. */
function loadTable(): typeof PriceTable {
  table ??= createRequire(import.meta.url)('@pydantic/genai-prices') as typeof PriceTable
  return table
}

type Call = Pick<ModelUse, 'provider' | 'model' | 'input' | 'cachedInput'>

/**
 * The rates for one model call, which can depend on its time of day and on the length of its prompt.
 * Where the table lacks the provider, or its price for this model, it is taken to charge what the model's maker does.
 */
export function shippedPriceOf({ provider, model, input, cachedInput }: Call, at: number): PriceUsed | undefined {
  const { calcPrice, findProvider } = loadTable()
  const id = provider.toLowerCase()
  const providerId = id ? findProvider({ providerId: PROVIDER_IDS.get(id) ?? id })?.id : undefined
  const timestamp = new Date(at)
  // Gateways write `<maker>/<model>`, and agents add a setting such as `[1m]`.
  const bare = model.replace(/^.*\/|\[.*\]$/g, '')
  const found = (providerId && calcPrice({}, model, { providerId, timestamp })) || calcPrice({}, bare, { timestamp })
  if (!found) return undefined
  const rateOf = (key: string): number | undefined => {
    const rate = found.model_price[key]
    if (typeof rate !== 'object') return rate
    return rate.tiers.findLast(({ start }) => input + cachedInput > start)?.price ?? rate.base
  }
  const inputRate = rateOf('input_mtok')
  if (inputRate === undefined) return undefined
  return {
    source: 'shipped',
    provider: found.provider.name,
    input: inputRate,
    cachedInput: rateOf('cache_read_mtok') ?? inputRate,
    cacheWrite: rateOf('cache_write_mtok') ?? inputRate,
    output: rateOf('output_mtok') ?? 0,
  }
}
