// A launch is a chain that a person began.

import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Chain, Relay } from '../contract/relays.ts'
import { USER } from '../contract/vocabulary.ts'
import { liveQuery } from '../live/cache.ts'
import { api, fetchAll } from '../live/client.ts'
import { chainsIn, newestFirst, patchList, relaysIn } from '../live/patches.ts'

const LAUNCHES_SHOWN = 30

export function usePastLaunches(): UseQueryResult<Chain[]> {
  return useQuery(
    liveQuery({
      key: ['chains', 'launches'],
      fetch: async () => (await api.listChains({ from: USER, limit: LAUNCHES_SHOWN })).items,
      patch: (chains, events) =>
        patchList(chains, chainsIn(events), {
          belongs: chain => chain.from === USER,
          order: newestFirst,
          limit: LAUNCHES_SHOWN,
        }),
    }),
  )
}

export const fetchLaunchRelays = (chain: string, brief: boolean): Promise<Relay[]> =>
  fetchAll(page => api.listRelays({ ...page, chain, from: USER, brief }))

/** Brief. */
export function useLaunchRelays(chainId: string): UseQueryResult<Relay[]> {
  return useQuery(
    liveQuery({
      key: ['relays', 'launch', chainId],
      fetch: () => fetchLaunchRelays(chainId, true),
      patch: (relays, events) =>
        patchList(relays, relaysIn(events), {
          belongs: relay => relay.chainId === chainId && relay.from === USER,
          order: newestFirst,
        }),
    }),
  )
}
