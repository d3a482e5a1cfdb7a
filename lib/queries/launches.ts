// A launch is a chain that a person began.

import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { fetchAll } from '../api/pages.ts'
import type { Relay } from '../contract/relays.ts'
import { USER } from '../contract/vocabulary.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { newestFirst, patchList, relaysIn } from '../live/patches.ts'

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

/** The whole text of each of these relays, by id. A task never changes, so no event matters. */
export function useWholeTasks(chainId: string, ids: string[], enabled: boolean): UseQueryResult<Map<string, string>> {
  return useQuery({
    queryKey: ['launch-tasks', chainId, ids],
    queryFn: async () => new Map((await fetchLaunchRelays(chainId, false)).map(({ id, text }) => [id, text])),
    enabled,
  })
}
