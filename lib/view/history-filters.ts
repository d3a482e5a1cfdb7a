import type { Chain, ChainQuery, Relay, RelayQuery } from '../contract/relays.ts'
import { isOpenState, LIMITS, RELAY_STATES } from '../contract/vocabulary.ts'
import { matcher } from './search.ts'
import { isOpenChain } from './status.ts'
import { choicesIn } from './url-choices.ts'

export const HISTORY_VIEWS = ['relays', 'chains', 'grants'] as const
export const CHAIN_SORTS = ['newest', 'cost'] as const
export const BROAD_STATES = ['open', 'ended'] as const

export type RelayFilter = Pick<RelayQuery, 'q' | 'state' | 'session' | 'chain'>
export type ChainFilter = Pick<ChainQuery, 'q' | 'state' | 'sort' | 'from' | 'session'>

export type HistoryParams = Record<'view' | 'q' | 'state' | 'session' | 'chain' | 'sort', string | null>

export type HistoryFilters = {
  view: (typeof HISTORY_VIEWS)[number]
  relays: RelayFilter
  chains: ChainFilter & { sort?: (typeof CHAIN_SORTS)[number] }
  /** The parameters that were not understood, and so are ignored. */
  malformed: (keyof HistoryParams)[]
}

export function readHistoryFilters(params: HistoryParams): HistoryFilters {
  const { oneOf, malformed } = choicesIn(params)
  const view = oneOf('view', HISTORY_VIEWS) ?? 'relays'
  const state = oneOf('state', view === 'chains' ? BROAD_STATES : [...BROAD_STATES, ...RELAY_STATES])
  const sort = oneOf('sort', CHAIN_SORTS)
  const [q, session, chain] = [params.q, params.session, params.chain].map(value => value?.trim() || undefined)
  const overlong = q !== undefined && q.length > LIMITS.queryChars
  if (overlong) malformed.push('q')
  return {
    view,
    relays: { q: overlong ? undefined : q, state, session, chain },
    chains: { q: overlong ? undefined : q, state: BROAD_STATES.find(broad => broad === state), sort, session },
    malformed,
  }
}

/** Whether a changed relay belongs in a list. Its texts come clipped, so one that a search found once stays found. */
export function relayFits(relay: Relay, { q, state, session, chain }: RelayFilter): boolean {
  if (chain && relay.chainId !== chain) return false
  if (session && relay.from !== session && relay.to !== session) return false
  if (state && state !== relay.state && state !== (isOpenState(relay.state) ? 'open' : 'ended')) return false
  return relay.match !== undefined || matcher(q ?? '')(relay.text, relay.reply?.text, relay.error?.message)
}

/** A chain names neither its workers nor its relays, so `listed` tells whether the host found it by those. */
export function chainFits(chain: Chain, { q = '', state, from, session }: ChainFilter, listed = false): boolean {
  if (!listed && !matcher(q)(chain.label)) return false
  if (session && !listed && chain.from !== session) return false
  return (!from || chain.from === from) && (!state || isOpenChain(chain) === (state === 'open'))
}
