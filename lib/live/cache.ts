// Keeps the query cache current from the event stream.

import {
  defaultScheduler,
  MutationCache,
  notifyManager,
  type Query,
  QueryClient,
  queryOptions,
  type UseQueryOptions,
} from '@tanstack/react-query'
import { flushSync } from 'react-dom'
import type { HiveEvent } from '../contract/events.ts'
import { currentConnection, joinStream, onConnection, onEvents } from './stream.ts'

const REFETCH_GAP_MS = 250

export const HEALTH_KEY = ['health'] as const

type Liveness<Data> = {
  /** Applies a batch of events to the data. Return the same value where none of them matters. */
  patch?(data: Data, events: HiveEvent[]): Data
  /** For data that events do not carry: fetches again after a matching one, at most four times a second. */
  refetchOn?(event: HiveEvent, data: Data | undefined): boolean
}

/** Options for `useQuery` whose data follows the event stream. */
export function liveQuery<Data>(
  spec: { key: readonly unknown[]; fetch(): Promise<Data> } & Liveness<Data>,
): UseQueryOptions<Data, Error, Data> {
  const { key, fetch, patch, refetchOn } = spec
  return queryOptions({
    queryKey: key,
    meta: { patch, refetchOn },
    structuralSharing: !patch,
    async queryFn(): Promise<Data> {
      await joinStream()
      // An answer can be older than the events that overtook it, so those are applied to it again.
      const overtaking: HiveEvent[][] = []
      const stop = onEvents(events => overtaking.push(events))
      const data = await fetch().finally(stop)
      return patch ? patch(data, overtaking.flat()) : data
    },
  })
}

/** No event tells of a ledger that cannot be written, but a failed action may be the sign of one. */
export function recheckHealth(client: QueryClient): void {
  void client.invalidateQueries({ queryKey: HEALTH_KEY }, { cancelRefetch: false })
}

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    mutationCache: new MutationCache({ onError: () => recheckHealth(client) }),
    defaultOptions: {
      // The host is often on this machine, so the browser's idea of being offline says nothing about it.
      queries: {
        networkMode: 'always',
        staleTime: Number.POSITIVE_INFINITY,
        // The `resync` that follows an outage fetches everything again.
        retry: false,
      },
      mutations: { networkMode: 'always' },
    },
  })
  return client
}

/** Feeds the stream into the cache until the returned function is called. */
export function followStream(client: QueryClient): () => void {
  /** Queries that are being fetched again, and whether a newer event calls for one more round. */
  const refetching = new Map<Query, boolean>()

  async function refetch(query: Query): Promise<void> {
    const underWay = refetching.has(query)
    refetching.set(query, true)
    if (underWay) return
    while (refetching.get(query)) {
      refetching.set(query, query.state.fetchStatus === 'fetching')
      await client.invalidateQueries({ queryKey: query.queryKey, exact: true }, { cancelRefetch: false })
      await new Promise(resolve => setTimeout(resolve, REFETCH_GAP_MS))
    }
    refetching.delete(query)
  }

  function apply(events: HiveEvent[]): void {
    const resync = events.some(event => event.type === 'resync')
    for (const query of client.getQueryCache().getAll()) {
      const { patch, refetchOn }: Liveness<unknown> = query.meta ?? {}
      const { data, isInvalidated } = query.state
      const next = patch && data !== undefined ? patch(data, events) : data
      if (next !== data) {
        client.setQueryData(query.queryKey, next)
        // Setting data marks it fresh, but a patch does not make up for a gap.
        if (isInvalidated) query.invalidate()
      }
      if (resync || (refetchOn && events.some(event => refetchOn(event, data)))) void refetch(query)
    }
  }

  const stopEvents = onEvents(events => {
    // Renders at once. After the usual timer, a change would often miss a frame, and the stream could not tell its cost.
    notifyManager.setScheduler(tell => tell())
    try {
      flushSync(() => notifyManager.batch(() => apply(events)))
    } finally {
      notifyManager.setScheduler(defaultScheduler)
    }
  })
  // A stream also fails where the hive is off or the sign-in has run out; only the health route tells which.
  const stopConnection = onConnection(() => {
    if (currentConnection() === 'offline') recheckHealth(client)
  })
  return () => {
    stopEvents()
    stopConnection()
  }
}
