// The models that DSH offers, and the choice of one for a single session.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Model } from '../../../lib/contract/sessions.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { Agent, ModelRoute } from './dsh.ts'
import type { Runtime } from './runtime.ts'

type Offer = ModelRoute & { name: string }

const fullName = ({ provider, model }: ModelRoute): string => `${provider}/${model}`

/** Those of the default provider come first, so that a bare model id means one of those where two providers have it. */
async function offersOf(runtime: Runtime): Promise<Offer[]> {
  const llm = runtime.service('llm')
  if (!llm) return []
  const preferred = runtime.service('agentDefaultModel')?.currentSelection().provider
  const providers = llm.listProviders().toSorted((a, b) => Number(b.id === preferred) - Number(a.id === preferred))
  const lists = providers.map(async ({ id: provider }) => {
    // As in DSH's own picker, a provider that cannot list its models hides no other's.
    const models = await llm.listModels(provider).catch(() => [])
    return models.map(({ id, name }) => ({ provider, model: id, name }))
  })
  return (await Promise.all(lists)).flat()
}

const idAmong = (offers: Offer[], offer: Offer): string =>
  offers.find(({ model }) => model === offer.model) === offer ? offer.model : fullName(offer)

export async function listModels(runtime: Runtime): Promise<Model[]> {
  const offers = await offersOf(runtime)
  const usual = runtime.service('agentDefaultModel')?.currentSelection()
  return offers.map(offer => ({
    id: idAmong(offers, offer),
    name: offer.name,
    provider: offer.provider,
    default: usual !== undefined && fullName(usual) === fullName(offer),
  }))
}

/** Takes a model's id, with or without `<provider>/` before it, in any letter case. */
export async function findModel(runtime: Runtime, given: string): Promise<ModelRoute> {
  const offers = await offersOf(runtime)
  const wanted = given.trim().toLowerCase()
  const found =
    offers.find(({ model }) => model.toLowerCase() === wanted) ??
    offers.find(offer => fullName(offer).toLowerCase() === wanted)
  if (found) return { provider: found.provider, model: found.model }
  const known = offers.map(offer => idAmong(offers, offer)).join(', ')
  const fix = known ? `Use one of: ${known}.` : "It lists no models: add one in DSH's settings."
  throw new HiveError('INVALID_ARGUMENT', `DSH has no model "${clip(given, 100)}". ${fix}`, {
    details: { reason: 'NO_MODEL', name: clip(given, 100) },
  })
}

/**
 * Writes the choice into the session's log, where DSH looks for it, also after a restart. Call it inside a turn.
 * DSH's own `selectModel` is no use here: it also saves the choice as the user's default.
 */
export function selectModel(agent: Agent, route: ModelRoute): void {
  if (agent.model?.select) agent.model.select(route)
  // Before `agent.model`, a session keeps to the model of the last request that its log records.
  else agent.session.append('request/header', { header: { config: route }, reason: 'initial' })
}

/** The model of a session that has chosen none. It stays known in a shutdown, where a turn can still fail on it. */
export function followDefaultRoute(runtime: Runtime): () => ModelRoute | undefined {
  const current = (): ModelRoute | undefined => runtime.service('agentDefaultModel')?.currentSelection()
  let last = current()
  return () => {
    last = current() ?? last
    return last
  }
}
