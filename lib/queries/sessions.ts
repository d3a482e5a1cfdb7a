import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { List } from '../contract/common.ts'
import { isUnmendedFailure } from '../contract/edges.ts'
import type { InboxItem } from '../contract/inbox.ts'
import type { Relay } from '../contract/relays.ts'
import type { Session, TranscriptEntry } from '../contract/sessions.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { itemsIn, newestFirst, patchList, relaysIn } from '../live/patches.ts'

export const MAIL_SHOWN = 10
const PAGES_SHOWN = 10
const FAILURES_READ = 100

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

/** The latest failures that nobody has retried. */
export function useFailures(): UseQueryResult<Relay[]> {
  return useQuery(
    liveQuery({
      key: ['relays', 'failures'],
      fetch: async () =>
        (await api.listRelays({ state: 'failed', limit: FAILURES_READ, brief: true })).items.filter(isUnmendedFailure),
      patch: (relays, events) =>
        patchList(relays, relaysIn(events), { belongs: isUnmendedFailure, order: newestFirst, limit: FAILURES_READ }),
    }),
  )
}
