// The live data that several features share.

import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { useCallback, useSyncExternalStore } from 'react'
import { fetchAll } from '../api/pages.ts'
import type { Health } from '../contract/health.ts'
import type { InboxItem } from '../contract/inbox.ts'
import type { Chain, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import { isOpenChain } from '../view/status.ts'
import { HEALTH_KEY, liveQuery } from './cache.ts'
import { api } from './client.ts'
import {
  chainsIn,
  itemsIn,
  newestFirst,
  OPEN_ITEMS,
  patchList,
  patchSessions,
  relaysIn,
  type SessionMap,
} from './patches.ts'
import { type Connection, currentConnection, onConnection } from './stream.ts'

const sessionsQuery = liveQuery<SessionMap>({
  key: ['sessions'],
  fetch: async () => new Map((await fetchAll(page => api.listSessions(page))).map(session => [session.id, session])),
  patch: patchSessions,
})

export const openInboxQuery = liveQuery<InboxItem[]>({
  key: ['inbox', 'open'],
  fetch: () => fetchAll(page => api.listInbox(page)),
  patch: (items, events) => patchList(items, itemsIn(events), OPEN_ITEMS),
})

const openChainsQuery = liveQuery<Chain[]>({
  key: ['chains', 'open'],
  fetch: () => fetchAll(page => api.listChains({ ...page, state: 'open' })),
  patch: (chains, events) =>
    patchList(chains, chainsIn(events), {
      belongs: isOpenChain,
      order: newestFirst,
    }),
})

const UNWRITABLE_RECHECK_MS = 5000

export const useHealth = (): UseQueryResult<Health> =>
  useQuery({
    queryKey: HEALTH_KEY,
    queryFn: () => api.health(),
    // No event says that the ledger can be written again.
    refetchInterval: ({ state }) => state.data?.ledger.state === 'unwritable' && UNWRITABLE_RECHECK_MS,
  })

export const useSessions = (): UseQueryResult<SessionMap> => useQuery(sessionsQuery)

/** One listed session. It renders again only when that session changes. */
export function useSession(id: string): Session | undefined {
  const select = useCallback((sessions: SessionMap) => sessions.get(id), [id])
  return useQuery({ ...sessionsQuery, select }).data
}

/** In rank order. */
export const useOpenInbox = (): UseQueryResult<InboxItem[]> => useQuery(openInboxQuery)

const countBlocking = (items: InboxItem[]): number => items.filter(item => item.needsYou).length

/** The number on every badge. */
export const useBlockingCount = (): number => useQuery({ ...openInboxQuery, select: countBlocking }).data ?? 0

/** Open and held ones, newest first. */
export const useOpenChains = (): UseQueryResult<Chain[]> => useQuery(openChainsQuery)

/** One relay with its whole texts. */
export function useRelay(id: string): UseQueryResult<Relay> {
  return useQuery(
    liveQuery({
      key: ['relay', id],
      fetch: () => api.getRelay(id),
      patch: (relay, events) => {
        const latest = relaysIn(events).findLast(changed => changed.id === id)
        return latest && !latest.clipped ? latest : relay
      },
      refetchOn: event => event.type === 'relay' && event.relay.id === id && event.relay.clipped,
    }),
  )
}

export function useChain(id: string): UseQueryResult<Chain> {
  return useQuery(
    liveQuery({
      key: ['chain', id],
      fetch: () => api.getChain(id),
      patch: (chain, events) => chainsIn(events).findLast(changed => changed.id === id) ?? chain,
    }),
  )
}

export const useConnection = (): Connection => useSyncExternalStore(onConnection, currentConnection)
