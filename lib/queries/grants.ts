import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Grant } from '../contract/relays.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'

const grantsQuery = liveQuery<Grant[]>({
  key: ['grants'],
  fetch: async () => (await api.listGrants()).items,
  refetchOn: event => event.type === 'grants',
})

export const useGrants = (): UseQueryResult<Grant[]> => useQuery(grantsQuery)
