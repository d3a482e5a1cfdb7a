import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { fetchAll } from '../api/pages.ts'
import type { AgentProgram } from '../contract/agents.ts'
import type { Pool } from '../contract/pools.ts'
import type { Relay } from '../contract/relays.ts'
import type { Model } from '../contract/sessions.ts'
import { isOpenState } from '../contract/vocabulary.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { newestFirst, patchList, relaysIn } from '../live/patches.ts'

const REPLIES_OFFERED = 50

export const poolsQuery = liveQuery<Pool[]>({
  key: ['pools'],
  fetch: async () => (await api.listPools()).items,
  refetchOn: event => event.type === 'pools' || (event.type === 'relay' && event.relay.pool !== undefined),
})

const openRelaysQuery = liveQuery<Relay[]>({
  key: ['relays', 'all-open'],
  fetch: () => fetchAll(page => api.listRelays({ ...page, state: 'open', brief: true })),
  patch: (relays, events) =>
    patchList(relays, relaysIn(events), { belongs: relay => isOpenState(relay.state), order: newestFirst }),
})

const repliedQuery = liveQuery<Relay[]>({
  key: ['relays', 'replied'],
  fetch: async () => (await api.listRelays({ state: 'replied', limit: REPLIES_OFFERED, brief: true })).items,
  patch: (relays, events) =>
    patchList(relays, relaysIn(events), {
      belongs: relay => relay.state === 'replied',
      order: newestFirst,
      limit: REPLIES_OFFERED,
    }),
})

export const usePools = (): UseQueryResult<Pool[]> => useQuery(poolsQuery)

/** Brief, newest first. */
export const useOpenRelays = (): UseQueryResult<Relay[]> => useQuery(openRelaysQuery)

export const useLatestReplied = (): UseQueryResult<Relay[]> => useQuery(repliedQuery)

export const useModels = (): UseQueryResult<Model[]> =>
  useQuery({ queryKey: ['models'], queryFn: async () => (await api.listModels()).items })

export const usePrograms = (): UseQueryResult<AgentProgram[]> =>
  useQuery({ queryKey: ['programs'], queryFn: async () => (await api.listPrograms()).items, staleTime: 0 })
