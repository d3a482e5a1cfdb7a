import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { collect, fetchAll } from '../api/pages.ts'
import type { List } from '../contract/common.ts'
import { costliestFirst } from '../contract/costs.ts'
import type { Chain, Relay } from '../contract/relays.ts'
import { LIMITS } from '../contract/vocabulary.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { chainsIn, newestFirst, patchList, relaysIn } from '../live/patches.ts'
import { type ChainFilter, chainFits, type RelayFilter, relayFits } from '../view/history-filters.ts'

/** The first rows of a list, kept current. `more` says that further ones exist. */
export type Head<Item> = { items: Item[]; more: boolean }

/** Every keystroke of a search makes a query, and each cached one is patched by every event. */
const SHORT_LIVED = { placeholderData: keepPreviousData, gcTime: 2000 }

const asHead = <Item>({ items, nextCursor }: List<Item>): Head<Item> => ({ items, more: nextCursor !== null })

function headOf<Item>(before: Head<Item>, items: Item[], size: number): Head<Item> {
  return items === before.items ? before : { items: items.slice(0, size), more: before.more || items.length > size }
}

/** While a relay is being read, new ones push no row off the end, up to a limit. */
export function useRelayHistory(filter: RelayFilter, size: number, reading: boolean): UseQueryResult<Head<Relay>> {
  const query = liveQuery<Head<Relay>>({
    key: ['history', 'relays', filter, size],
    fetch: () => collect(page => api.listRelays({ ...filter, ...page, brief: true }), size).then(asHead),
    patch(head, events) {
      const matchOf = (id: string): string | undefined => head.items.find(relay => relay.id === id)?.match
      const changed = relaysIn(events).map(relay => (filter.q ? { ...relay, match: matchOf(relay.id) } : relay))
      const rule = { belongs: (relay: Relay) => relayFits(relay, filter), order: newestFirst }
      return headOf(head, patchList(head.items, changed, rule), reading ? size + LIMITS.listPage : size)
    },
    // An event carries only the start of a long text, so only the host can tell whether the rest matches.
    refetchOn: event =>
      Boolean(filter.q) &&
      event.type === 'relay' &&
      event.relay.clipped &&
      relayFits(event.relay, { ...filter, q: '' }),
  })
  return useQuery({ ...query, ...SHORT_LIVED })
}

export function useChainHistory(filter: ChainFilter, size: number): UseQueryResult<Head<Chain>> {
  const order = filter.sort === 'cost' ? costliestFirst : newestFirst
  const query = liveQuery<Head<Chain>>({
    key: ['history', 'chains', filter, size],
    fetch: () => collect(page => api.listChains({ ...filter, ...page }), size).then(asHead),
    patch(head, events) {
      const belongs = (chain: Chain): boolean =>
        chainFits(
          chain,
          filter,
          head.items.some(({ id }) => id === chain.id),
        )
      return headOf(head, patchList(head.items, chainsIn(events), { belongs, order }), size)
    },
    refetchOn: event => event.type === 'relay' && event.relay.to === filter.session,
  })
  return useQuery({ ...query, placeholderData: keepPreviousData, ...(filter.q && SHORT_LIVED) })
}

/** Brief, oldest first. */
export function useChainRelays(chain: string): UseQueryResult<Relay[]> {
  const rule = { belongs: (relay: Relay) => relay.chainId === chain, order: (a: Relay, b: Relay) => newestFirst(b, a) }
  return useQuery(
    liveQuery<Relay[]>({
      key: ['chain-relays', chain],
      fetch: async () => (await fetchAll(page => api.listRelays({ ...page, chain, brief: true }))).reverse(),
      patch: (relays, events) => patchList(relays, relaysIn(events), rule),
    }),
  )
}
