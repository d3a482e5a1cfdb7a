import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import { fetchAll } from '../api/pages.ts'
import type { List } from '../contract/common.ts'
import type { InboxItem } from '../contract/inbox.ts'
import type { Relay } from '../contract/relays.ts'
import type { Session, TranscriptEntry } from '../contract/sessions.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { itemsIn, newestFirst, patchList, relaysIn } from '../live/patches.ts'

export const MAIL_SHOWN = 10
const PAGES_SHOWN = 10
/** No event tells that a failure has become a day old. */
const FAILURES_REFRESH_MS = 5 * 60_000

/** Unlike the shared list, this tells a session that is gone from one that is still loading. */
export function useSessionDetail(id: string): UseQueryResult<Session> {
  return useQuery(
    liveQuery({
      key: ['session', id],
      fetch: () => api.getSession(id),
      patch: (session, events) =>
        events.flatMap(event => (event.type === 'session' && event.session.id === id ? [event.session] : [])).at(-1) ??
        session,
      refetchOn: event => event.type === 'session-removed' && event.sessionId === id,
    }),
  )
}

/** The latest `limit` entries, oldest first. */
export function useTranscript(id: string, limit: number): UseQueryResult<List<TranscriptEntry>> {
  return useQuery({
    ...liveQuery({
      key: ['transcript', id, limit],
      fetch: async () => {
        const page = await api.getTranscript(id, { limit })
        return { ...page, items: page.items.toSorted((a, b) => a.seq - b.seq) }
      },
      refetchOn: event => event.type === 'transcript' && event.sessionId === id,
    }),
    placeholderData: keepPreviousData,
  })
}

export function useMail(id: string, end: 'from' | 'to'): UseQueryResult<Relay[]> {
  return useQuery(
    liveQuery({
      key: ['relays', end, id],
      fetch: async () => (await api.listRelays({ [end]: id, limit: MAIL_SHOWN, brief: true })).items,
      patch: (relays, events) =>
        patchList(relays, relaysIn(events), {
          belongs: relay => relay[end] === id,
          order: newestFirst,
          limit: MAIL_SHOWN,
        }),
    }),
  )
}

export function usePagesOf(id: string): UseQueryResult<InboxItem[]> {
  return useQuery(
    liveQuery({
      key: ['inbox', 'pages', id],
      fetch: async () => (await api.listInbox({ session: id, kind: 'page', state: 'all', limit: PAGES_SHOWN })).items,
      patch: (items, events) =>
        patchList(items, itemsIn(events), {
          belongs: item => item.kind === 'page' && item.sessionId === id,
          order: newestFirst,
          limit: PAGES_SHOWN,
        }),
    }),
  )
}

/** The failures that nobody has dealt with. The host decides which those are; events only say when to ask again. */
export function useFailures(): UseQueryResult<Relay[]> {
  const query = liveQuery<Relay[]>({
    key: ['relays', 'failures'],
    fetch: () => fetchAll(page => api.listFailures(page)),
    refetchOn(event, failures) {
      if (event.type !== 'relay') return false
      const { state, chainId, from, createdAt } = event.relay
      const comesAfter = (failure: Relay): boolean =>
        failure.chainId === chainId && failure.from === from && createdAt >= Number(failure.endedAt)
      return state === 'failed' || (failures?.some(comesAfter) ?? true)
    },
  })
  return useQuery({ ...query, refetchInterval: FAILURES_REFRESH_MS })
}
