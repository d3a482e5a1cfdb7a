// A budget holds work on a model with no price. A person should hear that as the plan starts, and not in the morning.

import type { Config } from '../../../lib/contract/config.ts'
import type { StartedAgents } from '../../agents/acp/index.ts'
import type { Host } from '../../agents/dsh/host.ts'
import type { ModelRoute } from '../../core/agent-messages.ts'
import type { FreshWorkers, PoolRow } from '../pools/queries.ts'
import { priceOf } from './prices.ts'

export type UnpricedWarnings = (pools: Pick<PoolRow, 'name' | 'workers'>[], budget?: number) => Promise<string[]>

type Needs = { config: Config; host: Host; startedAgents: StartedAgents }

export function createUnpricedWarnings({ config, host, startedAgents }: Needs): UnpricedWarnings {
  async function routeOf({ agent, model }: FreshWorkers): Promise<ModelRoute | undefined> {
    const started = startedAgents.names.find(name => name.toLowerCase() === agent?.trim().toLowerCase())
    if (started) return startedAgents.routeOf(started, model ?? null)
    if (model === undefined) return host.defaultRoute()
    // An id has its provider before it only where two offer that model.
    const named = (await host.models()).find(({ id }) => id.toLowerCase() === model.trim().toLowerCase())
    return named && { provider: named.provider, model: named.id.replace(`${named.provider}/`, '') }
  }

  return async (pools, budget) => {
    if ((budget ?? config.maxChainCost ?? config.maxDailyCost) === undefined) return []
    const warnings: string[] = []
    for (const { name, workers } of pools) {
      const { provider = '', model } = (workers.kind === 'fresh' && (await routeOf(workers))) || {}
      if (!model || priceOf(config, { provider, model, shippedPrice: '' })) continue
      warnings.push(
        `The pool "${name}" uses ${model}, which has no price, and a budget holds work that it cannot count. Add it to "prices", or give the pool another "model".`,
      )
    }
    return warnings
  }
}
