import { useQuery } from '@tanstack/react-query'
import type { HiveEvent } from '../contract/events.ts'
import type { Outage } from '../contract/outages.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'

/** No event tells that an outage is over. */
const OUTAGE_MS = 2000

/** Where the turn that failed was reading its last replies, no relay is open to carry the blocker. */
const hintsAtOutage = (event: HiveEvent): boolean =>
  (event.type === 'relay' && event.relay.blocker?.reason === 'outage') ||
  (event.type === 'chain' && event.chain.state === 'open' && event.chain.open === 0)

export const useOutages = (): Outage[] =>
  useQuery({
    ...liveQuery({ key: ['outages'], fetch: async () => (await api.listOutages()).items, refetchOn: hintsAtOutage }),
    refetchInterval: ({ state }) => Boolean(state.data?.length) && OUTAGE_MS,
  }).data ?? []
